"""A mistake in any table of a built-up farm is named with its file, line and cause."""

import pytest

from farmtale_core import BadInput, load_pack

MISTAKES = [
    ('[recipes.dish_6]\nat = "stoev"', "'stove'"),
    ("[board.at]\nx = 200", "outside the level"),
    ("[levels.coop.exits.door]\nx = 0", "with floor to the north"),
    ('[animals.hen]\nhome = "loft"', "say how many animals it holds"),
    ('[animals.hen]\nitem = "duck"', "is also the item of"),
    ('[animals.hen]\neats = "#fead"', "'#feed'"),
    ('[herd]\nin_at = "07:30"', "must differ from out_at"),
    ('[fruit_trees.peach]\nsapling = "wood"', "needs kind"),
    ("[books.soil]\nchapters = [{ page = 5 }, { page = 5 }, { page = 9 }]", "rising pages"),
    ('[books.soil]\npractice = [{ event = "plot_mad" }]', "'plot_made'"),
    ('[books.soil]\npractice = [{ event = "crop_sown", where = { crop = "pee" } }]', "'pea'"),
    ('[recipes.jar]\nwhen = [{ book = "soil", chapter = 9 }]', "that book has 3 chapters"),
    ("[recipes.jam]\ngold = 5", "a machine takes no `gold`"),
    ('[recipes.coop]\nat = "stove"', "either `at` furniture or in a `shop`"),
    ("[items.coop]\ninside = { door_x = 4 }", "past the building's width"),
    ('[items.barn]\ninside = { level = "coop" }', "is also the inside of"),
    ('[items.wood]\nhelps = [{ stat = "hoe_side", plus = 1 }]', "only what can be eaten"),
    ('[items.jam]\nhelps = [{ stat = "energy_max", plus = 1 }]', "only a perk"),
    ('[perks]\nloft = [{ stat = "hoe_side", plus = 1, for = "wood" }]', "the same for every item"),
    ("[items.wood]\nseat = 1", "only furniture"),
    ("[items.jar]\nslots = 4", "cannot be both"),
    ('[shipping]\ncrate = "jar"', "must be furniture with `slots`"),
    ('[shops.smithy]\nclosed_on = ["fryday"]', "'friday'"),
    ('[doze]\nwake_at = "03:00"', "doze off again"),
    ("[quality]\ngrades = []", "needs 1 to 9"),
    ("[people.smith]\nrounds = [{ when = [], schedule = [] }]", "at least one post"),
]


@pytest.mark.parametrize(("toml", "cause"), MISTAKES, ids=[it[1] for it in MISTAKES])
def test_a_mistake_is_named_with_its_place(tmp_path, toml, cause):
    (tmp_path / "pack.toml").write_text(f'extend = "island"\n{toml}\n', encoding="utf-8")
    with pytest.raises(BadInput) as raised:
        load_pack(tmp_path)
    problem = next(it for it in raised.value.problems if cause in it.cause)
    assert problem.file.endswith(".toml")
    assert problem.line
