"""Replay's short cuts give what the long way does."""

import json

import attrs
import pytest

from farmtale_core import commands as c
from farmtale_core.rules.event import Event
from farmtale_core.storage.baselines import record
from farmtale_core.storage.event_text import encode, event_data
from farmtale_core.storage.logs import Log


@attrs.define
class Noted(Event):
    text: str = ""
    marks: list[int] = attrs.Factory(list)


@attrs.define
class Said(Event):
    text: str = ""


@attrs.define
class Counted(Event):
    marks: list[int]
    text: str = "1"
    loud: bool = False


def test_a_record_holds_each_event_whatever_came_before():
    events = [Said(1, "1"), Said(12, "1"), Said(12), Said(3, '"tick":3'), Said(30, '"tick":3')]
    events += [Noted(4, "1"), Noted(5, "阿花", [5]), Noted(6, "阿花", [6])]
    events += [Counted(7, [1]), Counted(8, [], "", True), Counted(9, [2], "100%s")]
    line = record(c.Skip(), events, (0, "farm", 0, 0, 0, 0))
    assert line.endswith(f'"events":{encode([event_data(it) for it in events])}}}')


@pytest.mark.parametrize("line", ['{"back": 1}', '{ "\\u0062ack":1}', '{"cmd": "fall_back"}'])
@pytest.mark.parametrize("padding", [0, 65_514, 200_000])
def test_a_back_line_is_noticed_wherever_it_stands(line, padding, tmp_path):
    path = tmp_path / "play.jsonl"
    path.write_text('{"farmtale": 1}\n' + "\n" * padding + line)
    assert Log.open(path).may_go_back() == ("back" in json.loads(line))
