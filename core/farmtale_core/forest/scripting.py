"""An expedition as the player sees it, and its actions. All of it comes from the player's view."""

from functools import partial
from typing import Self

from farmtale_core.forest import commands as c
from farmtale_core.forest import screen
from farmtale_core.forest.graph import WAYS
from farmtale_core.forest.tables import gear_of
from farmtale_core.forest.view import Figure, Sound
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile


@define
class RoomSeen:
    x: int
    y: int
    kind: str
    explored: bool
    exit: bool

    def __str__(self) -> str:
        return f"{self.x},{self.y} {self.kind}{' explored' * self.explored}{' exit' * self.exit}"


@define
class ExpeditionSeen:
    stage: int
    stages: int
    ticks_left: int
    health: int
    stance: str
    room: Tile
    doors: tuple[Tile, ...]
    others: tuple[Figure, ...]
    sounds: tuple[Sound, ...]
    signs: bool
    corpses: tuple[str, ...]
    floor: dict[str, int]
    bag: dict[str, int]
    weapon: str | None
    rounds: int
    fitted: tuple[str, ...]
    finds: dict[str, int]
    rooms: list[RoomSeen]
    """Those that are known."""


@define
class ForestSight(Sight):
    gauges = (
        *("forest_stages_left", "forest_x", "forest_y", "forest_explored", "forest_exit"),
        *("forest_others", "forest_noise", "forest_finds"),
    )
    expedition: ExpeditionSeen | None

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        if not (world.activity and (it := screen.view(world))):
            return cls(None)
        return cls(
            ExpeditionSeen(
                stage=it.stage,
                stages=it.rules.stages,
                ticks_left=it.ticks_left,
                health=it.health,
                stance=it.stance.value,
                room=it.room,
                doors=it.doors,
                others=it.others,
                sounds=it.sounds,
                signs=it.signs,
                corpses=it.corpses,
                floor=dict(it.floor),
                bag=dict(it.bag),
                weapon=it.weapon,
                rounds=it.rounds,
                fitted=it.fitted,
                finds=screen.finds(world),
                rooms=[RoomSeen(x, y, *known) for (x, y), known in it.minimap.items()],
            )
        )

    def readings(self) -> dict[str, float]:
        if not (it := self.expedition):
            return {}
        here = next(room for room in it.rooms if (room.x, room.y) == it.room)
        noise = it.sounds[0].strength if it.sounds else 0
        values = (it.stages - it.stage, *it.room, here.explored, here.exit, len(it.others), noise)
        return dict(zip(self.gauges, (*values, sum(it.finds.values())), strict=True))


def _allowed(world: World) -> list[c.Action]:
    seen = screen.view(world)
    return [it for it, refusal in screen.actions(seen).items() if not refusal] if seen else []


def _of_kind(kind: type[Command], world: World, near: Nearby) -> list[Command]:
    return [it for it in near.once(_allowed, world) if type(it) is kind]


def _packing(world: World, near: Nearby) -> list[Command]:
    """One more of a thing, or none of it once all are packed."""
    seen = screen.view(world)
    own = screen.packing_list(world) if seen and seen.packing else {}
    return [c.Bring(item, (packed + 1) % (has + 1)) for item, (packed, has) in own.items()]


def _gear(pack: Pack) -> list[str]:
    return list(gear_of(pack))


OFFERS: dict[type[Command], Offer] = {
    c.Go: Offer(partial(_of_kind, c.Go), sure=True, among=lambda _: WAYS),
    **{it: Offer(partial(_of_kind, it), sure=True) for it in screen.PLAIN},
    c.Bandage: Offer(
        partial(_of_kind, c.Bandage),
        sure=True,
        by=("item",),
        among=lambda pack: [None, *(it for it, gear in gear_of(pack).items() if gear.heals)],
    ),
    c.Bring: Offer(_packing, among=_gear),
    c.SetOut: Offer(lambda *_: [c.SetOut()]),
    **{it: Offer(partial(_of_kind, it), sure=True, among=_gear) for it in (c.Equip, c.Discard)},
}
