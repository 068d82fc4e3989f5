"""The picture of the room: its scenery, who is in it, and what light there is."""

from math import cos, sin

from farmtale_client.framework.context import Context
from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.colours import CREAM, GOLD, NIGHT, PLAIN, faded
from farmtale_client.paint.frame import FLAG, UPRIGHT, Frame, Lighting, Quad, as_array
from farmtale_client.paint.viewport import Point
from farmtale_client.systems.forest.event_queue import BLOW_LANDS, EventQueue
from farmtale_client.systems.forest.layout import DOORS, Layout
from farmtale_client.systems.forest.poses import GATE, RoomPose, between, is_shot, place_of, pose_of
from farmtale_client.world.thing_sprites import lamp
from farmtale_core.forest import PLAYER, Figure, Stance, View
from farmtale_core.forest import events as e
from farmtale_presentation.looks import Light

DARK = Lighting((0.34, 0.42, 0.62), (0.015, 0.015, 0.1), dullness=0.2, lamps=1.0)
LAMP, MOON, GLIMMER = Light(0, -6, 108), Light(0, -4, 66, cold=True), Light(0, -6, 34)
OWN_LIGHTS = {
    "gate": [(GATE, Light(0, -4, 52))],
    "secret": [((x, y), Light(0, -14, 26, cold=True)) for x in (-67, 67) for y in (-16, 38)],
}
FLOOR = ((24, 27), (-24, 28), (38, 20), (-40, 22), (12, -6), (-14, -6), (36, -4), (-36, -2))
GRAVES = ((30, 12), (2, 0), (56, 4), (-18, 32))
TRACKS = ((-58, 12), (-26, 20))
FIREFLIES = 9
_GLOWS = (FLAG, 1.0, 1.0, 1.0)


def scenery_of(seen: View) -> str:
    return "gate" if seen.here.exit else seen.here.kind


class Room:
    """Made afresh for each frame."""

    def __init__(self, ctx: Context, queue: EventQueue, seconds: float) -> None:
        self._ctx, self._atlas, self._queue, self._seconds = ctx, ctx.atlas, queue, seconds
        self._seen = queue.seen
        self._lying: list[Quad] = []
        self._standing: list[tuple[float, list[Quad]]] = []
        self._lamps: list[Quad] = []

    def draw(self, frame: Frame) -> None:
        layout, seen = Layout(self._ctx.viewport), self._seen
        (x, y), scale = layout.middle, self._ctx.viewport.scale
        frame.zoom, frame.lighting = layout.zoom, DARK
        frame.origin = round(-x * scale + self._shake() * layout.zoom), round(-y * scale)
        self._scenery()
        self._clues()
        self._player(pose_of(self._queue, PLAYER, self._seconds))
        for other in seen.others:
            self._other(other, pose_of(self._queue, other.seat, self._seconds))
        self._running_off()
        frame.unlit += [*self._fireflies(), *self._effects()]
        frame.ground.append(as_array(self._lying))
        ordered = sorted(self._standing, key=lambda it: it[0])
        frame.standing.append(as_array([quad for _, quads in ordered for quad in quads]))
        frame.lamps.append(as_array(self._lamps))

    def _shake(self) -> float:
        blow, part = self._queue.event, self._queue.progress
        if isinstance(blow, e.Struck) and blow.damage and part >= BLOW_LANDS:
            return sin(part * 50) * (1 - part) * 3 * self._ctx.settings.camera_shake
        return 0

    def _scenery(self) -> None:
        seen, atlas = self._seen, self._atlas
        kind, (x, y) = scenery_of(seen), seen.room
        picture = atlas.first(f"forest.room.{kind}", "forest.room.clearing")
        self._lying.append(picture.on(0, 0, x + 2 * y + x // 3))
        for way, door in DOORS.items():
            if way not in seen.doors:
                self._standing.append((door[1], [atlas["forest.brambles"].on(*door)]))
        self._lamps += [lamp(*each) for each in OWN_LIGHTS.get(kind, ())]

    def _clues(self) -> None:
        seen, atlas = self._seen, self._atlas
        if seen.signs:
            self._lying += [
                atlas["forest.tracks"].on(x, y, tint=faded(_GLOWS, 0.55)) for x, y in TRACKS
            ]
        for actor, (x, y) in zip(seen.corpses, GRAVES, strict=False):
            self._lying.append(self._body(actor, "dead").on(x, y))
        for index, (item, (x, y)) in enumerate(zip(seen.floor, FLOOR, strict=False)):
            glint = atlas["ui.sparkle"].on(x + 6, y - 9, int(self._seconds * 5) + index, 0, _GLOWS)
            self._standing.append((y, [atlas[f"item.{item}"].on(x, y), glint]))
            self._lamps.append(lamp((x, y), Light(0, -6, 18), 0.5))

    def _body(self, actor: str, doing: str) -> Sprite:
        """A pack's own actors look like the classic ones until it draws them."""
        usual = "prowler" if self._seen.is_monster(actor) else "rival"
        return self._atlas.first(f"forest.{actor}.{doing}", f"forest.{usual}.{doing}")

    def _player(self, pose: RoomPose) -> None:
        seen, atlas, event = self._seen, self._atlas, self._queue.event
        (x, y), blade = _whole(pose.feet), isinstance(event, e.Struck) and event.weapon
        doing = {"walk": "run", "strike": "swing" if blade else "run"}.get(pose.doing, pose.doing)
        wield = f"forest.wield.{blade}"
        wielding = pose.doing in ("strike", "shoot") and wield in atlas
        doing = "idle" if wielding or doing == "shoot" else doing
        body = atlas[f"person.{atlas.looks.player}.{doing}.{pose.facing}"]
        frame = 0 if wielding or pose.doing == "shoot" else pose.frame
        if seen.stance is Stance.DEAD:
            quads = [body.on(x, y, 0, 0, (1, 1, UPRIGHT - 1.57, 1))]
        else:
            quads = [body.on(x, y + 3 if seen.hidden else y, frame, 0, pose.tint)]
            quads += self._in_hand(pose, wielding)
            if wielding:
                quads.append(atlas[wield].on(x, y, pose.frame))
            if seen.hidden:
                quads.append(atlas["forest.cover"].on(x, y + 6))
        self._stand((x, y), body, quads)
        if seen.lit:
            self._lamps.append(lamp((x, y), LAMP, 1.15 + 0.04 * sin(self._seconds * 9)))
        else:
            self._lamps.append(lamp((x, y), MOON, 0.6 if seen.hidden else 1.1))
            self._lamps.append(lamp((x, y), GLIMMER, 0.2 if seen.hidden else 0.45))

    def _in_hand(self, pose: RoomPose, wielding: bool) -> list[Quad]:
        seen, (x, y), quads = self._seen, _whole(pose.feet), []
        for item in seen.fitted:
            if seen.gear[item].light:
                quads.append(self._small(item, x - 15, y - 12, _GLOWS))
        ready = seen.others or seen.stance is Stance.AMBUSHING
        if seen.weapon and ready and pose.doing in ("idle", "shoot") and not wielding:
            quads.append(self._small(seen.weapon, x + 3, y - 15, pose.tint))
        return quads

    def _small(self, item: str, x: float, y: float, tint: tuple[float, ...]) -> Quad:
        return (x, y, 12, 12, *self._atlas[f"item.{item}"].at(0, 0)[4:8], *tint)

    def _other(self, other: Figure, pose: RoomPose) -> None:
        (x, y), body = _whole(pose.feet), self._body(other.actor, pose.doing)
        quads = [body.on(x, y, pose.frame, 0, pose.tint)]
        if (eyes := f"forest.{other.actor}.{pose.doing}@glow") in self._atlas:
            quads.append(self._atlas[eyes].on(x, y, pose.frame, 0, faded(_GLOWS, pose.tint[3])))
        if other.weapon and pose.doing != "walk":
            quads.append(_mirrored(self._small(other.weapon, x - 15, y - 15, pose.tint)))
        self._stand((x, y), body, list(map(_mirrored, quads)) if pose.facing == "right" else quads)
        self._lamps.append(lamp((x, y), Light(0, -12, 44), 0.6 * pose.tint[3]))

    def _running_off(self) -> None:
        """One who has a sprite for it is seen to flee when beaten."""
        blow, before = self._queue.event, self._queue.before
        part = (self._queue.progress - BLOW_LANDS) / (1 - BLOW_LANDS)
        if not (isinstance(blow, e.Struck) and blow.fatal and part >= 0):
            return
        for it in before.others:
            if it.seat == blow.target and (name := f"forest.{it.actor}.flee") in self._atlas:
                x, y = _whole(between(place_of(before, it.seat), DOORS[1, 0], part))
                tint, step = faded(PLAIN, 4 - 4 * part), int(self._seconds * 16)
                self._standing.append((y, [_mirrored(self._atlas[name].on(x, y, step, 0, tint))]))
                self._lamps.append(lamp((x, y), Light(0, -12, 44), 0.6 * tint[3]))

    def _stand(self, feet: Point, body: Sprite, quads: list[Quad]) -> None:
        (x, y), radius = feet, body.shadow
        disc = self._atlas["disc"].at(0, 0, tint=faded(NIGHT, 0.35))
        self._lying.append((x - radius, y - 2, 2 * radius, 5, *disc[4:]))
        self._standing.append((y, quads))

    def _fireflies(self) -> list[Quad]:
        quads, phase = [], self._seen.room[0] * 3 + self._seen.room[1] * 7
        for index in range(FIREFLIES):
            turn = self._seconds * 0.07 + index * 2.4 + phase
            x, y = cos(turn) * 96 + sin(turn * 7) * 6, sin(turn * 1.7) * 52
            glow = faded(PLAIN, sin(self._seconds * 1.3 + index * 2))
            quads.append(self._atlas["fx.firefly"].on(x, y, tint=glow))
        return quads

    def _effects(self) -> list[Quad]:
        atlas, before, part = self._atlas, self._queue.before, self._queue.progress
        match self._queue.event:
            case e.Met(seat=seat, unseen=False):
                x, y = place_of(self._seen, seat)
                return [atlas["forest.fx.alarm"].on(x - 14, y - 28 - min(part * 20, 4))]
            case e.HaulChanged(item=item):
                x, y = place_of(before, PLAYER)
                return [atlas[f"item.{item}"].on(x, y - 22 - min(part * 24, 9))]
            case e.Struck() as blow if 0 <= (since := (part - BLOW_LANDS) / 0.3) < 1:
                return self._blow(blow, since)
        return []

    def _blow(self, blow: e.Struck, part: float) -> list[Quad]:
        atlas, before, quads = self._atlas, self._queue.before, []
        start, (x, y) = place_of(before, blow.seat), place_of(before, blow.target)
        if (missile := f"forest.shot.{blow.weapon}") in atlas:
            target = x, y - 12 - 22 * (not blow.damage)
            quads.append(atlas[missile].on(*between((start[0], start[1] - 16), target, part * 2)))
        elif is_shot(before, blow):
            muzzle = start[0] + (18 if x > start[0] else -18), start[1] - 11
            bullet = between(muzzle, (x, y - 12 - 22 * (not blow.damage)), part * 2)
            quads.append((*bullet, 9, 1, *atlas["solid"].at(0, 0, tint=GOLD)[4:]))
            quads.append(atlas["forest.fx.flash"].on(muzzle[0], muzzle[1] + 4))
            self._lamps.append(lamp(start, Light(0, -6, 150), 1.3 * (1 - part)))
        elif blow.damage:
            slash = atlas["forest.fx.slash"].on(
                x, y - 8 + part * 4, tint=faded(CREAM, 2 - 2 * part)
            )
            quads.append(slash if x > start[0] else _mirrored(slash))
        for turn in range(7 if blow.damage else 0):
            far = 4 + part * 14
            quads.append(atlas["fx.sparkle"].on(x + cos(turn) * far, y - 13 + sin(turn) * far))
        return quads


def _whole(point: Point) -> Point:
    return round(point[0]), round(point[1])


def _mirrored(quad: Quad) -> Quad:
    return (*quad[:4], quad[4] + quad[6], quad[5], -quad[6], *quad[7:])
