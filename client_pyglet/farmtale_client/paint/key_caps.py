"""What a hint shows for a key, in the player's layout."""

import unicodedata

from farmtale_client.paint.typeface import OWN_FACE


def key_cap(place: str, letter: str) -> str:
    """Empty where the key's usual name serves.

    French keys show their digits too, and Thai or Hebrew ones, which the font lacks, US letters.
    """
    if place.isdigit() or letter == place == "`":
        return ""
    capital = letter.upper() if len(letter.upper()) == 1 else letter
    unaccented = unicodedata.normalize("NFD", capital)[:1]
    drawable = (
        it for it in (capital, unaccented) if len(it) == 1 and it.strip() and OWN_FACE.has_glyph(it)
    )
    return next(drawable, place.upper())
