import pytest

from farmtale_core.storage.saves.writing import SlotWriter
from tests.core.storage.two_computers import hold_the_rule


def test_no_saved_state_is_lost_in_long_random_sequences():
    hold_the_rule(examples=200, steps=40, shrink=False)


def test_the_property_fails_if_files_replaced_during_play_go_unnoticed(monkeypatch):
    monkeypatch.setattr(SlotWriter, "journal_is_lost", False)
    with pytest.raises(AssertionError):
        hold_the_rule(examples=200, steps=40, shrink=False)
