"""The manual says what the product does."""

import inspect
import re
import runpy
import shlex

import click
import pytest

from farmtale_client.__main__ import main as game
from farmtale_sim.bots.loading import BUILT_IN, SETTINGS
from farmtale_sim.cli.program import program
from tests.manual import BLOCK, PAGES, ROOT, follow, name_of

PROGRAMS = {"farmtale": game, "farmtale-sim": program}
every_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def code_spans(page):
    """The commands that stand within a sentence, each as its words."""
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    spans = re.findall(r"`([^`]+)`", prose)
    return [shlex.split(it) for it in spans if re.match(r"(farmtale(-sim)?|pytest)\s", it)]


@pytest.mark.slow
@every_page
def test_the_examples_do_what_the_page_says(page, tmp_path):
    follow(page, tmp_path)


@pytest.mark.slow
def test_the_released_tutorial_can_still_be_followed(tmp_path):
    follow(ROOT / "tests/fixtures/format-1/tutorial.md", tmp_path)


@pytest.mark.slow
def test_an_example_that_cannot_start_the_game_fails(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```sh\nfarmtale --scenario nowhere\n```\n")
    with pytest.raises(AssertionError, match="unknown scenario"):
        follow(page, tmp_path)


@every_page
def test_commands_within_a_sentence_name_what_exists(page):
    for name, *words in code_spans(page):
        if name == "pytest":
            assert (ROOT / words[-1]).exists()
            continue
        command = PROGRAMS[name]
        while words and isinstance(command, click.Group):
            command = command.get_command(click.Context(command), words.pop(0))
        options = {spelling for option in command.params for spelling in option.opts}
        assert {word for word in words if word.startswith("--")} <= options


@pytest.mark.slow
def test_the_reference_pages_are_current():
    pages = runpy.run_path(ROOT / "docs/reference/remake.py")["pages"]()
    stale = [it.name for it, text in pages.items() if it.read_text(encoding="utf-8") != text]
    assert not stale, "run python docs/reference/remake.py"


def test_the_reference_explains_every_setting_of_a_bot():
    taken = {name for it in BUILT_IN.values() for name in inspect.signature(it).parameters}
    assert taken == {"seed", *SETTINGS}


@every_page
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, heading in links:
        target = page.parent / name if name else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in titles
            ]
