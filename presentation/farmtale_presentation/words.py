"""All wording, from Fluent files and scripts. No rule reads it, so language cannot affect play."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

import farmtale_content
from farmtale_core.storage.files import read_text
from farmtale_core.storage.packs import script_files
from farmtale_core.storage.scripts import read_script
from farmtale_presentation.assets import find_locale_files

INTERFACE = Path(farmtale_content.__file__).parent


class Words:
    """What a language lacks is said in English; what English lacks shows as its key."""

    def __init__(self, folders: Sequence[Path], language: str) -> None:
        self._remembered = lru_cache(maxsize=256)(self._format)
        """The screen asks for the same few lines on every frame."""
        languages = dict.fromkeys((language, "en"))
        self._sources = [(_bundle(folders, it), script_texts(folders, it)) for it in languages]

    def find(self, key: str, **values: str | int) -> str | None:
        """`key` names a message or, as `message.attribute`, one of its attributes."""
        return self._remembered(key, **values)

    def _format(self, key: str, **values: str | int) -> str | None:
        name, _, attribute = key.partition(".")
        for bundle, lines in self._sources:
            if bundle.has_message(name):
                message = bundle.get_message(name)
                if pattern := message.attributes.get(attribute) if attribute else message.value:
                    return str(bundle.format_pattern(pattern, values)[0])
            elif key in lines:
                return lines[key]
        return None

    def say(self, key: str, **values: str | int) -> str:
        return self.find(key, **values) or key

    def name(self, kind: str, name: str) -> str:
        """What an item, speaker, level or shop is called."""
        return self.find(f"{kind}-{name}") or name.replace("_", " ").capitalize()

    def goods(self, item: str, made_of: str | None) -> str:
        """A made item is named for what it was made of, by `made-ITEM` if there is such a text."""
        name = self.name("item", item)
        if not made_of:
            return name
        source = self.name("item", made_of)
        return self.find(f"made-{item}", source=source) or self.say(
            "goods-made", source=source, item=name
        )

    def description(self, item: str) -> str:
        return self.find(f"item-{item}.description") or ""


def script_texts(folders: Sequence[Path], language: str) -> dict[str, str]:
    """The words of the packs' scripts. A Fluent message of the same key takes their place."""
    texts: dict[str, str] = {}
    for script in (read_script(file) for folder in folders for file in script_files(folder)):
        for key in set().union(*script.texts.values()):  # an overlay may rewrite a dialogue
            texts.pop(key, None)
        texts |= script.texts.get(language, {})
    return texts


def _bundle(folders: Sequence[Path], language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in find_locale_files([INTERFACE, *folders], language):
        bundle.add_resource(FluentResource(read_text(file)), allow_overrides=True)
    return bundle
