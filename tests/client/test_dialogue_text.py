"""Every line can be read whole, in both languages and at every text size."""

from itertools import combinations

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.pages import pages_of
from farmtale_client.paint.typeface import OWN_FACE
from farmtale_core.pack.staging import Ask, Say
from farmtale_core.storage.logs import PackChoice
from tests.client.theatre import Theatre

KEYS = ("H", "T", "K")
MOST_PAGES = 100
LONG = (
    "The gulls came back at last, and nobody had told them. 海鸥终于回来了，可是谁也没告诉它们。"
    * 4
)


def classic_lines():
    """Each line of the classic pack as a step, in its own style."""
    for dialogue in PackChoice().source().build().dialogues.values():
        for step in dialogue.steps:
            who = {"who": step.who} if isinstance(step, Say | Ask) and step.who else {}
            if isinstance(step, Say):
                yield {"say": step.say, "style": str(step.style or dialogue.style), **who}
            elif isinstance(step, Ask):
                yield {"ask": step.ask, "options": [{"text": o.text} for o in step.options], **who}


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def read_through(theatre, steps):
    """Checks each page as it is drawn, and that no letter of any line was left out."""
    ctx, whole = theatre.ctx, theatre.ctx.viewport.layout
    for index, step in enumerate(steps):
        key = step.get("say") or step["ask"]
        unread = "".join(ctx.words.say(key).split())
        pages = 0
        while (scene := theatre.playthrough.game.state.scene) and scene.showing.step == index:
            pages += 1
            assert pages <= MOST_PAGES, f"no press goes on from {key}"
            theatre.press(Action.ACCEPT)
            sketch = theatre.look()
            frames = (
                [rect for _, rect, _ in sketch.of("ui.")] if sketch.of("ui.bubble") else [whole]
            )
            for words, rect in sketch.texts:
                corners = (rect.x, rect.y), (rect.right, rect.bottom)
                assert all(map(whole.holds, corners)), words
                assert any(all(map(frame.holds, corners)) for frame in frames), words
                if words not in KEYS:
                    unread = unread.removeprefix("".join(words.split()))
            for a, b in combinations(sketch.texts, 2):
                assert not overlap(a.rect, b.rect), (a.words, b.words)
            theatre.press(Action.SLOT_1 if theatre.panel.option_rects() else Action.ACCEPT)
        assert unread == "", key


@pytest.mark.parametrize("language", ["en", "zh-CN"])
@pytest.mark.parametrize("text_size", [100, 150])
def test_every_line_of_the_classic_pack_is_read_whole(language, text_size):
    steps = list(classic_lines())
    theatre = Theatre(steps, language=language)
    theatre.ctx.settings.text_size = text_size
    assert all(theatre.ctx.words.find(step.get("say") or step["ask"]) for step in steps)
    read_through(theatre, steps)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
@pytest.mark.parametrize(
    ("size", "text_size"), [((480, 270), 125), ((1366, 768), 80), ((1000, 1300), 200)]
)
def test_a_long_line_of_every_kind_is_read_whole(language, size, text_size):
    steps = [
        {"say": LONG, "style": style, **who}
        for style in ("bubble", "box", "card")
        for who in ({}, {"who": "trader"})
    ]
    steps.append({"ask": LONG, "who": "alf", "options": [{"text": LONG[:80]}, {"text": "No"}]})
    theatre = Theatre(steps, language=language, size=size)
    theatre.ctx.settings.text_size = text_size
    read_through(theatre, steps)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("It rained all night on Mr. Gull.", " The roof held up very well indeed."),
        ("她说：“整整一夜都在下雨。”", "屋顶倒是撑住了没有漏。"),
        ("When the rain had stopped at last,", " we went out to look at the roof"),
    ],
)
def test_a_page_ends_with_a_sentence_or_else_a_clause(first, second):
    pages = pages_of(OWN_FACE, first + second, 27, OWN_FACE.measure(first, 27) * 1.4, 1)
    assert pages == ((first,), (second.strip(),))


@pytest.mark.parametrize("style", ["bubble", "box", "card"])
def test_a_minimised_window_lays_a_line_out_as_the_smallest_does(style):
    steps = [{"say": "Good morning.", "who": "trader"}]
    minimised, smallest = (Theatre(steps, style, size=size) for size in ((1, 1), (480, 270)))
    for theatre in (minimised, smallest):
        theatre.run(1)
    assert minimised.look().words == smallest.look().words
    assert "Good morning." in minimised.look().words


def test_pages_come_to_an_end_where_no_letter_fits():
    assert pages_of(OWN_FACE, "Go", 27, 0, 1) == (("G",), ("o",))
