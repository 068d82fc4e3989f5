"""Languages that a pack adds, and that the window could not name or could not draw."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from fluent.syntax.serializer import serialize_pattern

from farmtale_core.api.data import Problem, noting
from farmtale_presentation.fonts import has_glyph, read_font
from farmtale_presentation.languages import INTERFACE, find_fonts, locale_of
from farmtale_sim.content.texts import Texts

_MOST_SHOWN = 8


def unnamed(texts: dict[str, Texts]) -> Iterator[Problem]:
    for language, entries in texts.items():
        if entries and not locale_of(language) and f"language-{language}" not in entries:
            cause = (
                f"{language!r} is no language that Unicode lists (Japanese is ja, not jp);"
                f" if it is meant, name it with the text `language-{language}`"
            )
            yield Problem(cause, file=str(next(iter(entries.values())).file))


def font_notes(
    texts: dict[str, Texts], folders: Sequence[Path], problems: list[Problem]
) -> Iterator[str]:
    """A font that cannot be read is added to the problems."""
    fonts = [read_font(None, 16)]
    for file in (it for language in texts for it in find_fonts(folders, language)):
        with noting(problems):
            fonts.append(read_font(file, 16))
    for language, entries in texts.items():
        added = (it for it in entries.values() if not it.folder.is_relative_to(INTERFACE))
        words = "".join(serialize_pattern(line) for it in added for line in it.lines.values())
        letters = sorted(it for it in set(words) if it.isalpha())
        if boxes := [it for it in letters if not any(has_glyph(font, it) for font in fonts)]:
            yield (
                f"no font has {len(boxes):,} of the letters of {language}, such as"
                f" {''.join(boxes[:_MOST_SHOWN])}; put one that does in locales/{language}/"
            )
