"""All wording, from Fluent files and scripts. No rule reads it, so language cannot affect play."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from farmtale_core.api.data import clock_time
from farmtale_core.storage.files import read_text
from farmtale_core.storage.packs import script_files
from farmtale_presentation.languages import (
    ENGLISH,
    INTERFACE,
    find_fonts,
    find_locale_files,
    languages_of,
    locale_of,
    not_bundled,
    texts_by_language,
)


class Words:
    """What a language lacks is said in English, or else in any language that a mod has it in.

    Before English, `pt-BR` tries `pt`. What no language has shows as its key.
    """

    def __init__(self, folders: Sequence[Path], language: str) -> None:
        self.language, self.languages = language, languages_of(folders)
        self._remembered = lru_cache(maxsize=256)(self._format)
        """The screen asks for the same few lines on every frame."""
        kin = [it for it in dict.fromkeys(kin_of(language)) if it in self.languages]
        first = dict.fromkeys((*kin, ENGLISH))
        others = [it for it in self.languages if it not in first]
        self.order = [([INTERFACE, *folders], it) for it in first]
        """The folders and the language of each place where a text is looked for."""
        if mods := not_bundled(folders):
            self.order += [(mods, it) for it in others]
        self._sources = [_source(*it) for it in self.order]
        self.fonts = tuple(
            tuple(font for it in tags for font in find_fonts(folders, it))
            for tags in (kin, [it for it in self.languages if it not in kin])
        )
        """The files that this language brings, and then those that the others do."""

    @property
    def language_name(self) -> str:
        """Its own name for itself."""
        return self.find(f"language-{self.language}") or language_name(self.language)

    def find(self, key: str, **values: str | int) -> str | None:
        """`key` names a message or, as `message.attribute`, one of its attributes."""
        return self._remembered(key, **values)

    def _format(self, key: str, **values: str | int) -> str | None:
        name, _, attribute = key.partition(".")
        flawed = None  # as when a translation cites a message that it has not come to yet
        for bundle, lines in self._sources:
            if bundle.has_message(name):
                message = bundle.get_message(name)
                if pattern := message.attributes.get(attribute) if attribute else message.value:
                    text, errors = bundle.format_pattern(pattern, values)
                    if not errors:
                        return str(text)
                    flawed = flawed or str(text)
            elif key in lines:
                return lines[key]
        return flawed

    def say(self, key: str, **values: str | int) -> str:
        text = self.find(key, **values)
        return key if text is None else text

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

    def query(self, query: str) -> str:
        """An item's name, or a `#tag`'s."""
        return self.name("tag", query[1:]) if query.startswith("#") else self.name("item", query)

    def description(self, item: str) -> str:
        return self.find(f"item-{item}.description") or ""


def hour_and_minute(second: int) -> str:
    return clock_time(second)[:5]


def kin_of(language: str) -> tuple[str, str]:
    return language, language.partition("-")[0]


def language_name(language: str) -> str:
    name = (locale := locale_of(language)) and locale.display_name
    return name[0].upper() + name[1:] if name else language


def script_texts(folders: Sequence[Path], language: str) -> dict[str, str]:
    """The words of the packs' scripts. A Fluent message of the same key takes their place."""
    texts: dict[str, str] = {}
    for script in (texts_by_language(file) for it in folders for file in script_files(it)):
        for key in set().union(*script.values()):  # an overlay may rewrite a dialogue
            texts.pop(key, None)
        texts |= script.get(language, {})
    return texts


def _source(folders: Sequence[Path], language: str) -> tuple[FluentBundle, dict[str, str]]:
    """A language that Unicode's tables lack has the plurals of English."""
    bundle = FluentBundle([str(locale_of(language) or ENGLISH)], use_isolating=False)
    for file in find_locale_files(folders, language):
        bundle.add_resource(FluentResource(read_text(file)), allow_overrides=True)
    return bundle, script_texts(folders, language)
