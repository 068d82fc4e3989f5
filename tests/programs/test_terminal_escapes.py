"""Control characters from a stranger's pack, log or scene reach the terminal only as text."""

import json
import re
import shlex
import sys
import tomllib

import click
import pytest

from tests.programs.walking import COMMANDS, put, run, takes_path

ESCAPES = "\x1b]0;title\x07\x9b2J\r"
SPELT = r"\u001b]0;title\u0007\u009b2J"
QUOTED = json.dumps(ESCAPES)
any_name = pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file name")


def shown(line, **options):
    """As a terminal would get it, less the program's own colours."""
    result = run(line, color=True, env={"FORCE_COLOR": "1"}, **options)
    text = re.sub(r"\x1b\[[\d;]*m", "", result.output_bytes.decode().replace("\r\n", "\n"))
    assert not re.search(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", text)
    return text


def _reads_files(command):
    return any(it.name == "pack" or takes_path(it) for it in command.params)


@pytest.mark.parametrize("name", [name for name, it in COMMANDS.items() if _reads_files(it)])
def test_every_command_spells_out_what_it_complains_of(name):
    put("theirs/pack.toml", f'extend = "classic"\n[items.{QUOTED}]\nkind = 1')
    words = name.split()
    for it in COMMANDS[name].params:
        text = {"language": "ja", "new": "a"}.get(it.name, "a=1")
        value = f"{ESCAPES}.jsonl" if takes_path(it) else "1" if it.type is click.INT else text
        if it.name == "pack":
            words += ["--pack", "theirs"]
        elif isinstance(it, click.Argument) and (it.required or takes_path(it)):
            words += [value] * max(it.nargs, 1)
        elif it.required or it.name == "b":
            words += [it.opts[0], value]
    if name == "pack schema":  # it reads no rule of the pack, so finds no fault there
        words += ["--set", f"{ESCAPES}.a=1"]
    said = shown(shlex.join(words))
    assert "]0;title" in said


@any_name
def test_a_log_that_passes_is_named_in_text_beside_the_programs_own_colour():
    put(f"logs/{ESCAPES}.jsonl", '{"farmtale": 1}\n{"expect": {"year": 1}}')
    assert SPELT in shown("replay logs")
    assert run("replay logs", color=True).stdout.startswith("\x1b[32mok")


@any_name
def test_a_studys_page_and_the_consoles_words_stay_text():
    put(f"{ESCAPES}/pack.toml", 'extend = "classic"')
    put(f"{ESCAPES}/locales/en/a.ftl", f"level-sandbox = {ESCAPES}")
    pack = shlex.quote(ESCAPES)
    assert SPELT in shown(f"crops --days 1 --pack {pack}")
    assert SPELT in shown(f"console --scenario sandbox --pack {pack}", input="")


def test_a_scenes_names_stay_text():
    put("a.tscn", f'[gd_scene format=3]\n\n[node name="A" type={QUOTED}]\n')
    assert SPELT in shown("scene dump a.tscn")


def test_a_pack_that_is_shown_still_reads_as_the_same_toml():
    put("theirs/pack.toml", 'extend = "classic"\ndialogues.grocer.steps = [{say = "a\\u009bb"}]')
    assert tomllib.loads(shown("pack show theirs"))["dialogues"]["grocer"]["steps"] == [
        {"say": "a\x9bb"}
    ]
