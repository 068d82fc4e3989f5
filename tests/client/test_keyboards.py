"""Keys go by their place, hints show the player's letters, and scrolling adds up."""

from types import SimpleNamespace

import pyglet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmtale_client.control.bindings import DEFAULT_BINDINGS, Action
from farmtale_client.control.rebinding import by_place, rebound
from farmtale_client.gl.platforms.base import PC_PLACES, Key
from tests.client.proofreading import Proof

pyglet.options.shadow_window = False
from farmtale_client.gl.devices import Devices  # noqa: E402
from farmtale_client.gl.keyboard import name_of, use_layout  # noqa: E402

FRENCH = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!<"
RUSSIAN = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю./"
THAI = "ๅ/-ภถุึคตจขชๆไำพะัีรนยบลฟหกดเ้่าสวง_ฃผปแอิืทมใฝ<"
KEYS = [name_of(ord(place)) for place in PC_PLACES.values()]


def layout(letters):
    return {at: Key(it, ord(it)) for at, it in zip(PC_PLACES.values(), letters, strict=True)}


def shown_for(house, label):
    said = Proof.of(house).said
    return said[said.index(label) + 1]


@pytest.mark.parametrize(
    ("letters", "up"), [(FRENCH, "Z"), (RUSSIAN, "Ц"), (THAI, "W")], ids=["fr", "ru", "th"]
)
def test_hints_and_the_controls_screen_show_the_players_letters(launch, letters, up):
    house = launch()
    use_layout(house.ctx, layout(letters))
    house.choose("settings-title", "controls-title")
    assert shown_for(house, "Up") == f"{up}, ↑"
    house.tap("r", "r", "r")
    assert shown_for(house, "Slot 1") == "1"
    house.tap("escape", "escape")
    house.choose("title-new")
    assert {FRENCH: "Q", RUSSIAN: "Ф", THAI: "A"}[letters] in Proof.of(house).said


BY_LETTER = """
[bindings]
up = ["z", "up", "pad_stick_up", "pad_up"]
previous = ["wheel_up", "mouse_back", "w", "pad_lb"]
tasks = ["comma"]
slot_1 = ["7"]
slot_7 = ["1"]
"""


def test_keys_that_were_saved_by_their_letters_stay_under_the_same_fingers(launch, home):
    (home / "settings.toml").write_text(BY_LETTER)
    for _ in range(2):
        house = launch()
        use_layout(house.ctx, layout(FRENCH))
        ctx, first = house.ctx, {it: bound[0] for it, bound in house.ctx.inputs.bindings.items()}
        shown = [ctx.inputs.letters[first[it]] for it in (Action.UP, Action.TASKS, Action.MAP)]
        assert shown == ["Z", ",", "M"]
        assert first[Action.SLOT_1] == "1"  # it types &, which was taken for Shift+7
        assert ctx.inputs.bindings[Action.PREVIOUS] == DEFAULT_BINDINGS[Action.PREVIOUS]
        ctx.change_settings(music=10)


def test_a_key_that_is_chosen_now_keeps_its_place_under_any_layout(launch):
    house = launch()
    use_layout(house.ctx, layout(FRENCH))
    house.choose("settings-title", "controls-title", "down")
    house.tap("semicolon")
    assert shown_for(house, "Down") == "M, ↓"
    use_layout((house := launch()).ctx, layout(RUSSIAN))
    house.choose("settings-title", "controls-title")
    assert shown_for(house, "Down") == "Ж, ↓"


@given(st.permutations(KEYS), st.dictionaries(st.sampled_from(Action), st.sampled_from(KEYS)))
def test_going_over_to_places_keeps_each_choice_and_gives_no_key_two_jobs(letters, choices):
    before, places = DEFAULT_BINDINGS, dict(zip(letters, KEYS, strict=True))
    for action, key in choices.items():
        before = rebound(before, action, key) or before
    after = by_place(before, places)
    controls = [it for bound in after.values() for it in bound]
    assert len(set(controls)) == len(controls) == sum(map(len, before.values()))
    for action, bound in before.items():
        for it in set(bound) - set(DEFAULT_BINDINGS[action]):
            assert places.get(it, it) in after[action]


def test_what_the_consoles_key_types_is_not_text(stage):
    typed = []
    devices = Devices(
        None, SimpleNamespace(ctx=stage.ctx, press=str, release=str, type=typed.append)
    )
    for place, letter in ("`²", "qa"):
        devices.on_key_press(ord(place), 0)
        devices.on_text(letter)
        devices.on_key_release(ord(place), 0)
    assert typed == ["a"]


@pytest.mark.parametrize(
    ("deltas", "slot"),
    [
        ([-0.08] * 15, 1),
        ([-0.1] * 30, 3),
        ([-1, -2], 3),
        ([0.9, -0.5, -0.5], 1),
        ([-0.9, 0, -0.1], 1),
    ],
)
def test_scrolling_moves_a_slot_for_each_whole_notch(stage, deltas, slot):
    devices = Devices(None, stage)
    for up in deltas:
        devices.on_mouse_scroll(0, 0, 0, up)
    assert stage.playthrough.game.world.player.chosen_slot == slot


@pytest.mark.slow
def test_the_hud_names_a_new_key_at_once_though_no_time_passes(launch):
    house = launch()
    house.begin_on_the_farm()

    def drawn():
        return [tuple(it) for it in house.draw().interface]

    before = drawn()
    house.ctx.change_settings(bindings={"tasks": ("f7",)})
    rebound_, _ = drawn(), use_layout(house.ctx, layout(RUSSIAN))
    assert before != rebound_ != drawn()
