"""What the page shows before the game runs: the title's landscape, an icon, and a few words."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from fluent.syntax import ast, parse

from farmtale_client.backend.current import backend
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame, Quad, as_array
from farmtale_client.paint.thumbnail import png_of
from farmtale_client.paint.viewport import LAYOUT, Viewport
from farmtale_client.screens.title_backdrop import Backdrop
from farmtale_client.systems.table import SYSTEMS
from farmtale_presentation.languages import ENGLISH, OWN_LANGUAGES
from farmtale_web.building.bundles import Files
from farmtale_web.building.supplies import PACKAGE

ICON = "item.carrot"


def cover_pictures(folders: Sequence[Path]) -> Files:
    ctx, quads = Context.load(SYSTEMS, folders, ENGLISH), list[Quad]()
    ctx.viewport = Viewport(*LAYOUT)
    canvas = Canvas(quads, ctx.atlas, ctx.lettering, 1)
    Backdrop(ctx).draw(canvas)
    canvas.sprite("title.logo", LAYOUT[0] // 2 - ctx.atlas["title.logo"].width, 10, times=2)
    backdrop = png_of(Frame(standing=[as_array(quads)]), ctx.atlas.picture, ctx.viewport.layout)
    it = ctx.atlas[ICON]
    icon = ctx.atlas.picture[it.v : it.v + it.height, it.u : it.u + it.width]
    return {"backdrop.png": backdrop, "icon.png": backend().pictures.encode_png(icon)}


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
