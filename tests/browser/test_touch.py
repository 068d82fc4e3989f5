"""A phone with no keyboard, held upright, and real touch events."""

from tests.browser.tab import Tab, new_profile

WIDTH, HEIGHT = 300, 620
"""The game lies on its side, so its top is along the phone's right edge."""


class Phone(Tab):
    def __init__(self, profile, url):
        super().__init__(profile, url)
        self._devtools = profile.new_cdp_session(self.page)

    def touch(self, *spots):
        """One finger lands on the first of these spots of the layout, and lifts at the last."""
        size = self.page.viewport_size
        unit = size["width"] * self.ask("app.ctx.viewport.scale / app.ctx.viewport.height")
        for index, (x, y) in enumerate(spots):
            point = {"x": size["width"] - y * unit, "y": x * unit}
            self._send("touchMove" if index else "touchStart", point)
        self._send("touchEnd")
        self.run(0.1)

    def _send(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def click(self, spot, button="left"):
        self.touch(spot)

    def push(self, label):
        self.touch(self.ask("{it.label: it.rect.centre for it in app.ctx.touch_buttons}")[label])

    def spot(self, x, y):
        return self.ask(f"app.shell.screen.view.camera.to_layout(({x}*16+8, {y}*16+8))")

    def take(self, slot):
        self.touch(self.ask(f"app.shell.screen.touched.targets()[{slot}].centre"))

    def dismiss(self):
        for _ in range(30):
            self.run(0.3)
            if not self.panel:
                return
            labels = self.ask("[it.label for it in app.ctx.touch_buttons]")
            self.push(next(it for it in ("Skip", "Go on", "Close", "Back") if it in labels))
        raise AssertionError(f"{self.panel} does not close")


def test_from_the_title_through_a_crop_cycle_by_touch_alone(browser, url):
    with new_profile(browser, (WIDTH, HEIGHT), has_touch=True, is_mobile=True) as profile:
        phone = Phone(profile, url)
        phone.frames_per_second = 4
        assert phone.ask("app.ctx.viewport.layout") == [0, 0, 558, 270]
        assert "Space" not in phone.said
        phone.begin_on_the_farm()
        phone.touch(phone.spot(21, 30))
        phone.run(3)
        assert phone.summary["tile"] == [21, 30]
        row = [(20, 28), (21, 28), (22, 28)]
        for slot in (0, 2, 1):  # the hoe, the seeds and the can
            phone.take(slot)
            phone.touch(*(phone.spot(*it) for it in row))
            phone.run(4)
        plots = phone.summary["plots"]
        assert [(it["x"], it["y"], it["crop"]) for it in plots] == [(*it, "carrot") for it in row]
        phone.do("for _ in range(125): app.shell.update(0.25)")  # 31 minutes, not drawn
        phone.touch(*(phone.spot(*it) for it in row))
        phone.run(6)
        assert [it["crop"] for it in phone.summary["plots"]] == [None] * 3
        assert phone.summary["items"]["carrot"] >= 3
        phone.push("Menu")
        phone.choose("pause-save")
        phone.until_said("Saved")
        phone.page.once("dialog", lambda it: it.accept(f"{it.default_value} 花"))
        phone.do("from farmtale_client.backend.current import backend")
        assert phone.ask("backend().ask_for_text('Name', 'Hen')") == "Hen 花"
        assert not phone.errors
