"""The real site in real Chromium. Frames come only when a test asks, so time is the test's own."""

import json
import shutil
from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO
from textwrap import dedent
from threading import Thread

from PIL import Image
from playwright.sync_api import sync_playwright

from farmtale_web.building.serving import server_of
from tests.client.desktop import need

PATIENCE_MS = 180_000
SIZE = 480, 270  # software rendering is slow
OPTIONS = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
)
STEPPED = """
let waiting = [], now = 0;
window.requestAnimationFrame = (then) => waiting.push(then);
window.step = (frames, seconds) => {
  for (let frame = 0; frame < frames; frame++) {
    now += seconds * 1000;
    for (const then of waiting.splice(0)) then(now);
  }
};
"""
SILENT = "delete window.AudioContext;"
"""Sound starts a second Python."""
STAYS_ONLINE = "delete Navigator.prototype.serviceWorker;"
RUN_PYTHON = """(code) => {
  farmtale.python.globals.set("app", farmtale.app);
  return farmtale.python.runPython(code);
}"""


@contextmanager
def chromium():
    need("chromium", "npm")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OPTIONS)
        yield browser
        browser.close()


@contextmanager
def hosted(files):
    """Yields the address. Changing `files` publishes the site anew."""
    with server_of(files, 0) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


def new_profile(browser, size=SIZE, **options):
    """What tabs share: storage, caches and a service worker."""
    viewport = {"width": size[0], "height": size[1]}
    profile = browser.new_context(viewport=viewport, **{"locale": "en-GB"} | options)
    profile.set_default_timeout(PATIENCE_MS)
    return profile


class Tab:
    frames_per_second = 10

    def __init__(self, profile, url, *scripts, sound=False, offline=False):
        """`scripts` run before the page's own."""
        self.page, self.errors = profile.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        for script in (STEPPED, "" if sound else SILENT, "" if offline else STAYS_ONLINE, *scripts):
            self.page.add_init_script(f"{{{script}}}")
        self.page.goto(url)
        self.wait_until_loaded()

    def wait_until_loaded(self):
        self.until("document.getElementById('cover').className !== 'loading'")

    def reload(self):
        self.page.reload()
        self.wait_until_loaded()

    def until(self, expression):
        self.page.wait_for_function(expression, polling=100)

    @property
    def cover(self):
        """What the page says in place of the game. Empty while that runs."""
        cover = self.page.locator("#card")
        return " ".join(cover.inner_text().split()) if cover.is_visible() else ""

    @property
    def asks_before_closing(self):
        return not self.page.evaluate(
            "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        )

    def do(self, code):
        """Run Python in the page, where `app` is the game."""
        self.page.evaluate(RUN_PYTHON, f"{dedent(code)}\nNone")

    def ask(self, expression):
        return json.loads(self.page.evaluate(RUN_PYTHON, f"import json; json.dumps({expression})"))

    @property
    def summary(self):
        return self.ask("app.shell.playthrough.game.summary()")

    @property
    def digest(self):
        return self.ask("app.shell.playthrough.game.digest()")

    @property
    def panel(self):
        return self.ask("type(app.shell.screen.panel).__name__").replace("NoneType", "")

    def run(self, seconds):
        frames = max(1, round(seconds * self.frames_per_second))
        self.page.evaluate(f"step({frames}, {seconds / frames})")
        assert not self.cover, self.errors

    def tap(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hold(self, key, seconds):
        self.page.keyboard.down(key)
        self.run(seconds)
        self.page.keyboard.up(key)

    def click(self, spot, button="left"):
        """At a spot in layout units."""
        share = self.ask("app.ctx.viewport.scale / app.ctx.viewport.width")
        scale = share * self.page.viewport_size["width"]
        self.page.mouse.click(spot[0] * scale, spot[1] * scale, button=button)

    def click_tile(self, x, y):
        self.click(self.ask(f"app.shell.screen.view.camera.to_layout(({x}*16+8, {y}*16+8))"))

    def drop(self, *files):
        """As the system hands the browser files that are dragged over its window."""
        tools = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            tools.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 99, "data": data})

    def choose(self, *names):
        """Click these widgets of the menu in front, one after another."""
        for name in names:
            rects = self.ask("{it.name: it.rect for it in app.shell.screen.panel.widgets()}")
            x, y, width, height = rects[name]
            self.click((x + width - 6, y + height / 2))

    def begin_on_the_farm(self):
        """That of `classic`, which is offered second."""
        self.choose("title-new", "new-pack", "new-skip", "new-begin")
        self.dismiss()

    @property
    def said(self):
        """Every line of text in the next frame."""
        self.do("app.ctx.lettering._drawn.clear()")
        self.run(0)
        return " ".join(self.ask("[text for text, _ in app.ctx.lettering._drawn]"))

    def until_said(self, text):
        for _ in range(200):
            if text in (said := self.said):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"{text!r} is not in {said!r}")

    def dismiss(self):
        """Skip and close whatever is in front."""
        for _ in range(30):
            self.run(0.3)
            if not self.panel:
                return
            self.tap("k", "Backspace")
        raise AssertionError(f"{self.panel} does not close")

    def picture(self):
        """The canvas, just after a frame in which no time passes."""
        address = self.page.evaluate("step(1, 0), document.getElementById('game').toDataURL()")
        return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")
