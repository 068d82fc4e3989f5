"""The line that explains a refusal. One reason may have several causes, and each has its words."""

from farmtale_client.kit import Kit
from farmtale_core import Command, Reason
from farmtale_core import commands as c
from farmtale_core.farming.tables import FarmTables, crops_of
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.world import World


def refusal_line(kit: Kit, world: World, command: Command, reason: Reason) -> str:
    words = kit.words
    match command, reason:
        case c.Sow(item=seed), Reason.BAD_TARGET if note := season_note(kit, world, seed):
            return note
        case c.PickUp(), Reason.BAD_TARGET if _has_a_bed(world):
            return words.say("notice-bed-too-far")
    return words.find(f"refused-{reason}.{command.cmd}") or words.say(f"refused-{reason}")


def season_note(kit: Kit, world: World, item: str) -> str:
    """Empty, unless it is a seed whose crop is out of season."""
    pack = world.pack
    season, crop = (
        date_at(pack.calendar, world.state.second).season,
        pack.parts[FarmTables].crop_of_seed.get(item),
    )
    if not crop or crops_of(pack)[crop].grows_in(season):
        return ""
    return kit.words.say("tip-out-of-season", season=kit.words.say(f"season-{season}"))


def _has_a_bed(world: World) -> bool:
    """Whether this is a room with one."""
    here, pack = world.here, world.pack
    furniture = (*here.layout.furniture.values(), *here.land.built.values())
    return pack.levels[here.name].indoors and any(pack.items[it].bed for it in furniture)
