"""Keys go by their place and are named after a US keyboard's; hints show the player's letters."""

from collections.abc import Mapping

from pyglet.window import key

from farmtale_client.control.rebinding import by_place, changes_in
from farmtale_client.framework.context import Context
from farmtale_client.gl.platforms.base import Key
from farmtale_client.paint.key_caps import key_cap

_AS_DIGITS = dict(zip(b"!@#$%^&*(~", b"123456789`", strict=True))
"""Settings that go by the letter have these characters as the US keys that they are typed on."""


def name_of(symbol: int) -> str:
    # pyglet has two names for this key.
    return "grave" if symbol == key.GRAVE else key.symbol_string(symbol).lower().lstrip("_")


def use_layout(ctx: Context, keys: Mapping[str, Key]) -> None:
    labels = ((name_of(ord(place)), key_cap(place, it.letter)) for place, it in keys.items())
    ctx.inputs.letters = {name: label for name, label in labels if label}
    if (settings := ctx.settings).bindings and not settings.keys_by_place:
        places = {
            name_of(_AS_DIGITS.get(it.symbol, it.symbol)): name_of(ord(place))
            for place, it in keys.items()
            if it.symbol
        }
        settings.bindings = changes_in(by_place(ctx.inputs.bindings, places))
        settings.keys_by_place = True
        ctx.apply_settings()
