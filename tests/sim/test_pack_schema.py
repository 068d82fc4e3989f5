"""`pack schema` accepts what the game accepts, refuses typos, and describes every key."""

import json
import re
import tomllib
from functools import cache

import pytest
from jsonschema import Draft4Validator

from farmtale_core import BadInput, load_pack
from farmtale_core.storage.packs import BUNDLED, bundled_packs, files_in
from farmtale_sim.reference.file_kinds import FILE_KINDS
from farmtale_sim.reference.json_schema import json_schema

pytestmark = pytest.mark.slow


@cache
def validator(files="rules"):
    Draft4Validator.check_schema(schema := json_schema(files))
    return Draft4Validator(schema)


def faults(text, files="rules"):
    return [it.message for it in validator(files).iter_errors(tomllib.loads(text))]


def properties(schema):
    """Every key, at any depth."""
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
        inner = [*schema.get("properties", {}).values(), *schema.get("definitions", {}).values()]
        inner += [*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")]
        for it in inner:
            yield from properties(it)


@pytest.mark.parametrize("name", bundled_packs())
def test_every_bundled_file_fits_the_schema_of_its_kind(name):
    folder, kinds = BUNDLED / name, {}
    for files, kind in FILE_KINDS.items():
        others = {it for pattern in kind.but_not for it in files_in(folder, pattern)}
        for file in {it for pattern in kind.patterns for it in files_in(folder, pattern)} - others:
            assert kinds.setdefault(file, files) == files
            assert faults(file.read_text(encoding="utf-8"), files) == [], file
    assert kinds.keys() == {*folder.rglob("*.toml")}


@pytest.mark.parametrize("files", FILE_KINDS)
def test_every_key_has_a_description(files):
    keys = list(properties(json_schema(files)))
    assert len(keys) > 8
    assert [name for name, it in keys if not re.match(r"(?! Default)\S.*", it["description"])] == []


def test_a_key_gives_its_default_as_a_file_would_write_it():
    tables = json_schema()["properties"]
    assert tables["herd"]["properties"]["out_at"]["default"] == "08:00"
    assert tables["reach"]["properties"]["machine"]["default"] == 2
    power = tables["fishes"]["additionalProperties"]["properties"]["power"]
    assert power["description"].endswith("Default: `100`.")


@pytest.mark.parametrize(
    "text",
    [
        "items.carrot.price = 9",
        'name = "Mine"\nremove = ["chains.ran_to_exhaustion"]',
        "scenarios.farm.start.x = 24",
        "actions.sow.energy = 0.25",
        'add."levels.sandbox.objects" = [{ brush = true, x = 1, y = 1 }]',
        "add.levels.sandbox.objects = [{ brush = true, x = 1, y = 1 }]",
        'chains.a = { when = [{ not = { any = [{ time = "7:00" }] } }], steps = [] }',
    ],
)
def test_an_overlay_that_loads_is_valid(text, tmp_path):
    (tmp_path / "pack.toml").write_text(text := f'extend = ["classic"]\n{text}')
    load_pack(tmp_path)
    assert faults(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "itmes.carrot.price = 9",
        "items.carrot.prise = 9",
        'items.carrot.price = "9"',
        "items.carrot.price = 9.0",
        "items.carrot.price = -1",
        'items.carrot.kind = "fod"',
        'items.hoe.modifiers = [{ stat = "hoe_enrgy", plus = 1 }]',
        'crops.carrot.seasons = ["autumn"]',
        "actions.hoeing.busy_ticks = 1",
        'calendar.wake_at = "7am"',
        "version = 1",
        "scenarios.farm.items = [{ count = 2 }]",
        'dialogues.trader.steps = [{ say = "a", woh = "trader" }]',
        'chains.a = { when = [{ not = { flagg = "arrived" } }], steps = [] }',
        'add."levels.sandbox.objcts" = []',
        'add."levels.sandbox.objects" = [{ brush = 1, x = 1, y = 1 }]',
    ],
)
def test_a_slip_that_the_game_refuses_is_invalid(text, tmp_path):
    (tmp_path / "pack.toml").write_text(text := f'extend = "classic"\n{text}')
    with pytest.raises(BadInput):
        load_pack(tmp_path)
    assert faults(text)


def test_the_reference_page_has_each_heading_once(sim):
    page = sim("pack", "schema", "--markdown").stdout
    headings = re.findall(r"^#+ .*", page, re.MULTILINE)
    assert len(headings) == len(set(headings)) > 1


def test_the_command_prints_the_schema_of_any_kind_of_file(sim):
    assert json.loads(sim("pack", "schema").stdout) == json_schema()
    assert "lights" in json.loads(sim("pack", "schema", "--for", "looks").stdout)["properties"]
    assert "did you mean 'looks'" in sim("pack", "schema", "--for", "loks").stderr


def test_a_new_pack_points_editors_at_a_schema_that_it_fits(sim, tmp_path):
    sim("pack", "new", tmp_path)
    text = (tmp_path / "pack.toml").read_text(encoding="utf-8")
    schema = json.loads((tmp_path / text.splitlines()[0].removeprefix("#:schema ")).read_text())
    assert Draft4Validator(schema).is_valid(tomllib.loads(text))
    assert (tmp_path / ".taplo.toml").is_file()


def test_installed_schemas_are_renewed_but_a_users_own_settings_are_kept(sim, tmp_path):
    (tmp_path / "pack.toml").write_text('extend = "classic"')
    for _ in range(2):
        assert sim("pack", "schema", tmp_path, "--install").exit_code == 0
    for rule in tomllib.loads((tmp_path / ".taplo.toml").read_text())["rule"]:
        assert json.loads((tmp_path / rule["schema"]["path"]).read_text())["type"] == "object"
    assert load_pack(tmp_path).items == load_pack().items
    (tmp_path / ".taplo.toml").write_text("[formatting]")
    assert "already exists" in sim("pack", "schema", tmp_path, "--install").stderr
