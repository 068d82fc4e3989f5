import pytest

from farmtale_core import load_pack


@pytest.fixture(scope="session", autouse=True)
def _no_test_meets_the_user_s_own_mods_or_saves(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FARMTALE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def classic():
    return load_pack("classic")
