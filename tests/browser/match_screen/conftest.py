import pytest

from tests.browser import harness
from tests.browser.match_screen import rig


@pytest.fixture(scope="session")
def rig_site(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rig")
    rig.build(folder)
    with harness.file_server(folder) as url:
        yield url


@pytest.fixture
def sit(visit, rig_site):
    """`sit(start, device, ...)` is a `Rig` on a new device."""

    def sit(start=None, device=harness.PHONE, context=None, **options):
        return rig.Rig(visit(None, device, **context or {}), rig_site, start=start, **options)

    return sit
