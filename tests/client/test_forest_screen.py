"""The forest's screen: what it shows, what it must not, and what each control does."""

import attrs
import numpy as np
import pytest

from farmtale_client.panels.pause import PausePanel
from farmtale_client.systems.forest.cards import HowTo, MapCard, OutcomeCard
from farmtale_client.systems.forest.choices import BAR
from farmtale_client.systems.forest.event_queue import EventQueue
from farmtale_client.systems.forest.layout import COMPASS, Layout
from farmtale_client.systems.forest.messages import LOUD, cues_for, sound_line
from farmtale_client.systems.forest.screen import ForestScreen
from farmtale_core import commands as c
from farmtale_core.forest import events, screen
from farmtale_core.forest.graph import bit, each
from farmtale_core.forest.kinds import Mode
from farmtale_core.forest.state import Noise, Stance, Trace, expedition_in
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forest.view import Figure
from tests.client.proofreading import Proof
from tests.client.stage import Stage

RIVAL, PROWLER = 1, 3


class Trip(Stage):
    """On map 3 with run seed 4, the player starts at the south-west gate."""

    def __init__(self, mode="polling", read=True, **options):
        super().__init__(**options)
        [self.forest] = (it for it in self.screen.activities.all if isinstance(it, ForestScreen))
        self.layout = Layout(self.ctx.viewport)
        self.embark(mode)
        if read:
            self.turn_the_page()

    @property
    def seen(self):
        return screen.view(self.playthrough.world)

    @property
    def state(self):
        return expedition_in(self.playthrough.world.state)

    def embark(self, mode="polling"):
        self.arrange(c.Embark(mode, "easy", 3, 4))

    def turn_the_page(self):
        self.update(0.25)
        self.update(0.25)
        self.tap("space")
        self.update(0)

    def watch(self, each_frame=lambda: None):
        while self.forest.busy:
            assert self.screen.panel is self.forest, "a page in front stops the events for good"
            self.update(0.2)
            each_frame()
        self.update(0)

    def put(self, seat, room=None, **changes):
        rover = self.state.rovers[seat]
        for name, value in {"room": room or self.seen.room, **changes}.items():
            setattr(rover, name, value)
        self.update(0)

    def picture(self):
        frame = self.draw()
        passes = frame.ground, frame.standing, frame.lamps
        return [np.concatenate(it).tolist() for it in passes], frame.unlit, frame.interface

    def proofread(self):
        proof = Proof.of(self)
        assert proof.faults() == []
        return " ".join(proof.said)


@pytest.fixture
def trip():
    return Trip()


def test_the_first_expedition_is_explained_with_the_clock_stopped():
    trip = Trip(read=False)
    trip.tap("space")
    trip.run(1)
    assert isinstance(trip.screen.panel, HowTo)
    assert trip.played == []
    trip.turn_the_page()
    trip.tap("8")
    trip.watch()
    trip.turn_the_page()
    trip.embark()
    assert trip.screen.panel is trip.forest


@pytest.mark.parametrize("mode", Mode)
def test_eight_seconds_of_doing_nothing_is_lurking(mode):
    trip = Trip(mode)
    for _ in range(31):
        trip.update(0.25)
    assert trip.seen.stage == 1
    trip.update(0.25)
    assert (trip.seen.stage, trip.seen.stance) == (2, Stance.LURKING)


@pytest.mark.parametrize(("key", "panel"), [("escape", PausePanel), ("m", MapCard), ("h", HowTo)])
def test_the_clock_stops_for_a_page(trip, key, panel):
    trip.tap(key)
    trip.run(0.5)
    assert isinstance(trip.screen.panel, panel)
    assert trip.played == []


def test_escape_closes_the_map_however_short_the_glance(trip):
    trip.tap("m", "escape")
    assert trip.screen.panel is trip.forest


def test_the_clock_waits_while_a_stage_is_shown_and_one_press_is_kept(trip):
    trip.tap("w", "w", "2")
    trip.update(0.2)
    assert trip.played == [c.Go(0, -1)]
    trip.watch()
    assert trip.deeds == [c.Go(0, -1), c.Lurk()]


def test_no_press_is_kept_for_a_fight_that_has_not_been_shown(trip):
    x, y = trip.seen.room
    trip.put(PROWLER, (x, y - 1), next_stage=9)
    trip.tap("w", "6")
    trip.watch()
    assert trip.seen.in_encounter
    assert trip.deeds == [c.Go(0, -1)]


@pytest.mark.parametrize(
    "presses",
    [
        ["w", "e", "v", "3", "tab q"],
        ["pad_up", "pad_y", "pad_lt", "pad_rb pad_rb pad_a", "pad_back pad_l3"],
    ],
    ids=["keyboard", "gamepad"],
)
def test_it_is_played_without_a_mouse(trip, presses):
    for controls in presses:
        trip.tap(*controls.split())
        trip.watch()
    assert trip.deeds == [
        c.Go(0, -1),
        c.Explore(),
        c.Equip("lamp"),
        c.Ambush(),
        c.Discard("bandage"),
    ]


def test_it_is_played_with_the_mouse_alone(trip):
    layout, lamp = trip.layout, list(trip.seen.bag).index("lamp")
    for rect in (layout.door((0, -1)), layout.button(1), layout.slot(lamp)):
        trip.click(rect)
        trip.watch()
    trip.click(layout.slot(lamp), "mouse_right")
    assert trip.deeds == [c.Go(0, -1), c.Lurk(), c.Equip("lamp"), c.Discard("lamp")]


def test_in_a_fight_accepting_attacks_and_the_way_back_falls_back(trip):
    trip.tap("w")
    trip.watch()
    trip.put(PROWLER, next_stage=9)
    for key in ("d", "space", "s"):
        trip.tap(key)
        trip.watch()
    assert trip.deeds == [c.Go(0, -1), c.Attack(), c.FallBack()]


def test_a_refusal_says_why_and_costs_nothing(trip):
    trip.tap("5")
    assert "You are not hurt." in trip.proofread()
    assert trip.deeds == []


def _change_the_unknown(trip):
    trip.put(RIVAL, (0, 0), wounds=9, bag={"revolver": 1})
    trip.put(PROWLER, stance=Stance.LURKING)
    state, unknown = trip.state, ~trip.seen.known
    state.seed += 1
    state.emptied |= bit(trip.seen.room)
    state.floor[14, 14] = {"silencer": 1}
    state.rooms = {kind: rooms & ~unknown for kind, rooms in state.rooms.items()}
    x, y = trip.seen.room
    state.rooms["secret"] |= bit((x, y - 1))  # it passes for a clearing


def test_what_the_player_cannot_know_leaves_the_picture_identical(trip):
    before = trip.picture()
    _change_the_unknown(trip)
    assert trip.picture() == before
    trip.put(PROWLER, stance=Stance.STANDING)
    assert trip.picture() != before


def test_the_whole_board_does_show_it(trip):
    trip.forest.show_all = True
    before = trip.picture()
    _change_the_unknown(trip)
    assert trip.picture() != before


def test_a_watched_game_is_sent_nothing_and_may_be_replaced_at_any_moment(stage):
    trip = Trip()
    trip.forest.watching, timeline = True, trip.playthrough.timeline
    at_the_gate = timeline.game.fork()
    trip.tap("w")
    trip.run(0.2)
    assert trip.played == []
    timeline.play(c.Go(0, -1))
    timeline.game = at_the_gate
    assert "Gate" in trip.proofread()
    assert not trip.forest.busy
    timeline.game = stage.playthrough.game
    assert not trip.forest.is_open


def test_a_saved_expedition_goes_on_where_it_was(launch):
    house = launch()
    house.begin("forest", c.Embark("async", "easy", 3, 4), c.Go(0, -1), c.AdvanceTime(50))
    assert house.screen.autosave.save_now()
    saved = house.summary["forest"]
    house.close()
    house = launch()
    house.choose("title-continue")
    assert isinstance(house.panel, PausePanel)
    house.tap("escape")
    assert house.panel is house.screen.activities.open
    assert house.summary["forest"] == saved


def test_a_silencer_is_heard_as_one(trip):
    blow = events.Struck(0, 0, PROWLER, 36, "revolver")
    assert list(cues_for(blow, trip.seen)) == ["shot"]
    assert list(cues_for(blow, trip.seen._replace(fitted=("silencer",)))) == ["shot_silenced"]


@pytest.fixture(params=["en", "zh-CN"])
def reader(request):
    """With the largest text, which is the hardest to fit."""
    trip = Trip(read=False, language=request.param)
    trip.ctx.settings.text_size = 150
    return trip


def test_every_page_and_room_reads_well(reader):
    reader.turn_the_page()
    for mode in Mode:
        reader.state.mode = mode
        for key in ("h", "m"):
            reader.tap(key)
            reader.proofread()
            reader.turn_the_page()
    reader.state.rovers[0].bag = dict.fromkeys(reader.seen.gear, 12)
    reader.put(RIVAL, stance=Stance.DEAD)
    for _ in range(len(BAR) + len(reader.seen.bag)):
        reader.tap("r")
        reader.proofread()
    for kind, rooms in reader.state.rooms.items():
        room = next(iter(each(rooms)))
        reader.state.floor[room] = {"bullets": 3}
        reader.put(RIVAL, room, trail=(room,))
        reader.put(0, room, known=rooms, unmasked=rooms)
        assert reader.ctx.words.say(f"forest-room-{kind}") in reader.proofread()
    reader.forest.show_all = True
    reader.proofread()


def test_every_beat_of_a_lost_fight_reads_well(reader):
    reader.turn_the_page()
    x, y = reader.seen.room
    reader.put(PROWLER, (x, y - 2))
    reader.put(0, wounds=60)
    for key in ("v", "w", *"1666666"):
        if reader.state:
            reader.tap(key)
            reader.watch(reader.proofread)
    card = reader.screen.panel
    assert isinstance(card, OutcomeCard)
    assert card.home.outcome == "fell"
    finds = dict.fromkeys(forest_tables(reader.playthrough.world.pack).forest_gear, 12)
    for outcome in type(card.home.outcome):
        card.home = attrs.evolve(card.home, outcome=outcome, finds=finds)
        assert reader.ctx.words.name("item", "silencer") in reader.proofread()


def test_sounds_from_every_side_read_well(reader):
    reader.turn_the_page()
    reader.put(0, (2, 2))
    for strength in range(1, LOUD + 2):
        reader.state.traces = tuple(
            Trace((2 + dx, 2 + dy), abs(dx) + abs(dy) + strength - 1, Noise.STEP, 1, PROWLER)
            for dx, dy in COMPASS
        )
        assert [it.strength for it in reader.seen.sounds] == [strength] * 8
        assert sound_line(reader.ctx.words, reader.seen.sounds[0]) in reader.proofread()


def test_one_who_walks_into_an_ambush_is_shown_whole_and_then_hurt(trip):
    foe = Figure(PROWLER, "prowler", True, 74, 110, None)
    queue = EventQueue(trip.seen, lambda *_: None)
    stage = [events.Met(0, PROWLER, "prowler", True), events.Struck(0, 0, PROWLER, 36)]
    queue.add(stage, trip.seen._replace(others=(foe,)))
    shown = []
    while queue.event:
        shown.append(queue.seen.others[0].health)
        queue.update(0.1)
    assert list(dict.fromkeys(shown)) == [110, 74]


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_pause_menu_shows_the_forests_controls_and_map(language):
    trip = Trip(language=language)
    trip.tap("escape")
    said, words = trip.proofread(), trip.ctx.words
    assert words.say("forest-do-fall_back") in said
    assert words.say("control-eat") not in said
    next(it for it in trip.screen.panel.widgets() if it.name == "map-title").push()
    assert isinstance(trip.screen.panel, MapCard)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_a_lost_turn_is_told_with_its_cause(language):
    trip = Trip(language=language)
    trip.forest.note([events.TurnLost(0)])
    trip.watch()
    assert trip.ctx.words.say("forest-left-behind") in trip.proofread()
    trip.put(PROWLER, next_stage=9)
    trip.forest.note([events.TurnLost(0)])
    trip.watch()
    assert trip.ctx.words.say("forest-turn-lost") in trip.proofread()
