"""Every state that a player was told is saved can still be reached. `tests/long` runs it longer."""

import shutil

import pytest

from farmtale_core.storage.saves.writing import SlotWriter
from tests.core.storage import two_computers
from tests.core.storage.two_computers import hold_the_rule


def test_no_saved_state_is_lost_in_short_random_sequences():
    hold_the_rule(examples=15, steps=15, shrink=False)


@pytest.mark.parametrize(
    "fault",
    [(SlotWriter, "keep", lambda *_: None), (two_computers, "delete_slot", shutil.rmtree)],
    ids=["only the latest state is kept", "there is no bin"],
)
def test_the_property_fails_on_a_planted_fault(monkeypatch, fault):
    monkeypatch.setattr(*fault)
    with pytest.raises(AssertionError, match="a saved state is lost"):
        hold_the_rule(examples=40, steps=15, shrink=False)
