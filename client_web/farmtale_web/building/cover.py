"""What the page shows before the game runs: the title's landscape, an icon, and a few words."""

import json
from collections.abc import Sequence
from html import escape
from io import BytesIO
from pathlib import Path

from fluent.syntax import ast, parse
from PIL import Image

from farmtale_client.framework.context import Context
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame, Quad, as_array
from farmtale_client.paint.thumbnail import png_of
from farmtale_client.paint.viewport import LAYOUT, Viewport
from farmtale_client.screens.title_backdrop import TitleBackdrop
from farmtale_client.systems.table import SYSTEMS
from farmtale_presentation.languages import ENGLISH, OWN_LANGUAGES
from farmtale_web.building.bundles import Files
from farmtale_web.building.supplies import PACKAGE

ICON, APP_ICON_SIDE = "item.carrot", 192
MANIFEST = {
    "name": "Farmtale",
    "start_url": "../",
    "scope": "../",
    "display": "fullscreen",
    "orientation": "landscape",
    "background_color": "#2b1d38",
    "icons": [{"src": "app.png", "sizes": f"{APP_ICON_SIDE}x{APP_ICON_SIDE}", "type": "image/png"}],
}
"""For a phone's home screen. It lies one folder below the page."""


def cover_pictures(folders: Sequence[Path]) -> Files:
    """With the manifest, which names one of them."""
    ctx, quads = Context.load(SYSTEMS, folders, ENGLISH), list[Quad]()
    ctx.viewport = Viewport(*LAYOUT)
    canvas = Canvas(quads, ctx.atlas, ctx.lettering, 1)
    TitleBackdrop(ctx).draw(canvas)
    backdrop = png_of(Frame(standing=[as_array(quads)]), ctx.atlas.picture, ctx.viewport.layout)
    icon, logo = _picture_of(ctx.atlas, ICON), _picture_of(ctx.atlas, "title.logo")
    # The logo has a sheet of its own, which is fitted to the screen as the title's layout is.
    sheet = Image.new("RGBA", (LAYOUT[0] // 2, LAYOUT[1] // 2))
    sheet.paste(logo, ((sheet.width - logo.width) // 2, 5))
    return {
        "backdrop.png": backdrop,
        "logo.png": _png(sheet),
        "icon.png": _png(icon),
        "app.png": _png(icon.resize((APP_ICON_SIDE, APP_ICON_SIDE), Image.Resampling.NEAREST)),
        "manifest.json": json.dumps(MANIFEST).encode(),
    }


def _picture_of(atlas: Atlas, name: str) -> Image.Image:
    it = atlas[name]
    return Image.fromarray(atlas.picture[it.v : it.v + it.height, it.u : it.u + it.width])


def _png(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def cover_words() -> dict[str, str]:
    """Each `page-NAME` by its NAME, as HTML in every language. The style sheet shows one."""
    words: dict[str, str] = {}
    for language in OWN_LANGUAGES:
        file = PACKAGE / "locales" / language / "browser.ftl"
        for entry in parse(file.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Message) and entry.value and entry.id.name.startswith("page-"):
                parts = (it.value for it in entry.value.elements if isinstance(it, ast.TextElement))
                name, text = entry.id.name.removeprefix("page-"), escape("".join(parts))
                words[name] = words.get(name, "") + f'<span lang="{language}">{text}</span>'
    return words
