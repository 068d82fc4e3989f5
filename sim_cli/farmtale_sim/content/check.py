"""`pack check`: everything that is wrong with a pack, in one go."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import KeyPath, Problem, references
from farmtale_core.api.packs import pack_problems, typed_pack
from farmtale_core.storage.mods import game_to_try_on
from farmtale_core.storage.overrides import changed
from farmtale_core.storage.packs import PackSource, folder_of
from farmtale_sim.collector import collecting_seldom
from farmtale_sim.content import asset_checks, language_checks, loop_checks, story_checks
from farmtale_sim.content.reachability import Reachability
from farmtale_sim.content.stray_files import stray_files
from farmtale_sim.content.text_checks import TextCheck
from farmtale_sim.content.translations import Completeness
from farmtale_sim.systems.bundled import ADAPTERS


def over_a_game(packs: Sequence[str | Path], notes: list[str]) -> list[str | Path]:
    """A mod that extends nothing can only be checked over some game."""
    game = game_to_try_on(packs[0]) if packs else ()
    notes += (
        f"{packs[0]} has no `extend`, so is for any game; it was tried on {it}" for it in game
    )
    return [*game, *packs]


@collecting_seldom()
def check_pack(
    source: PackSource,
    notes: list[str] | None = None,
    languages: list[Completeness] | None = None,
    rules_only: bool = False,
) -> list[Problem]:
    """What is worth knowing, but is no fault, is added to `notes` and `languages`."""
    problems: list[Problem] = []
    if (pack := _read(source, problems)) and not rules_only:
        texts = TextCheck(pack, source)
        written = texts.translations.texts
        problems += [*texts.problems, *language_checks.unnamed(written)]
        problems += asset_checks.problems(pack, source)
        boxes = list(language_checks.font_notes(written, source.folders, problems))
        if notes is not None:
            notes += [*texts.notes, *boxes]
        if languages is not None:
            languages += texts.completeness
    return source.located(dict.fromkeys(problems))


def _read(source: PackSource, problems: list[Problem]) -> Pack | None:
    """As much of the pack as can be read. The faults of its rules are added to `problems`."""
    for given in source.packs:
        problems += stray_files(folder_of(given))
    data, dropped = source.data, set[KeyPath]()
    while True:
        try:
            pack = typed_pack(data)
            break
        except BadInput as error:
            # What is missing only because it was dropped has been reported already.
            if not (new := [it for it in error.problems if not _follows_from(it, dropped)]):
                return None
            problems += new
            try:
                for path in dict.fromkeys(problem.path for problem in new):
                    data = _without_the_unreadable(data, path, dropped)
            except BadInput:
                return None
    named = references(pack) if dropped else ()
    excused = {path for path, names, name in named if (names.table, name) in dropped}
    faults = pack_problems(pack)
    problems += (fault for fault in faults if fault.path not in excused)
    problems += _unplayable(pack)
    if not any(path[0] in ("chains", "dialogues", "scenarios") for path in dropped):
        problems += story_checks.unset_flags(pack)
    # With part of the pack unread, much would only seem to be out of reach.
    if not dropped:
        problems += story_checks.problems(Reachability(pack, faults))
    problems += loop_checks.problems(pack)
    return pack


def _unplayable(pack: Pack) -> Iterator[Problem]:
    """What loads, and may even work by typed commands, but is of no use in the window."""
    if not pack.scenarios:
        yield Problem("a game needs a scenario to start from", ("scenarios",))
    yield from (problem for adapter in ADAPTERS for problem in adapter.unplayable(pack))


def _without_the_unreadable(data: Any, path: KeyPath, dropped: set[KeyPath]) -> Any:
    """Blank a step, or leave an entry out, so that all the rest can still be checked."""
    if path[:2] in dropped:
        return data
    if not path:
        raise BadInput("the pack lacks a whole table")
    is_a_step = path[2:3] == ("steps",) and len(path) > 3
    dropped.add(at := path[:4] if is_a_step else path[:2])
    return changed(data, ".".join(map(str, at)), {"wait_ticks": 0} if is_a_step else None)[0]


def _follows_from(problem: Problem, dropped: set[KeyPath]) -> bool:
    return any(path[: len(problem.path)] == problem.path for path in dropped)
