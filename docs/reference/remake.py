"""Writes the manual's reference pages from the code. Usage: python docs/reference/remake.py"""

import inspect
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

import attrs
import click

from farmtale_client.__main__ import main as game
from farmtale_client.control.bindings import (
    DEFAULT_BINDINGS,
    PAD_STAND_INS,
    SLOTS,
    Device,
    device_of,
)
from farmtale_core.api import scripting
from farmtale_core.api.packs import systems_for
from farmtale_core.api.tools import command_help, usage
from farmtale_core.storage.logs import PackChoice
from farmtale_presentation.words import Words
from farmtale_sim import lab as studies
from farmtale_sim.bots import bot, errands, loading, survey
from farmtale_sim.cli.program import program
from farmtale_sim.docstrings import class_text, field_text
from farmtale_sim.forest import subject as forest
from farmtale_sim.lab import farm
from farmtale_sim.reference.page import reference_page
from farmtale_web.__main__ import main as web

BANNER = "<!-- Written by remake.py from the code. Change the code, and run that. -->"
Blocks = Iterator[str]


def table(headings: str, rows: Iterable[Iterable[object]]) -> str:
    def line(cells: Iterable[object]) -> str:
        texts = (" ".join(str(it).split()).replace("|", r"\|") for it in cells)
        return f"| {' | '.join(texts)} |"

    names = headings.split(", ")
    return "\n".join([line(names), "|---" * len(names) + "|", *map(line, rows)])


def code(*names: object) -> str:
    return ", ".join(f"`{it}`" for it in names)


def english() -> Words:
    return Words(PackChoice("island").source().folders, "en")


def commands() -> Blocks:
    systems, words = systems_for(()), english()
    yield "# Commands, refusals and events"
    yield "## Commands"
    yield (
        "This is how a console takes them, as in `hoe 11 10`. A log names the same fields in JSON,"
        ' as in `{"cmd": "hoe", "x": 11, "y": 10}`. In Python, `walk_to` is `commands.WalkTo`.'
    )
    kinds = systems.commands.values()
    yield table("Command, What it does", ((code(usage(it)), command_help(it)) for it in kinds))
    yield "## Refusals"
    yield (
        "A refused command gives one reason. Those down to `would_trap` are checked in this order."
    )
    said = ((code(it), words.find(f"refused-{it}") or "") for it in systems.reasons)
    yield table("Reason, What the player is told", said)
    yield "## Events"
    yield "Every event also has its `tick`."
    events = (
        (
            code(name),
            code(*(it for it in attrs.fields_dict(kind) if it != "tick")),
            class_text(kind),
        )
        for name, kind in sorted(systems.events.items())
    )
    yield table("Event, Fields, Note", events)


def options() -> Blocks:
    yield "# Command-line options"
    yield "`--help` prints the same for each program and command."
    for name, command in {"farmtale": game, "farmtale-web": web, "farmtale-sim": program}.items():
        yield from _options_of(click.Context(command, info_name=name))


def _options_of(ctx: click.Context) -> Blocks:
    command = ctx.command
    yield f"{'###' if ctx.parent else '##'} `{ctx.command_path}`"
    yield inspect.cleandoc(command.help or "")
    if isinstance(command, click.Group):
        for name in command.list_commands(ctx):
            yield from _options_of(click.Context(command.get_command(ctx, name), ctx, name))
        return
    if arguments := command.collect_usage_pieces(ctx)[1:]:
        yield f"It takes {code(' '.join(arguments))}."
    records = (it.get_help_record(ctx) for it in command.params if isinstance(it, click.Option))
    if rows := [(code(name), text) for name, text in filter(None, records)]:
        yield table("Option, Meaning", rows)


def lab() -> Blocks:
    yield "# Metrics and bots' settings"
    yield "[The lab](../designers/lab.md) says how to use them."
    yield "## Metrics"
    metrics = farm.TOTALS | farm.OTHER_METRICS
    yield table("Metric, For one run", ((code(name), text) for name, text in metrics.items()))
    yield "## Bots' settings"
    yield "Give one as in `--set bot.plots=20`."
    rows = []
    for name, text in loading.SETTINGS.items():
        takers = {
            bot_name: getattr(kind, name, taken.default)
            for bot_name, kind in loading.BUILT_IN.items()
            if (taken := inspect.signature(kind).parameters.get(name))
        }
        defaults = (code(it) + f" ({value})" * bool(value) for it, value in takers.items())
        rows.append((code(f"bot.{name}"), ", ".join(defaults), text))
    yield table("Setting, Bots and their defaults, Meaning", rows)
    yield "## Expeditions' metrics"
    trips = ((code(name), text) for name, text in forest.METRICS.items())
    yield table("Metric, For one expedition", trips)
    yield "## Expeditions' settings"
    yield "Give one as in `--set difficulty=hard`."
    settings = (
        (
            code(it.name),
            code(str(it.default).lower()) * (it.default is not None),
            field_text(forest.Forest, it.name),
        )
        for it in attrs.fields(forest.Forest)
    )
    yield table("Setting, Default, Meaning", settings)


def controls() -> Blocks:
    words = english()

    def named(control: str) -> str:
        return words.find(f"key-{control}") or control.removeprefix("pad_").capitalize()

    yield "# Default controls"
    yield (
        "Keys are named as on a US keyboard. On any other, they lie in the same places. Keys 1 to 9"
        " choose a slot. On a gamepad, L and R are the sticks. You can change them all in Settings."
    )
    rows = []
    for action, own in DEFAULT_BINDINGS.items():
        if action not in SLOTS:
            borrowed = DEFAULT_BINDINGS.get(PAD_STAND_INS.get(action), ())
            bound = [*own, *(it for it in borrowed if device_of(it) is Device.PAD)]
            cells = (
                ", ".join(dict.fromkeys(named(it) for it in bound if device_of(it) is device))
                for device in (Device.KEYS, Device.MOUSE, Device.PAD)
            )
            rows.append((words.say(f"control-{action}"), *cells))
    yield table("Action, Keys, Mouse, Gamepad", rows)


def python() -> Blocks:
    yield "# Python classes and functions"
    yield "[Scripting](../programmers/scripting.md) has examples of their use."
    yield "## What `observe` gives"
    yield "These classes are in `farmtale_core.api.scripting`."
    kinds = scripting.Observation, *_seen_in(scripting)
    yield table("Class, Fields, Note", map(_class_row, kinds))
    yield (
        "Each system adds a part, which `seen.part` gives. Import its class from that system."
        " The classes under a part are what it holds."
    )
    parts = (
        (code(part.__module__.split(".")[1]) * (it is part), *_class_row(it))
        for part in systems_for(()).sights
        for it in (part, *_seen_in(inspect.getmodule(part)))
    )
    yield table("System, Class, Fields, Note", parts)
    for module in bot, errands, survey:
        yield f"## {code(module.__name__)}"
        yield module.__doc__.strip()
        rows = (
            (code(name + _parameters(it)), it.__doc__)
            for name, it in vars(module).items()
            if callable(it) and not name.startswith("_") and it.__module__ == module.__name__
        )
        yield table("Name, Meaning", rows)
    yield f"## {code(studies.__name__)}"
    functions = (it for it in vars(studies).values() if inspect.isfunction(it))
    rows = (
        (code(it.__name__ + _parameters(it)), _result(it), it.__doc__ or "") for it in functions
    )
    yield table("Function, What it returns, Note", rows)


def _result(function: object) -> str:
    kind = inspect.signature(function, eval_str=True).return_annotation
    *_, each = get_args(kind) or [kind]
    name = code(re.sub(r"[a-z_]+\.|<class '|'>", "", str(kind)))
    if not attrs.has(each):
        return name
    members = {*attrs.fields_dict(each), *vars(each)}
    return f"{name}, with {code(*sorted(it for it in members if not it.startswith('_')))}"


def _seen_in(module: object) -> list[type]:
    return [it for name, it in vars(module).items() if name.endswith("Seen")]


def _class_row(kind: type) -> tuple[str, str, str]:
    fields = attrs.fields_dict(kind)
    notes = (f"`{it}`: {text}" for it in fields if (text := field_text(kind, it)))
    return code(kind.__name__), code(*fields), " ".join([class_text(kind), *notes])


def _parameters(it: object) -> str:
    return "" if inspect.isclass(it) else f"({', '.join(inspect.signature(it).parameters)})"


def pack_keys() -> Blocks:
    yield reference_page().rstrip()


def pages() -> dict[Path, str]:
    texts = {}
    for page in commands, options, lab, controls, python, pack_keys:
        file = Path(__file__).with_name(page.__name__.replace("_", "-") + ".md")
        texts[file] = "\n\n".join([BANNER, *page()]) + "\n"
    return texts


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, encoding="utf-8", newline="\n")
