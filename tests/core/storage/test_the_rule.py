"""Every state that a player was told is saved can still be reached. `tests/long` runs it longer."""

import shutil

import pytest

from farmtale_core.storage.saves import saver
from farmtale_core.storage.saves.writing import SlotWriter
from tests.core.storage import two_computers
from tests.core.storage.two_computers import hold_the_rule


def test_no_saved_state_is_lost_in_short_random_sequences():
    hold_the_rule(examples=15, steps=15, shrink=False)


FAULTS = {
    "only the latest state is kept": (SlotWriter, "keep", lambda *_: None),
    "there is no bin": (two_computers, "delete_slot", shutil.rmtree),
    "no morning is noticed": (saver, "is_morning", lambda _: False),
    "another's snapshot is written over": (SlotWriter, "_set_aside_if_foreign", lambda *_: None),
    "the save as it was is not kept": (saver.Saver, "_take_over", lambda *_: None),
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_the_property_fails_on_a_planted_fault(monkeypatch, fault):
    monkeypatch.setattr(*fault)
    with pytest.raises(AssertionError, match="a saved state is lost"):
        hold_the_rule(examples=40, steps=15, shrink=False)
