"""The console for programs: each JSON line in gets exactly one out."""

from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, plain
from farmtale_core.api.game import Goods, Stack
from farmtale_core.api.packs import Hours
from farmtale_core.api.scripting import RADIUS, Observation, check_radius
from farmtale_core.api.tools import command_data, refusal
from farmtale_core.storage.event_text import event_data
from farmtale_core.storage.files import parse_json
from farmtale_core.storage.logs import Expect, parse_line
from farmtale_sim.console.session import Session

Data = dict[str, Any]
_LOG_LINES = ("cmd", "expect", "back")


@attrs.frozen
class Request:
    observe: bool = False
    radius: int = RADIUS
    allowed: bool = False
    save: str | None = None
    force: bool = False


def answer(session: Session, line: str) -> Data:
    """Bad input gets an `error`, and changes nothing."""
    try:
        return _answer(session, parse_json(line))
    except BadInput as error:
        return error_data(error)


def error_data(error: BadInput) -> Data:
    return {"error": "; ".join(map(str, error.problems))}


def _answer(session: Session, data: Data) -> Data:
    """The whole request is read before any of it is done."""
    if any(key in data for key in _LOG_LINES):
        if extras := [it for it in attrs.fields_dict(Request) if it in data]:
            example = '{"play": {"cmd": "sleep"}, "observe": true}'
            raise BadInput(f"`{extras[0]}` is no part of a command; use `play`, as in {example}")
        data = {"play": data}
    plain.check_keys(data, dict.fromkeys(("play", *attrs.fields_dict(Request)), False))
    request = plain.read({key: it for key, it in data.items() if key != "play"}, Request)
    check_radius(request.radius)
    reply: Data = {"events": [], "refused": None}
    if "play" in data:
        if request.save is not None:
            raise BadInput("give `save` a line of its own, so that a failure is of one thing")
        reply |= _play(session, data["play"])
    if request.save is not None:
        session.save(Path(request.save), request.force or None)
        reply["saved"] = request.save
    if request.observe:
        reply["observation"] = _observation(session, session.game.observe(request.radius))
    if request.allowed:
        reply["allowed"] = [command_data(it) for it in session.game.allowed()]
    return reply


def _play(session: Session, line: object) -> Data:
    if not isinstance(line, dict):
        raise BadInput(Problem('expected a command such as {"cmd": "sleep"}', ("play",)))
    if isinstance(entry := parse_line(line), Expect):
        if failure := session.expect(entry):
            raise BadInput(failure)
        return {}
    events = session.resume(entry)
    refused = refusal(events)
    return {"events": list(map(event_data, events)), "refused": refused and refused.reason}


def _observation(session: Session, seen: Observation) -> Data:
    """The systems' parts stand beside the rest, and texts beside their keys."""
    data: Data = _data(attrs.evolve(seen, parts={}))
    del data["parts"]
    for part in seen.parts.values():
        data = data | {key: it for key, it in _data(part).items() if key not in data}
    if seen.dialogue:
        data["dialogue"]["text"] = session.say(seen.dialogue.line)
        data["dialogue"]["option_texts"] = [session.say(it) for it in seen.dialogue.options]
    if seen.goal:
        data["goal"]["text"] = session.say(f"hint-{seen.goal.hint}")
    return data


def _data(value: Any) -> Any:
    if isinstance(value, Stack | Goods | Hours):
        return plain.write(value, defaults=True)
    if attrs.has(type(value)):
        return _data(attrs.asdict(value, recurse=False))
    if hasattr(value, "_asdict"):
        return _data(value._asdict())
    if isinstance(value, dict):
        return {str(key): _data(it) for key, it in value.items()}
    return [_data(it) for it in value] if isinstance(value, list | tuple | bytes) else value
