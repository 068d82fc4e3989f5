import pytest

from farmtale_core import BadInput, Timeline
from farmtale_core import commands as c
from farmtale_core.playback.timeline import Back, merged
from tests.core.play import carried, line_showing, play, see


@pytest.fixture
def timeline(outdoors):
    """At the elder's greeting, with her task done."""
    play(outdoors, "talk t_elder; next; choose 0; next; give wood count=2")
    timeline = Timeline(outdoors)
    timeline.play(c.Talk("t_elder"))
    return timeline


def test_going_back_takes_a_reward_back_and_going_forward_pays_it_once(timeline):
    for command in (c.Next(), c.Choose(0)):
        timeline.play(command)
    before = timeline.game.digest()
    events = timeline.play(c.Next())
    assert (see(timeline.game, "money"), carried(timeline.game, "wood")) == (130, 0)
    timeline.back()
    assert (timeline.game.digest(), line_showing(timeline.game)) == (before, "t-thanks")
    assert timeline.forward() == events
    assert see(timeline.game, "money") == 130
    assert not timeline.can_go_forward


def test_going_forward_retraces_several_steps_in_order(timeline):
    digests = []
    for command in (c.Next(), c.Choose(0), c.Next()):
        timeline.play(command)
        digests.append(timeline.game.digest())
    timeline.back(2)
    timeline.back()
    assert not timeline.can_go_back
    for digest in digests:
        timeline.forward()
        assert timeline.game.digest() == digest


def test_another_choice_forgets_the_way_forward_but_a_refusal_does_not(timeline):
    for entry in (c.Next(), c.Choose(0), Back(1), c.Next()):
        timeline.play(entry)
    assert timeline.can_go_forward
    timeline.play(c.Choose(2))
    assert line_showing(timeline.game) == "t-bye"
    with pytest.raises(BadInput):
        timeline.forward()


@pytest.mark.parametrize("count", [2, 0, -1, "1", 1.0, True])
def test_going_back_further_than_the_dialogue_or_by_no_count_is_bad_input(timeline, count):
    timeline.play(c.Next())
    with pytest.raises(BadInput):
        timeline.back(count)
    assert line_showing(timeline.game) == "t-what"


def test_there_is_no_going_back_into_a_dialogue_that_has_closed(timeline):
    for command in (c.Next(), c.Choose(2), c.Next()):
        timeline.play(command)
    with pytest.raises(BadInput):
        timeline.back()


def test_the_log_only_grows_and_replays_to_the_same_game(timeline):
    again, log = Timeline(timeline.game.fork()), []
    timeline.listeners.append(lambda entry, events, game: log.append(entry))
    timeline.play(c.Next())
    timeline.back()
    timeline.forward()
    assert log == [c.Next(), Back(1), c.Next()]
    for entry in log:
        again.play(entry)
    assert again.game.digest() == timeline.game.digest()


def test_only_waits_and_moves_of_one_kind_are_merged():
    assert merged(c.AdvanceTime(minutes=1), c.AdvanceTime(5)) == c.AdvanceTime(65)
    assert merged(c.Move(1, 0, 2, True), c.Move(1, 0, 3, True)) == c.Move(1, 0, 5, True)
    assert merged(c.Move(1, 0, 2, True), c.Move(1, 0, 3)) is None
    assert merged(c.Move(1, 0, 2), c.Move(1, 1, 3)) is None
    assert merged(c.AdvanceTime(1), c.Move(0, 0, 1)) is None
