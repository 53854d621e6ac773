import pytest


def _load(release):
    from support.real import real_library

    import cudnn_shim

    return cudnn_shim.load(real_library(release))


@pytest.fixture(scope="session")
def cudnn8():
    return _load("8.9.7")


@pytest.fixture(scope="session")
def cudnn9():
    return _load("9.29.0")


@pytest.fixture(scope="session", params=["8.9.7", "9.29.0"])
def cudnn(request):
    return _load(request.param)
