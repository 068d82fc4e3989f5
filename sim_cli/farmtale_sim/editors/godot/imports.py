"""The `.import` file beside each image, which says what else Godot knows the image by."""

import re
from contextlib import suppress
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files
from farmtale_sim.editors.files import decode, locate, read_bytes

_ALIAS = re.compile(r'"(uid://[^"\n]+|res://[^"\n]+\.ctex)"')


def images_by_alias(root: Path) -> dict[str, Path]:
    """By its uid, and by the path of each copy that Godot made of it.

    This is a last resort, so what cannot be read is passed over. Its image then counts as missing.
    """
    found: dict[str, Path] = {}
    for file in find_files(root, "**/*.import", stay_inside=True, strict=False):
        with suppress(BadInput):
            own, image = (locate(name, file.parent, None) for name in (file.name, file.stem))
            if all(it.is_relative_to(root.resolve()) for it in (own, image)):
                found |= dict.fromkeys(_ALIAS.findall(decode(read_bytes(own), own)), image)
    return found
