"""The optimizer against a bot that was written for one machine, with timers of every length."""

from pathlib import Path

import pytest

from tests.lab.generated_packs import write_pack
from tests.long.test_bots_over_years import NOISE, profit

KEEPER = f"{Path(__file__).with_name('keeper.py')}:Keeper"
DAIRY = {
    "extend": "blank",
    "items.cot": {"kind": "furniture", "price": 100, "bed": True},
    "items.milk": {"kind": "material", "price": 20},
    "shops.everything.stock_kinds": ["material", "furniture"],
    'add."levels.farm.objects"': [{"furniture": "cot", "x": 9, "y": 11}],
}
SHOP_HOURS = {"shops.everything.opens": "09:00", "shops.everything.closes": "17:00"}
MANY_RECIPES = {f"items.whey_{n}": {"kind": "food", "price": 10} for n in range(40)} | {
    f"recipes.whey_{n}": {"takes": {"milk": 1}, "makes": {f"whey_{n}": 1}} for n in range(40)
}


@pytest.mark.parametrize(
    ("minutes", "vat", "cheese", "milk", "more"),
    [
        (1440, 200, 60, 0, {}),
        (480, 500, 60, 0, {}),
        (120, 400, 14, 0, {}),
        (2000, 150, 60, 0, {}),
        (1440, 200, 100, 1, {}),
        (180, 400, 60, 1, {}),
        (900, 150, 140, 2, {}),
        (1500, 250, 136, 1, {}),
        (2880, 100, 120, 1, {}),
        (1380, 80, 68, 1, SHOP_HOURS),
        (480, 400, 60, 0, SHOP_HOURS),
        (180, 400, 60, 1, MANY_RECIPES),
    ],
)
def test_a_keeper_of_machines_does_not_beat_the_optimizer(
    tmp_path, minutes, vat, cheese, milk, more
):
    recipe = {"makes": {"cheese": 1}, "at": "vat", "minutes": minutes}
    values = {
        "items.vat": {"kind": "furniture", "price": vat},
        "items.cheese": {"kind": "food", "price": cheese},
        "recipes.cheese": recipe | ({"takes": {"milk": milk}} if milk else {}),
    }
    pack = write_pack(tmp_path / "dairy", DAIRY | values | more)
    made, rival = (profit(pack, bot, [0]) for bot in ("optimizer", KEEPER))
    print(made, rival)
    assert rival > 5 * vat
    assert made >= NOISE * rival
