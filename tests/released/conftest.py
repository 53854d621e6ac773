import pytest
from support.released import RELEASED


@pytest.fixture(scope="session", params=RELEASED)
def stored(request):
    """An earlier release's headers/."""
    return RELEASED[request.param] / "headers"
