import pytest
from small_installs import Place, Stock
from support.tools import need


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "environments: slow, or needs real wheels; `make test-environments` runs these"
    )


def pytest_collection_modifyitems(config, items):
    if "environments" not in config.option.markexpr:
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("environments")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("environments")]


@pytest.fixture(scope="session")
def stock(tmp_path_factory):
    need("patchelf")
    return Stock(tmp_path_factory.mktemp("stock"))


@pytest.fixture
def place(tmp_path, stock):
    return Place(tmp_path, stock)
