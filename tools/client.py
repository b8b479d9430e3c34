"""Builds the web client into src/tavla/static/, unless that is newer than all that goes into it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
STATIC = ROOT / "src" / "tavla" / "static"

_NOT_SOURCES = {"node_modules", "protocol", "static", "__pycache__"}


def npm(*arguments: str) -> None:
    """Runs npm in web/, preferring one that was installed beside this Python."""
    path = os.pathsep.join([*_bundled_node(), os.environ.get("PATH", "")])
    program = shutil.which("npm", path=path)
    if program is None:
        raise SystemExit("Building the client needs Node.js. `make` installs it for you.")
    environment = {**os.environ, "PATH": path, "TAVLA_PYTHON": sys.executable}
    if status := subprocess.run([program, *arguments], cwd=WEB, env=environment).returncode:
        raise SystemExit(f"`npm {' '.join(arguments)}` failed with status {status}.")


def build() -> None:
    if _modified(WEB / "node_modules" / ".package-lock.json") < _modified(
        WEB / "package-lock.json"
    ):
        npm("ci")
    if _modified(STATIC / "sw.js") < max(_newest(WEB), _newest(ROOT / "src")):
        npm("run", "--silent", "build")


def _bundled_node() -> list[str]:
    beside = Path(sys.executable).parent
    return [str(beside)] if shutil.which("node", path=beside) else []


def _modified(path: Path) -> float:
    return path.stat().st_mtime if path.exists() else 0


def _newest(folder: Path) -> float:
    entries = [entry for entry in folder.iterdir() if entry.name not in _NOT_SOURCES]
    return max((_newest(e) if e.is_dir() else _modified(e) for e in entries), default=0)


if __name__ == "__main__":
    npm(*sys.argv[1:]) if sys.argv[1:] else build()
