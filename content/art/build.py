"""Rebuild the bundled packs' sprite sheets from their sources."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image

from art.contact import contact_sheet
from art.pixels import rgba
from art.sheet import draw, files_of, pack, sheet_names, stamped


def was_edited(sheet: str) -> bool:
    """Whether its picture or index is no longer as a build left it."""
    png, toml = files_of(sheet)
    if not (png.exists() and toml.exists()):
        return png.exists() or toml.exists()
    try:
        with Image.open(png) as image:
            pixels, index = image.convert("RGBA").tobytes(), toml.read_text(encoding="utf-8-sig")
    except (OSError, ValueError):
        return True
    return index != stamped(index.partition("\n")[2], pixels)


def build(sheet: str, contact: Path | None) -> None:
    entries = draw(sheet)
    picture, index = pack(entries)
    png, toml = files_of(sheet)
    png.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(rgba(picture)).save(png, optimize=True)
    toml.write_text(index, encoding="utf-8", newline="\n")
    if contact:
        contact.mkdir(parents=True, exist_ok=True)
        contact_sheet(entries).save(contact / f"{sheet}.png")
    print(f"{sheet}: {len(entries)} sprites, {picture.shape[1]}x{picture.shape[0]}")


def main() -> None:
    known = sheet_names()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=f"of: {', '.join(known)}")
    parser.add_argument("--contact", type=Path, metavar="DIR", help="also write contact sheets")
    parser.add_argument("--force", action="store_true", help="replace sheets edited by hand")
    arguments = parser.parse_args()
    if unknown := [sheet for sheet in arguments.sheets if sheet not in known]:
        parser.error(f"no sheet is called {unknown[0]}; there are {', '.join(known)}")
    edited = []
    for sheet in arguments.sheets or known:
        if was_edited(sheet) and not arguments.force:
            edited.append(sheet)
        else:
            build(sheet, arguments.contact)
    if edited:
        sys.exit(
            f"edited since the last build, and so left alone: {', '.join(edited)}. To keep a sheet,"
            " delete its module in content/art/sheets/; to rebuild it, pass --force."
        )


if __name__ == "__main__":
    main()
