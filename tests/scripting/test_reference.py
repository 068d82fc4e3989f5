"""The manual's page on scripting leaves nothing out."""

import inspect
import re

import attrs
import pytest

from farmtale_core.api.packs import systems_for
from farmtale_core.api.scripting import Observation
from farmtale_sim.bots import bot, errands, survey
from tests.manual import ROOT

PAGE = (ROOT / "docs/programmers/scripting.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("module", [bot, errands, survey], ids=lambda it: it.__name__)
def test_the_reference_has_each_public_helper_with_its_parameters_and_no_other(module):
    section = PAGE.split(f"### `{module.__name__.rpartition('.')[2]}`\n")[1].split("\n#")[0]
    public = {
        name if inspect.isclass(it) else f"{name}({', '.join(inspect.signature(it).parameters)})"
        for name, it in vars(module).items()
        if callable(it) and not name.startswith("_") and it.__module__ == module.__name__
    }
    assert set(re.findall(r"^\| `([^`]+)`", section, re.MULTILINE)) == public


def test_every_field_of_an_observation_is_named():
    kinds = (Observation, *systems_for(()).sights)
    fields = {name for kind in kinds for name in attrs.fields_dict(kind)} - {"parts"}
    assert {name for name in fields if f"`{name}`" not in PAGE} == set()
