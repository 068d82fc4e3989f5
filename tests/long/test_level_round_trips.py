import pytest

from farmtale_core import load_pack
from farmtale_core.storage.packs import bundled_packs
from tests.editors.test_export import assert_round_trips


@pytest.mark.parametrize("bundled", bundled_packs())
def test_every_bundled_level_comes_back_the_same_from_both_editors(bundled, tmp_path):
    below = {} if bundled == "classic" else load_pack("classic").levels
    own = [name for name, it in load_pack(bundled).levels.items() if it != below.get(name)]
    assert_round_trips(bundled, own, tmp_path)
