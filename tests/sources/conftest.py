import pytest
from support.mock_index import MockIndex, copy_profile

from stubgen.profile import load_profile


@pytest.fixture
def index(monkeypatch, tmp_path):
    server = MockIndex()
    server.serve_pip(monkeypatch, tmp_path / "cache")
    yield server
    server.stop()


@pytest.fixture
def profile(tmp_path):
    return load_profile(copy_profile(tmp_path))
