"""The `--set` values that a save keeps, under a pack that has changed since."""

import pytest

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.rulebook import rulebook_for

RENAMED = """extend = "classic"
items.bar = { kind = "material", price = 3 }
renames.items = { foo = "bar", log = "wood" }
"""
NEEDS = "tasks.boatman_request.needs"
BAR = {"kind": "material", "price": 7}


@pytest.fixture
def fit(tmp_path):
    (tmp_path / "pack.toml").write_text(RENAMED)
    return lambda kept, given=(): rulebook_for(
        "custom:mine", kept, PackChoice(str(tmp_path), dict(given)), tmp_path
    )


@pytest.mark.parametrize(
    ("kept", "now"),
    [
        ({"items.foo.price": 7}, {"items.bar.price": 7}),
        ({"items.foo": BAR}, {"items.bar": BAR}),
        ({"items.bar.price": 8, "items.foo.price": 7}, {"items.bar.price": 8}),
        ({f"{NEEDS}.log": 7}, {f"{NEEDS}.wood": 7}),
        ({NEEDS: {"foo": 7}}, {NEEDS: {"bar": 7}}),
    ],
    ids=["an entry's value", "a whole entry", "two ids made one", "a deeper key", "in a value"],
)
def test_a_rename_is_followed(fit, kept, now):
    book = fit(kept)
    assert (book.overrides, book.dropped) == (now, {})


def test_only_what_no_longer_applies_is_dropped(fit):
    good = {"items.quince.kind": "material", "items.quince.price": 3}
    gone = {"items.fig.price": 7, "energy.gone": 1}
    book = fit(gone | good)
    assert (book.overrides, book.dropped) == (good, gone)


def test_a_slip_in_a_value_given_now_is_still_an_error(fit):
    with pytest.raises(BadInput, match="unknown key 'fig'"):
        fit({"items.foo.price": 7}, {"items.fig.price": 7})
