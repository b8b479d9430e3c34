"""The core's own tests, run again in the browser's Python: a later version, and 32 bits."""

import re
import sysconfig
from pathlib import Path

import pytest

from tools import client

FLAGS = [
    *("-q", "-m", "not native", "--capture=sys", "-W", "ignore::pytest.PytestConfigWarning"),
    *("-p", "no:cacheprovider", "-p", "no:faulthandler"),
]


@pytest.mark.parametrize("packages", ["rules formats bots", "room worker"])
def test_the_tests_of_the_core_pass_inside_pyodide(packages, built, capfd):
    files = sorted(
        path.relative_to(client.ROOT).as_posix()
        for package in packages.split()
        for path in (Path(__file__).parent / package).glob("test_*.py")
        # Such a file may not even be importable there.
        if "pytestmark = pytest.mark.native" not in path.read_text(encoding="utf-8")
    )
    client.npm("run", "--silent", "pytest", "--", sysconfig.get_path("purelib"), *FLAGS, *files)
    assert re.search(r"\d+ passed", capfd.readouterr().out)
