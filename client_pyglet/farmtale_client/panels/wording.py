"""Plain words for what several panels speak of: modifiers, lists and lengths of time."""

from collections.abc import Iterable

from farmtale_core.api.packs import Modifier
from farmtale_presentation.words import Words

_OF_WORK = ("busy_ticks", "energy", "reach", "side", "depth", "blows")
"""A stat such as `hoe_energy` is worded as `stat-energy`, with the text `work-hoe`."""


def listed(words: Words, names: Iterable[str], most: int = 99) -> str:
    """Each once. Of more than `most`, the rest are only counted."""
    names = list(dict.fromkeys(names))
    shown = names if len(names) <= most else names[: most - 1]
    line = words.say("list-comma").join(shown)
    return line if shown is names else words.say("list-more", list=line, more=len(names) - most + 1)


def short_list(words: Words, names: Iterable[str]) -> str:
    """For a sentence about names that may be any number, such as those of mods."""
    return listed(words, names, most=6)


def seasons_named(words: Words, seasons: Iterable[str]) -> str:
    return listed(words, (words.say(f"season-{it}") for it in seasons)) or words.say("tip-all-year")


def lasting(words: Words, minutes: int) -> str:
    days, hours = divmod(-(-minutes // 60), 24)
    if minutes < 60:
        return words.say("span-minutes", minutes=minutes)
    key = "span-days-hours" if days and hours else "span-days" if days else "span-hours"
    return words.say(key, days=days, hours=hours)


def modifier_line(words: Words, it: Modifier) -> str:
    """A stat that has no text of its own is given by its name."""
    in_percent = it.stat.endswith("_percent")
    parts = ((it.plus, "%" if in_percent else ""), (it.percent, "%"))
    changes = [(number, unit) for number, unit in parts if number] or [(0, "")]
    lines = (_change_line(words, it.stat, number, unit) for number, unit in changes)
    line = listed(words, lines)
    return words.say("stat-for", line=line, what=words.query(it.for_)) if it.for_ else line


def _change_line(words: Words, stat: str, number: int, unit: str) -> str:
    way, amount = "down" if number < 0 else "up", f"{abs(number)}{unit}"
    if line := words.find(f"stat-{stat}", way=way, amount=amount):
        return line
    if kind := next((it for it in _OF_WORK if stat.endswith(f"_{it}")), None):
        work = words.name("work", stat.removesuffix(f"_{kind}"))
        return words.say(f"stat-{kind}", way=way, amount=amount, work=work)
    return f"{words.name('stat', stat)} {number:+}{unit}"
