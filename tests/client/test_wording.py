"""Both languages say everything, and lines break where their readers expect."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import farmtale_client
from farmtale_client.paint.typeface import OWN_FACE
from farmtale_client.paint.wrapping import wrap
from farmtale_client.panels.pause import CONTROLS
from farmtale_client.systems.table import SYSTEMS
from farmtale_core.rules.fitting import NoticeKind
from farmtale_core.schema.names import Season
from farmtale_core.systems.loading import systems_for
from farmtale_presentation.languages import INTERFACE, find_locale_files
from farmtale_presentation.words import Words

PREFIXES = (
    "hud|notice|bag|tip|shop|pause|title|menu|new|about|saves|settings|controls|tasks|reward|map"
    "|recovery|trouble|crash"
)


def keys(language):
    found = set()
    for file in find_locale_files([INTERFACE], language):
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                name = entry.id.name
                found |= {name, *(f"{name}.{part.id.name}" for part in entry.attributes)}
    return found


def test_both_languages_have_the_same_keys():
    assert keys("zh-CN") == keys("en")


def test_every_key_that_the_client_uses_is_there():
    files = Path(farmtale_client.__file__).parent.rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    used = set(re.findall(rf'"((?:{PREFIXES})-[a-z-]+)"', source))
    assert len(used) > 10
    used |= {f"refused-{reason}" for reason in systems_for(()).reasons} | {
        f"season-{it}" for it in Season
    }
    used |= {f"recovery-{kind}" for kind in NoticeKind}
    used |= {
        key for it in SYSTEMS.activity_screens for key in (it.title, *it.controls, *it.replay_help)
    }
    assert used | {*CONTROLS} <= keys("en")


def test_what_a_language_lacks_is_said_in_english(tmp_path):
    (tmp_path / "locales/en").mkdir(parents=True)
    (tmp_path / "locales/en/own.ftl").write_text("item-leek = Fine Leek", encoding="utf-8-sig")
    words = Words([tmp_path], "zh-CN")
    assert words.name("item", "leek") == "Fine Leek"
    assert words.name("item", "red_onion") == "Red onion"
    assert words.say("shop-buy-count", count=3) == "买 3 个"


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("a whole bed if you want", 11, ["a whole bed", "if you want"]),
        ("种子农具，要整张床。", 4, ["种子农", "具，要整", "张床。"]),
        ("他说“好”", 3, ["他说", "“好”"]),
        ("abcdefgh", 3, ["abc", "def", "gh"]),
        ("one\ntwo", 20, ["one", "two"]),
    ],
)
def test_wrapping(text, width, lines):
    assert wrap(text, width, len) == lines


@pytest.mark.parametrize("text", ["Don't ask how it all fits. " * 4, "别问我是怎么装下的。" * 6])
def test_lines_fit_in_the_real_font_and_lose_nothing(text):
    lines = OWN_FACE.lines_of(text, 27, 400)
    assert all(200 < OWN_FACE.measure(line, 27) <= 400 for line in lines[:-1])
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_quotation_marks_are_narrow_in_english_and_wide_in_chinese():
    assert OWN_FACE.measure("“Wet.”", 27) == OWN_FACE.measure('"Wet."', 27)
    assert OWN_FACE.measure("with “月饼”", 27) == OWN_FACE.measure('with "月饼"', 27)
    assert OWN_FACE.measure("“好”", 27) == 3 * OWN_FACE.measure("好", 27)
