"""What `--debug` adds: the console, the viewer, and a pack that reloads as it is edited."""

import pytest

from farmtale_client.designer.pack_watch import is_sound
from farmtale_client.designer.rows import wrapped
from farmtale_client.designer.shell import DesignerShell
from farmtale_client.framework.settings import Settings
from farmtale_client.paint.wrapping import wrap
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_client.systems.animals.naming import NamingPanel
from farmtale_core.animals import Animal
from farmtale_core.schema.kinds import points
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.saves.loading import load_slot
from tests.client.proofreading import Proof
from tests.client.stage import Hands, classic_context, replayed


class Desk(Hands, DesignerShell):
    frames_per_second = 4

    def __init__(self, pack=None, record=None, debug=True, keep=False):
        start = Start(PackChoice(pack and str(pack)), "sandbox", debug=debug)
        super().__init__(classic_context(Settings("en")), start, lambda: None, record)
        self.play(Playthrough(start), keep)
        self.run(0.25)

    @property
    def summary(self):
        return self.playthrough.game.summary()

    def enter(self, line):
        self.type(line)
        self.tap("enter")
        return self.console.rows[-1][0]

    def save(self, file, text):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        self.run(1.25)


@pytest.fixture
def pack(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "pack.toml").write_text('extend = "classic"\n')
    return folder


def test_a_typed_command_is_completed_played_logged_and_recalled(tmp_path):
    desk = Desk(record=tmp_path / "log.jsonl")
    desk.tap("grave")
    tick = desk.summary["tick"]
    desk.type("`")
    desk.type("give pumpkin_s")
    desk.tap("tab")
    assert desk.console.line == "give pumpkin_seed "
    assert "items_gained" in desk.enter("2")
    desk.tap("up", "backspace", "w")
    desk.enter("3")
    desk.run(1)
    assert (desk.summary["items"]["pumpkin_seed"], desk.summary["tick"]) == (5, tick)
    assert desk.draw().interface
    desk.tap("escape")
    assert desk.screen.panel is None
    digest = desk.summary["digest"]
    desk.close()
    assert replayed(tmp_path / "log.jsonl").digest() == digest


def test_a_mistake_is_explained_and_changes_nothing():
    desk = Desk()
    desk.tap("grave")
    before = desk.summary
    assert "unknown command" in desk.enter("print(1+1)")
    assert "carrot" in desk.enter("give carot")
    assert desk.enter("hoe 99 99").startswith("refused")
    assert "player" in desk.enter(":state playr")
    assert desk.enter(":state player.level") == '"sandbox"'
    assert desk.summary == before


def test_without_debug_there_is_no_console_viewer_or_reloading(pack):
    desk = Desk(pack, debug=False)
    desk.tap("grave", "f1")
    desk.save(pack / "pack.toml", "broken")
    assert (desk.screen.panel, desk.viewer.page, desk.banner.lines) == (None, None, [])


def test_the_viewer_follows_the_state_and_lists_every_chain():
    desk = Desk()
    desk.tap("f1", "grave")
    desk.enter("give wood 7")
    desk.run(0.75)
    assert " wood = 7" in dict(desk.viewer.rows)
    desk.tap("f1")
    desk.run(0.25)
    named = {text.partition(":")[0] for text, _ in desk.viewer.rows}
    assert named >= set(desk.playthrough.game.pack.chains)
    assert desk.draw().interface


def test_changed_rules_begin_a_segment_and_a_log_and_broken_ones_are_only_shown(pack, tmp_path):
    desk = Desk(pack, tmp_path / "log.jsonl", keep=True)
    desk.tap("grave")
    desk.enter("hoe 11 10")
    first, slot = desk.playthrough, desk.playthrough.saver.slot
    desk.save(pack / "pack.toml", 'extend = "classic"\n[crops.carrot]\nyeild = 9\n')
    assert desk.playthrough is first
    assert "pack.toml:3" in desk.banner.lines[1]
    desk.save(pack / "pack.toml", 'extend = "classic"\n[items.carrot]\nrestore = 19\n')
    assert desk.banner.lines[0] == "Reloaded pack.toml"
    assert points(desk.playthrough.game.pack.items["carrot"].restore) == 19
    desk.enter("water 11 10")
    summary = desk.summary
    desk.close()
    assert summary["plots"][0]["moisture"] > 0
    assert len(list(slot.glob("journal-*"))) == 2
    assert load_slot(slot, PackChoice(str(pack))).timeline.game.digest() == summary["digest"]
    assert Log.open(tmp_path / "log-2.jsonl").header.snapshot
    assert replayed(tmp_path / "log-2.jsonl").digest() == summary["digest"]


def test_changed_wording_shows_at_once_and_leaves_the_game_as_it_is(pack):
    desk, file = Desk(pack), pack / "locales/en/own.ftl"
    first = desk.playthrough
    desk.save(file, "item-wood = Timber\n")
    assert (desk.ctx.words.name("item", "wood"), desk.playthrough) == ("Timber", first)
    desk.save(file, "item-wood = Logs\nitem-carrot Root\n")
    assert desk.ctx.words.name("item", "wood") == "Timber"
    assert "own.ftl:2" in desk.banner.lines[1]


@pytest.mark.parametrize(
    "name", ["looks/sound.toml", "sound/tunes/a.toml", "sound/voices/en/a.WAV", "art/a.toml"]
)
def test_sound_is_read_again_only_for_its_own_files(pack, name):
    assert is_sound(pack / name) == ("sound" in name)


def test_esc_closes_the_history_of_a_dialogue_and_does_not_pause(launch):
    house = launch()
    house.begin("new_game")
    house.run(1)
    dialogue = house.panel
    house.tap("h")
    assert dialogue.history
    house.tap("escape")
    assert (house.panel, dialogue.history) == (dialogue, None)


def test_what_is_typed_with_the_console_shut_reaches_the_panel_in_front():
    desk, names = Desk(), []
    desk.screen.tell(NamingPanel(desk.ctx, Animal("hen", 1), names.append))
    desk.type("Peg")
    desk.tap("enter")
    assert names == ["Peg"]


def test_the_console_tells_the_scene_and_who_is_where():
    desk = Desk()
    desk.tap("grave")
    assert desk.enter(":scene") == "no dialogue is open"
    desk.enter("talk trader")
    desk.enter(":scene")
    assert any(row.startswith("dialogue trader, step") for row, _ in desk.console.rows)
    desk.enter(":actors")
    assert any(row.startswith("trader ") for row, _ in desk.console.rows)


def test_going_back_undoes_commands_but_not_the_save_that_was_left(tmp_path):
    desk = Desk(keep=True, record=tmp_path / "log.jsonl")
    gold, first = desk.summary["money"], desk.playthrough.saver.slot
    desk.tap("grave")
    for amount in (1, 10, 100):
        desk.enter(f"give_gold {amount}")
    desk.tap("grave")
    desk.run(1)
    desk.tap("grave")
    left = desk.playthrough.game.digest()
    assert desk.enter(":back 4") == "there are 3 commands to go back"
    desk.enter(":back")
    assert desk.summary["money"] == gold + 11
    assert desk.playthrough.saver.slot != first
    desk.enter(":back")
    assert desk.summary["money"] == gold + 1
    desk.enter(":restart")
    assert (desk.summary["money"], desk.playthrough.world.tick) == (gold, 0)
    desk.close()
    assert load_slot(first, PackChoice()).timeline.game.digest() == left
    assert replayed(tmp_path / "log.jsonl").digest() == left


def test_a_game_that_cannot_be_saved_does_not_go_back(monkeypatch):
    desk = Desk(keep=True)
    desk.tap("grave")
    desk.enter("give_gold 1")
    game = desk.playthrough
    with monkeypatch.context() as full_disk:
        full_disk.setattr(game.saver, "save", lambda: False)
        assert "has not gone back" in desk.enter(":back")
    assert desk.playthrough is game
    desk.close()


def test_a_note_keeps_its_depths_and_an_option_is_not_broken(stage):
    canvas = Proof(stage.ctx)
    depths = [next(wrapped(canvas, (" " * n + "a", None), 200))[0] for n in (0, 2, 4)]
    assert depths == sorted(set(depths))
    assert wrap("run with --repair", 12, len) == ["run with", "--repair"]
