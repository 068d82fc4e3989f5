"""Dialogues written as scripts: their grammar, their words, pools and scenes in the world."""

from itertools import pairwise

import pytest

from farmtale_core import BadInput, Game
from farmtale_core.api.story import dialogue
from farmtale_core.storage.packs import read_pack
from farmtale_presentation.words import Words
from tests.core.play import only, play, reloaded, see

RULES = 'extend = "classic"\n[people.trader]\ndialogue = "main"\n[flags]\nmet = ""\n'


def source(tmp_path, script, encode=str.encode):
    (tmp_path / "story").mkdir(exist_ok=True)
    (tmp_path / "pack.toml").write_text(RULES)
    (tmp_path / "story" / "talk.script").write_bytes(encode(script))
    return read_pack(tmp_path)


class Talking:
    def __init__(self, source, language="en"):
        self.words = Words(source.folders, language)
        self.game = Game.new(source.build(), "sandbox", debug=True)

    def hear(self, *choices):
        events, choices = play(self.game, "talk trader"), list(choices)
        while self.game.state.scene:
            self.game = reloaded(self.game)
            asked = dialogue.options(self.game.world)
            events += play(self.game, f"choose {choices.pop(0)}" if asked else "next")
        return [self.words.say(it.line) for it in only("line_shown", events)]


SCENE = """languages en zh-CN
# A comment.
== main
trader happy: Hello: "you" { and } all.
| 你好。
if { flag = "met" }
    trader: Again?
    -> end
? trader: Buying?
| 买吗？
* Yes
| 买
    alf: One, please.
    { set_flag = "met" }
* Go away if { gold = { at_least = 50 } }
    : He goes.
    -> other
* Never if { gold = { at_most = 1 } }
trader: Bye.

== other card
: Later.
"""


def test_a_script_plays_as_it_reads(tmp_path):
    talking, hello = Talking(source(tmp_path, SCENE)), 'Hello: "you" { and } all.'
    assert talking.hear(1) == [hello, "Buying?", "He goes.", "Later."]
    assert talking.hear(0) == [hello, "Buying?", "One, please.", "Bye."]
    assert talking.hear() == [hello, "Again?"]


def test_each_language_has_its_own_words_or_else_the_first(tmp_path):
    assert Talking(source(tmp_path, SCENE), "zh-CN").hear(1)[:3] == ["你好。", "买吗？", "He goes."]


def test_a_block_keeps_its_name_when_others_are_written_above_it(tmp_path):
    before = source(tmp_path, SCENE).data["dialogues"]
    edited = SCENE.replace("== main\n", "== main\nif { stage = 1 }\n    : A.\n    : B.\n")
    after = source(tmp_path, edited).data["dialogues"]
    assert all(after[name] == it for name, it in before.items() if name != "main")


def test_a_fluent_file_can_reword_a_line(tmp_path):
    key = source(tmp_path, SCENE).data["dialogues"]["other"]["steps"][0]["say"]
    (tmp_path / "locales" / "en").mkdir(parents=True)
    (tmp_path / "locales" / "en" / "mine.ftl").write_text(f"{key} = Much later.")
    assert Talking(source(tmp_path, SCENE)).hear(1)[-1] == "Much later."


@pytest.mark.parametrize(
    "saved",
    [
        lambda it: it.encode("utf-8-sig"),
        lambda it: it.replace("trader happy", "trader\xa0happy").replace("* Y", "*\xa0Y").encode(),
        lambda it: it.replace("\n", "  \r\n\r\n").encode(),
        lambda it: it.replace("    ", "\t").replace("| ", "｜").replace("alf: ", "alf：").encode(),
    ],
)
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, saved):
    clean = source(tmp_path, SCENE).data["dialogues"]
    assert source(tmp_path, SCENE, saved).data["dialogues"] == clean


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("trader: Hi.", 1, "begins with a heading"),
        ("== main\nHello there, you", 2, "expected `WHO: words`"),
        ("== main\n\ntrder: Hi.", 3, "'trader'"),
        ("== main\ntrader: Hi.\n    trader: Ho.", 3, "indented under"),
        ("== main\n* Yes", 2, "follows a question"),
        ('== main\n{ ask = "a", options = 1 }\n* Yes', 3, "follows a question"),
        ("== main\n? trader: Well?", 2, "at least one option"),
        ("== main\nif { flag = met }\n  trader: Hi.", 2, "not valid TOML"),
        ('== main\ndo\n  : A.\n  { set_flag = "mett" }', 4, "'met'"),
        ("== main\ntrader: Hi.\n| 你好", 2, "more translations"),
        ('== main\ndo\n  if { flag = "met" }\n    -> main\n  : A.', 4, "must also end with"),
        ("== main\n: A.\n== main\n: B.", 3, "already a dialogue"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, script, line, cause):
    with pytest.raises(BadInput) as raised:
        source(tmp_path, script).build()
    problem = raised.value.problems[0]
    assert (problem.file.endswith("talk.script"), problem.line) == (True, line)
    assert cause in problem.cause


def test_a_mistake_in_a_block_names_no_id_that_the_author_did_not_write(tmp_path):
    with pytest.raises(BadInput, match=r"\.script:4: give: unknown item 'aple'"):
        source(tmp_path, '== main\ndo\n    : A.\n    { give = "aple" }\n').build()


def test_questions_that_are_written_alike_keep_their_own_options(tmp_path):
    ask = '{ ask = "well", options = [] }'
    data = source(tmp_path, f"== main\n{ask}\n* Yes\n* No\n{ask}\n* Maybe").data
    assert [len(it["options"]) for it in data["dialogues"]["main"]["steps"]] == [2, 1]


POOL = """== main pool
trader: One.
trader: Two.
do
    trader: Three.
    alf: Quite.
if { flag = "met" }
    trader: Four.
if { lately = "plot_made" }
    trader: Digging?
"""


def test_a_pool_repeats_nothing_until_all_that_fit_are_spent_and_never_twice_running(tmp_path):
    talking = Talking(source(tmp_path, POOL))
    heard = [talking.hear()[0] for _ in range(30)]
    assert sorted(heard[:3]) == ["One.", "Three.", "Two."]
    assert all(a != b for a, b in pairwise(heard))
    play(talking.game, "set_flag met")
    assert "Four." in [talking.hear()[0] for _ in range(3)]


def test_a_pool_says_its_news_first_and_only_once(tmp_path):
    talking = Talking(source(tmp_path, POOL))
    play(talking.game, "hoe 11 10")
    heard = [talking.hear()[0] for _ in range(4)]
    assert (heard[0], heard.count("Digging?")) == ("Digging?", 1)


def test_a_scene_in_the_world_is_saved_with_its_figures_and_moves_nobody(tmp_path):
    script = """== main
{ place = "alf", at = { level = "town", x = 20, y = 12 }, facing = "left" }
{ place = "smith", at = { level = "town", x = 24, y = 12 } }
{ walk = "smith", to = { level = "town", x = 21, y = 12 } }
{ turn = "alf", facing = "right" }
{ react = "alf", with = "surprise" }
smith: Mm.
{ dismiss = "smith" }
alf: Oh.
"""
    game = Talking(source(tmp_path, script)).game
    assert only("reacted", play(game, "talk trader"))
    figures = reloaded(game).state.scene.figures
    assert {n: (it.tile, it.facing) for n, it in figures.items()} == {
        "alf": ((20, 12), "right"),
        "smith": ((21, 12), "left"),
    }
    play(game, "next")
    assert list(game.state.scene.figures) == ["alf"]
    play(game, "next")
    assert see(game, "level", "tile") == ("sandbox", [10, 10])
