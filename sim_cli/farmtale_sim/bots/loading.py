"""Finding a bot by its name, or in a designer's own file, and checking its parameters."""

import inspect
import sys
import traceback
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Problem, shown, unknown
from farmtale_core.api.packs import systems_of
from farmtale_core.farming import crops_of
from farmtale_core.storage.files import read_text
from farmtale_sim.bots.bot import Bot
from farmtale_sim.bots.casual import Casual
from farmtale_sim.bots.optimizer import Optimizer
from farmtale_sim.bots.planning.scope import items_by_livelihood
from farmtale_sim.bots.random_player import RandomPlayer
from farmtale_sim.bots.simple.farmer import Diligent, Farmer

BUILT_IN: dict[str, type[Bot]] = {
    "casual": Casual,
    "diligent": Diligent,
    "optimizer": Optimizer,
    "random": RandomPlayer,
}
MOST_PLOTS, MOST_HOURS = 10_000, 24
SETTINGS = {
    "plots": f"The most plots to keep sown outside a greenhouse, up to {MOST_PLOTS:,}. A bot that"
    " lacks the energy to water them sows fewer, unless the crop is worth eating.",
    "hours": f"Game hours to play a day, up to {MOST_HOURS}. `casual` and `diligent` vary them by"
    " 15%, and finish the job in hand.",
    "crops": "A crop, a list, or shares such as `{pumpkin=2,wheat=1}`. `optimizer` sows only"
    " these, in shares of its own.",
    "skill": "At fishing and festivals, from 0 to 100. A reaction takes from 500 down to 200 ms,"
    " and timing errs by 150 down to 30 ms.",
    "livelihood": "Sell only what this gives: `crops`, `animals`, `made` (by machines and the"
    " stove), or another that the pack's systems declare.",
    "without": 'Items, abilities or kinds of work to do without, such as `["jar", "cast"]`.'
    " It drops such a tool if it starts with one.",
    "must": "Items or abilities to get as early as possible, and keep.",
}
"""What the built-in bots take as `bot.NAME`, in the manual's words."""


@attrs.frozen
class BotFile:
    """A class in a file. It carries the text, so that a worker elsewhere needs no copy."""

    path: str
    name: str
    text: str


BotKind = type[Bot] | BotFile


def find_bot(name: object, texts: dict[Path, str] | None = None) -> BotKind:
    """From a built-in name, `FILE.py:Class`, or the bot itself. `texts` keeps the files read."""
    if isinstance(name, BotFile):
        return name
    if isinstance(name, type) and issubclass(name, Bot):
        return name
    if str(name) in BUILT_IN:
        return BUILT_IN[str(name)]
    path, _, inside = str(name).rpartition(":")
    if not (path and inside.isidentifier()):
        raise BadInput(f"{unknown('bot', name, BUILT_IN)} (your own is FILE.py:Class)")
    texts, file = {} if texts is None else texts, Path(path)
    if file not in texts:
        texts[file] = read_text(file)
    return BotFile(path, inside, texts[file])


def bot_class(kind: BotKind) -> type[Bot]:
    return _load(kind) if isinstance(kind, BotFile) else kind


@lru_cache(maxsize=8)
def _load(file: BotFile) -> type[Bot]:
    module = ModuleType(f"farmtale_bot_{crc32(file.text.encode())}")
    module.__file__ = file.path
    sys.modules[module.__name__] = module  # dataclasses look their module up
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(file.text, file.path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file.path]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise BadInput(f"{type(error).__name__}: {error}").at(file.path, line) from None
    classes = {name: it for name, it in vars(module).items() if isinstance(it, type)}
    if file.name not in classes:
        raise BadInput(unknown("class", file.name, classes)).at(file.path)
    if not issubclass(found := classes[file.name], Bot):
        raise BadInput(f"{file.name} must subclass farmtale_sim.lab.Bot").at(file.path)
    return found


def check_parameters(kind: BotKind, parameters: Mapping[str, Any], pack: Pack) -> None:
    bot = bot_class(kind)
    accepted = list(inspect.signature(bot).parameters.values())[1:]
    takes_any = any(it.kind is it.VAR_KEYWORD for it in accepted)
    for key, value in parameters.items():
        cause = None
        if not takes_any and key not in (names := [it.name for it in accepted]):
            cause = unknown("parameter", key, names) if names else "this bot has no parameters"
        elif issubclass(bot, Farmer | Optimizer):
            cause = _fault(key, value, pack)
        if cause:
            raise BadInput(Problem(cause, ("bot", key)))
    if issubclass(bot, Optimizer):
        must, without = (_listed(parameters.get(key, ())) for key in ("must", "without"))
        for name in (it for it in must if it in without):
            cause = f"{shown(name)} is also in bot.without; take it out of one of them"
            raise BadInput(Problem(cause, ("bot", "must")))


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value]


def _fault(key: str, value: Any, pack: Pack) -> str | None:
    if key == "plots" and not (type(value) is int and 0 <= value <= MOST_PLOTS):
        return f"must be a whole number from 0 to {MOST_PLOTS:,}, not {shown(value)}"
    if key == "hours" and not (type(value) in (int, float) and 0 < value <= MOST_HOURS):
        return f"must be above 0 and at most {MOST_HOURS}, not {shown(value)}"
    if key == "skill" and not (type(value) is int and 0 <= value <= 100):
        return f"must be a whole number from 0 to 100, not {shown(value)}"
    if key == "livelihood" and value not in (known := list(items_by_livelihood(pack))):
        return unknown("livelihood", value, known)
    if key in ("without", "must"):
        names = [*pack.items, *pack.abilities]
        if key == "without":
            names += {it.kind: None for it in systems_of(pack).conversions(pack)}
        for name in _listed(value):
            if name not in names:
                return unknown("item or ability", name, names)
    if key == "crops":
        for name in value if isinstance(value, list | tuple | dict) else [value]:
            if not isinstance(name, str) or name not in crops_of(pack):
                return unknown("crop", name, crops_of(pack))
        for share in value.values() if isinstance(value, dict) else ():
            if not (type(share) in (int, float) and 0 <= share <= 10**6):
                return f"a share is a number from 0 to 1,000,000, not {shown(share)}"
    return None
