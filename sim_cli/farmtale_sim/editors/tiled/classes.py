"""The classes of a Tiled project. A map leaves out each property that has its class's default."""

from pathlib import Path

from farmtale_sim.editors.files import read_bytes
from farmtale_sim.editors.tiled.model import Properties
from farmtale_sim.editors.tiled.records import read_record


def class_defaults(project: Path | None) -> dict[str, Properties]:
    """By class."""
    if not project or not read_bytes(project).strip():
        return {}
    return {
        kind.text("name"): {
            it.text("name"): it.fields.get("value", "") for it in kind.each("members")
        }
        for kind in read_record(project, "project").each("propertyTypes")
    }
