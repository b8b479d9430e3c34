"""Builds the client into every wheel, so that an install from a git URL serves it too."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so the one beside it cannot be imported by name.
_client = runpy.run_path(str(Path(__file__).with_name("client.py")))


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if _client["has_node"]() else [_client["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A checkout builds its client with `make`, whenever it changes.
        if version != "editable":
            _client["build"]()
