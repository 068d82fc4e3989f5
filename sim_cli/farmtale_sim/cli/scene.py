"""`farmtale-sim scene`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_sim.terminal.options import force_option, json_option, print_json, problem_data
from farmtale_sim.terminal.text import counted, value_text

FILE = click.Path(path_type=Path)
root_option = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The project's folder, which no reference may leave."
    " By default the nearest folder upward with a project.godot (res://) or a *.tiled-project."
    " A Tiled map with neither may use relative paths that stay within two folders above it.",
)


@click.group()
def scene() -> None:
    """Check, read and edit Godot scenes and Tiled maps."""


@scene.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=FILE)
@root_option
@json_option
def check(files: tuple[Path, ...], root: Path | None, as_json: bool) -> None:
    """Find faulty syntax and broken references. Exits 1 if there are any."""
    from farmtale_sim.editors import dumps

    for file in files:
        with reporting(file):
            file.stat()
        dumps.kind_of(file)
    results, lines, total = [], [], 0
    for file in files:
        problems, missing = dumps.check(file, root)
        rows = list(map(problem_data, problems))
        results.append({"file": str(file), "ok": not rows, "problems": rows, "missing": missing})
        lines += [
            *map(str, problems),
            *(f"note: {file}: {it} is absent" for it in missing if not problems),
        ]
        total += len(problems)
    if as_json:
        print_json({"ok": not total, "results": results})
    else:
        verdict = f"{counted(len(files), 'file')}, {counted(total, 'problem')}"
        click.echo("\n".join([*lines, verdict]))
    raise click.exceptions.Exit(int(bool(total)))


@scene.command()
@click.argument("file", type=FILE)
@root_option
@json_option
def dump(file: Path, root: Path | None, as_json: bool) -> None:
    """List the nodes, tile layers and objects; with --json, every cell and property too."""
    from farmtale_sim.editors import dumps

    data = dumps.dump(file, root)
    for path in data.get("missing", ()):
        click.echo(f"note: {path} is absent; --root says where res:// is", err=True)
    if as_json:
        print_json(data)
    else:
        click.echo("\n".join(_outline(data)))


@scene.command("set", context_settings={"ignore_unknown_options": True})
@click.argument("file", type=FILE)
@click.argument("node")
@click.argument("key")
@click.argument("value")
@click.option("-o", "--out", type=FILE, required=True, help="Where to write; it may be FILE.")
@force_option
@json_option
def set_(
    file: Path, node: str, key: str, value: str, out: Path, force: bool, as_json: bool
) -> None:
    """Set one property in a Godot file, changing no other line.

    NODE is a path from the root, `.` for the root or a .tres file's resource, or the id of a
    sub-resource. VALUE is written as in the file: 3, true, '"text"', 'Vector2(8, 14)'.
    """
    from farmtale_sim.editors import dumps, godot

    if dumps.kind_of(file) != "godot":
        raise BadInput("scene set edits Godot files; Tiled maps are only read").at(file)
    document = godot.Document.load(file)
    try:
        parsed = godot.parse_value(value)
    except BadInput as error:
        raise error.at("VALUE") from None
    section = document.find(node) or document.find(godot.SubResource(node))
    if section is None and node == document["."].word("name"):
        section = document["."]
    if section is None and document.may_hold(node):
        project = godot.Project(file)
        if any(it.path == node for it in godot.instantiate(project).walk()):
            section = document.add_node(node, None)
    section = section or document[node]
    before = godot.text_of(section.properties[key]) if key in section.properties else None
    document.set(section, key, parsed)
    document.save(out, overwrite=force or out.resolve() == file.resolve())
    if as_json:
        print_json({"file": str(out), "before": before, "after": godot.text_of(parsed)})
    else:
        click.echo(f"wrote {out}")


def _outline(data: dict[str, Any]) -> Iterator[str]:
    def hidden(it: dict[str, Any]) -> str:
        return "" if it["visible"] else ", hidden"

    if "orientation" in data:
        size = "infinite" if data["infinite"] else "{}×{}".format(*data["size"])
        yield "{} map, {}, tiles of {}×{} px".format(data["orientation"], size, *data["tile_size"])
    if "resource" in data:
        yield f"resource {data['type']}"
    for key, value in data.get("resource", data.get("properties", {})).items():
        yield f"  {key} = {value_text(value)}"
    for it in data.get("tilesets", ()):
        yield f"tileset {it['name']}: from gid {it['first_gid']}"
    for it in data.get("nodes", ()):
        indent = "" if it["path"] == "." else "  " * (it["path"].count("/") + 1)
        place = ",".join(f"{n:g}" for n in it["position"]) if any(it.get("position", ())) else ""
        facts = [it["type"], it.get("instance"), place and f"at {place}"]
        yield f"{indent}{it['name']}: {', '.join(filter(None, facts))}{hidden(it)}"
    for it in data["layers"]:
        box = ", {2}×{3} from {0},{1}".format(*it["used_rect"]) if it["cells"] else ""
        yield f"layer {it['node_path']}: {counted(len(it['cells']), 'cell')}{box}{hidden(it)}"
    for it in data.get("objects", ()):
        label = f"{it['layer']}/{it['name'] or it['type'] or it['id']}"
        yield f"object {label}: {it['shape']} at {it['x']:g},{it['y']:g}{hidden(it)}"
    for it in data.get("connections", ()):
        yield "connection {signal} from {from} to {to}: {method}".format(**it)
