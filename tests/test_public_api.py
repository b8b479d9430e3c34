import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import tavla
from tavla import _public

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_run_as_printed(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_every_public_name_is_listed_and_documented():
    assert sorted(name for name in vars(_public) if name[0] != "_") == sorted(tavla.__all__)
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    assert [name for name in tavla.__all__ if f"`{name}" not in manual] == []


def test_the_public_names_load_with_no_other_library_installed():
    script = "from tavla import *; print(computer().choose_play.__name__)"
    run = subprocess.run(
        [sys.executable, "-S", "-c", script], cwd=ROOT / "src", capture_output=True
    )
    assert (run.stdout.strip(), run.stderr) == (b"choose_play", b"")
