import pytest

from farmtale_core import BadInput, load_pack
from farmtale_core.farming.tables import crops_of
from farmtale_core.schema.kinds import POINT


@pytest.fixture
def overlay(tmp_path):
    def write(text, name="mod", file="pack.toml", extend="classic"):
        path = tmp_path / name / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text((f'extend = "{extend}"\n' if extend else "") + text, encoding="utf-8")
        return tmp_path / name

    return write


def error_of(pack):
    with pytest.raises(BadInput) as caught:
        load_pack(pack)
    return caught.value


def test_tables_merge_lists_are_replaced_and_remove_deletes(overlay):
    pack = load_pack(overlay('remove = ["crops.wheat"]\n[crops.carrot]\nstages = [5]\n'))
    assert (crops_of(pack)["carrot"].stages, crops_of(pack)["carrot"].yield_) == ((5,), 3)
    assert "wheat" not in crops_of(pack)


def test_add_lengthens_a_list_below_and_several_files_may_add_to_one(overlay):
    overlay('add = { "crops.carrot.stages" = [40] }', file="a.toml", extend=None)
    pack = load_pack(overlay("add.crops.carrot.stages = [50, 60]"))
    assert crops_of(pack)["carrot"].stages == (10, 20, 30, 40, 50, 60)


def test_add_follows_a_list_that_the_same_pack_sets(overlay):
    pack = load_pack(overlay('crops.carrot.stages = [5]\nadd."crops.carrot.stages" = [9]'))
    assert crops_of(pack)["carrot"].stages == (5, 9)


def test_an_overlay_can_extend_the_folder_beside_it(overlay):
    overlay("energy.max = 10\nitems.apple.price = 7", name="base")
    pack = load_pack(overlay("energy.max = 12", extend="../base"))
    assert (pack.energy.max, pack.items["apple"].price) == (12 * POINT, 7)


def test_decimals_are_converted_exactly():
    pack = load_pack("classic", {"items.apple.restore": 0.29, "crops.carrot.stages.2": 31})
    assert pack.items["apple"].restore * 100 == 29 * POINT
    assert crops_of(pack)["carrot"].stages == (10, 20, 31)


def test_a_pack_saved_on_windows_reads_the_same(tmp_path):
    folder = tmp_path / "我的 包"
    folder.mkdir()
    text = 'extend = "classic"\r\n[levels.pen]\r\ngrid = """\r\n..\r\n..\r\n"""\r\n'
    text += 'legend."." = { terrain = "grass" }\r\n\r\n'
    (folder / "Pack.TOML").write_bytes(text.encode("utf-8-sig"))
    assert load_pack(folder).levels["pen"].rows == ["..", ".."]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            "[items.apple]\n\nprise = 1",
            4,
            "items.apple.prise: unknown key 'prise'; did you mean 'price'?",
        ),
        ('[crops.carrot]\nfruit = "carot"', 3, "unknown item 'carot'; did you mean 'carrot'?"),
        ('[items.melon]\nkind = "food"', 2, "items.melon: missing key 'price'"),
        ('[items.apple]\nkind = "Food"', 3, "did you mean 'food'?"),
        ("[crops.carrot]\nstages = [\n  1,\n  2.5,\n]", 5, "stages.1: expected a whole number"),
        ('[items]\napple = {\n  kind = "food",\n  price = 2.5,\n}', 5, "price: expected a whole"),
        ("[items.apple]\nprice = ", 3, "not valid TOML"),
        ('remove = ["items.aple"]', 2, "did you mean 'apple'?"),
        ('[add]\n"crops.carot.stages" = [40]', 3, "did you mean 'carrot'?"),
        ('[add]\n"items.apple.price" = [40]', 3, "is no list"),
        ('[add]\n"crops.carrot.stages" = 40', 3, "expected PATH = [VALUES]"),
        ('[add]\n"crops.carrot.stages" = [\n40,\n2.5,\n]', 5, "stages.4: expected a whole"),
        ('[chains.a]\nwhen = []\nsteps = [\n{ give = "hoe" },\n{ gvie = "hoe" },\n]', 6, "'give'?"),
        ('[chains.a]\nsteps = []\nwhen = [{ flag = "typo" }]', 4, "unknown flag 'typo'"),
        ('[chains.a]\nsteps = []\nwhen = [{ event = "exausted" }]', 4, "did you mean 'exhausted'?"),
        ('[levels.sandbox]\ngrid = """\n..\n.\n"""', 3, "row 1 has 1 tiles"),
    ],
)
def test_an_error_names_the_file_the_line_the_key_and_the_nearest_spelling(
    overlay, text, line, cause
):
    folder = overlay(text)
    message = str(error_of(folder))
    assert message.startswith(f"{folder / 'pack.toml'}:{line}: ")
    assert cause in message


def test_a_key_set_in_two_files_of_one_pack_is_ambiguous(overlay):
    overlay("energy.max = 1", file="a.toml", extend=None)
    assert "energy.max: is also set in" in str(error_of(overlay("energy.max = 2")))


def test_packs_cannot_extend_each_other_in_a_circle(overlay):
    overlay("", name="b", extend="../a")
    assert "circle" in str(error_of(overlay("", name="a", extend="../b")))


def test_a_pack_reads_nothing_outside_its_folder(overlay, tmp_path):
    (tmp_path / "outside.toml").write_text("energy.max = 1")
    folder = overlay("")
    (folder / "link.toml").symlink_to(tmp_path / "outside.toml")
    assert "is not a file inside its pack" in str(error_of(folder))


def test_several_overrides_under_a_new_id_add_it():
    pack = load_pack("classic", {"items.melon.kind": "food", "items.melon.price": 9})
    assert pack.items["melon"].price == 9
