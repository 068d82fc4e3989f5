import pytest

from farmtale_core.storage.saves import lines
from tests.core.storage.two_computers import hold_the_rule


def test_no_saved_state_is_lost_in_long_random_sequences():
    hold_the_rule(examples=300, steps=40, shrink=False)


def test_the_property_fails_if_a_snapshot_is_taken_to_fit_any_journal(monkeypatch):
    def by_number(save, segment):
        return save.segment == segment.number and 0 < save.offset <= segment.size

    monkeypatch.setattr(lines, "_is_within", by_number)
    with pytest.raises(AssertionError):
        hold_the_rule(examples=300, steps=40, shrink=False)
