"""The files that point a TOML editor at the schemas. They are hidden, so no pack reads them."""

import json
from collections.abc import Sequence
from pathlib import Path

import tomli_w

from farmtale_core.storage.output import Output, marked_with
from farmtale_sim.reference.file_kinds import FILE_KINDS, RULES
from farmtale_sim.reference.json_schema import json_schema

CONFIG = Path(".taplo.toml")
MARK = "Farmtale: "
"""Near the start of each of these files."""


def schema_file(files: str = RULES) -> Path:
    return Path(".schemas", f"{files}.json")


def editor_files(needs: Sequence[str] = ()) -> dict[Path, str]:
    """By their paths within a pack."""
    rules = [
        {
            "include": list(kind.patterns),
            "exclude": [*kind.but_not, CONFIG.name],
            "schema": {"path": f"./{schema_file(name).as_posix()}"},
        }
        for name, kind in FILE_KINDS.items()
    ]
    heading = f"# {MARK}which schema fits which files. `pack schema --install` writes this.\n\n"
    schemas = {schema_file(it): schema_text(it, needs) for it in FILE_KINDS}
    return {CONFIG: heading + tomli_w.dumps({"rule": rules})} | schemas


def install_schemas(folder: Path, needs: Sequence[str], force: bool) -> list[Path]:
    """Earlier ones are replaced."""
    files = {folder / name: text for name, text in editor_files(needs).items()}
    with Output(force=force, ours=marked_with(MARK), within=folder) as output:
        for path, text in files.items():
            output.write(path, text)
    return list(files)


def schema_text(files: str, needs: Sequence[str]) -> str:
    return json.dumps(json_schema(files, needs), indent=1) + "\n"
