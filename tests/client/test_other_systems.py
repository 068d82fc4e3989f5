"""Windows and macOS, as far as pyglet's code for them shows without either."""

import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pytest

from farmtale_client.audio.clip import Clip
from farmtale_client.gl import display
from tests.client import other_systems
from tests.client.other_systems import pyglet, windows_window

from farmtale_client.gl.devices import Devices  # isort: skip

KEY_DOWN, KEY_UP, WAS_DOWN, EXTENDED = 0x100, 0x101, 1 << 30, 1 << 24
W_SCAN_CODE, W_KEY_CODE = 17, 13
CLIP = Clip("tone", bytes(44100), 1, 22050)


@pytest.fixture
def windows():
    with other_systems.windows() as libraries:
        platform = import_module("farmtale_client.gl.platforms.windows").Windows()
        yield SimpleNamespace(user32=libraries.user32, platform=platform)


@pytest.fixture
def macos():
    with other_systems.macos() as system:
        yield system


def opened(platform, screen):
    """The window that the game asks pyglet for."""
    fake = MagicMock()
    fake.display.get_display().get_default_screen.return_value = screen
    fake.window.Window = lambda width, height, *_, **__: MagicMock(width=width, height=height)
    with patch.multiple(display, pyglet=fake, this_platform=lambda: platform):
        return display.open_window()


@pytest.mark.parametrize(
    ("screen", "task_bar", "size"),
    [
        ((1920, 1080), 72, (1440, 810)),
        ((1366, 768), 40, (960, 540)),
        ((1600, 900), 60, (960, 540)),
        ((3840, 2160), 96, (2880, 1620)),
    ],
)
def test_on_windows_the_window_lies_in_the_work_area(windows, screen, task_bar, size):
    monitor = MagicMock(width=screen[0], height=screen[1])
    work = SimpleNamespace(left=0, top=0, right=screen[0], bottom=screen[1] - task_bar)
    monitor._get_monitor_info().rcWork = work
    window = opened(windows.platform, monitor)
    assert pyglet.options.dpi_scaling == "real"
    assert (window.width, window.height) == size
    x, y = window.set_location.call_args.args
    assert 0 < x < work.right - window.width
    assert 45 < y < work.bottom - window.height


def test_on_a_retina_screen_the_window_takes_whole_pixels_and_clears_the_dock(macos):
    screen = MagicMock(width=1440, height=900, get_scale=lambda: 2.0)
    screen.get_nsscreen().visibleFrame().size = SimpleNamespace(width=1440, height=790)
    window = opened(macos.platform, screen)
    assert (window.width, window.height) == (480 * 5 / 2, 270 * 5 / 2)


def test_on_windows_a_key_goes_by_its_place(windows):
    window, director = windows_window(), MagicMock()
    window.push_handlers(devices := Devices(window, director))
    windows.platform.report_keys_by_place(window)
    for message, repeated in ((KEY_DOWN, 0), (KEY_DOWN, WAS_DOWN), (KEY_UP, WAS_DOWN)):
        window.send(0, message, ord("Z"), W_SCAN_CODE << 16 | repeated)
    window.send(0, KEY_DOWN, 0x6F, 53 << 16 | EXTENDED)
    window.remove_handlers(devices)
    calls = [(name, *values) for name, values, _ in director.mock_calls]
    assert calls == [("press", "w"), ("release", "w"), ("press", "num_divide")]


def test_on_windows_a_russian_key_has_its_own_letter_and_had_the_latin_name(windows):
    def to_unicode(virtual, code, held, typed, *_):
        typed.value = "ц"
        return 1

    windows.user32.MapVirtualKeyW = lambda code, how: ord("W") * (code == W_SCAN_CODE)
    windows.user32.ToUnicode = to_unicode
    keys = windows.platform.keys(None)
    assert (keys["w"], keys["e"]) == (("ц", pyglet.window.key.W), ("", None))


def mac_key(macos, code, letter):
    director, view = MagicMock(), MagicMock()
    devices = Devices(None, director)
    view._window.dispatch_event = lambda name, *values: getattr(devices, name)(*values)
    event = MagicMock(keyCode=lambda: code, charactersIgnoringModifiers=lambda: letter)
    event.isARepeat.return_value = False
    macos.platform.report_keys_by_place(None)
    macos.view.keyDown_(view, event)
    macos.view.keyUp_(view, event)
    return [call.args[0] for call in director.mock_calls]


def test_on_macos_each_key_goes_by_its_place(macos):
    codes = vars(sys.modules["pyglet.libs.darwin.quartzkey"])
    names = {it: it for it in (*"abcdefghijklmnopqrstuvwxyz0123456789", "minus", "comma", "period")}
    names |= {"equals": "equal", "backquote": "grave", "quote": "apostrophe", "space": "space"}
    names |= {"leftbracket": "bracketleft", "rightbracket": "bracketright", "tab": "tab"}
    for theirs, ours in names.items():
        code = codes[f"QZ_{theirs.upper() if len(theirs) > 1 else theirs}"]
        assert mac_key(macos, code, "ж") == [ours, ours]


def test_on_macos_a_key_that_has_no_symbol_does_nothing(macos):
    assert mac_key(macos, 0x5D, "¥") == []


def test_on_macos_a_french_key_has_its_own_letter(macos):
    def translate(layout, code, *values):
        *_, count, typed = values
        typed[0], count._obj.value = ord("z"), code == W_KEY_CODE

    carbon = macos.carbon
    carbon.TISCopyCurrentKeyboardLayoutInputSource = carbon.CFDataGetBytePtr = lambda *_: 1
    carbon.TISGetInputSourceProperty, carbon.UCKeyTranslate = lambda *_: 1, translate
    keys = macos.platform.keys(None)
    assert (keys["w"], keys["e"]) == (("z", pyglet.window.key.Z), ("", None))


def test_on_macos_the_view_that_takes_text_allows_no_input_method(macos):
    view, array = MagicMock(), macos.cocoa.ObjCClass("NSArray")
    view.associate = lambda name, value: setattr(view, name, value)
    macos.cocoa.ObjCInstance.return_value, array.arrayWithObject_ = view, lambda it: [it]
    macos.view.initWithFrame_cocoaWindow_(view, None, None)
    macos.platform.adapt(SimpleNamespace(_nsview=view))
    (text_view,) = view.addSubview_.call_args.args
    roman = ["NSAllRomanInputSourcesLocaleIdentifier"]
    text_view.setAllowedInputSourceLocales_.assert_called_once_with(roman)


@pytest.mark.parametrize(("trackpad", "notches"), [(True, 1), (False, 12)])
def test_on_macos_a_trackpad_adds_up_and_each_notch_of_a_wheel_counts(macos, trackpad, notches):
    director, view = MagicMock(), MagicMock()
    devices = Devices(None, director, macos.platform.notches)
    view._window.dispatch_event = lambda name, *values: getattr(devices, name)(*values)
    event = macos.cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
    event.type, event.deltaY, event.hasPreciseScrollingDeltas = (
        lambda: 22,
        lambda: 0.1,
        lambda: trackpad,
    )
    for coasting in [0] * 12 + [4] * 30:
        event.momentumPhase.return_value = coasting
        macos.view.scrollWheel_(view, event)
    assert [call.args[0] for call in director.press.mock_calls] == ["wheel_up"] * notches


class Speakers:
    """pyglet's XAudio2 driver on a clock of its own. The voices are those that it has made."""

    def __init__(self):
        self.seconds, self.voices = 0.0, []
        self.clock = pyglet.clock.Clock(lambda: self.seconds)

    def open(self):
        interface = import_module("pyglet.media.drivers.xaudio2.interface")
        interface.byref = interface.pointer = interface.cast = lambda it, *_: it
        interface.XA2EngineCallback = interface.XAudio2VoiceCallback = lambda *_: MagicMock()
        interface.FLOAT = MagicMock()
        interface.lib.IXAudio2SourceVoice = self._voice
        interface.lib.XAUDIO2_VOICE_STATE = lambda: MagicMock(BuffersQueued=0, SamplesPlayed=0)
        self.output = interface.DeviceFlow.OUTPUT
        self.driver = import_module("pyglet.media.drivers.xaudio2.adaptation").XAudio2Driver()

    def _voice(self):
        self.voices.append(MagicMock())
        return self.voices[-1]

    def plug(self, device):
        self.driver._xa2_driver.on_default_changed(device, self.output)
        for _ in range(20):
            self.seconds += 0.1
            self.clock.tick()

    @property
    def sounding(self):
        alive = (it for it in self.voices if not it.DestroyVoice.called)
        return sum(it.Start.call_count > it.Stop.call_count for it in alive)


@pytest.fixture
def speakers(windows):
    speakers = Speakers()
    with patch.object(pyglet, "clock", speakers.clock):
        speakers.open()
        with patch.object(pyglet.media.drivers, "_audio_driver", speakers.driver):
            yield speakers
        speakers.driver.delete()


@pytest.mark.parametrize("busy_meanwhile", [True, False])
def test_with_the_last_output_unplugged_there_is_silence_until_one_returns(
    speakers, busy_meanwhile
):
    device, clip = import_module("farmtale_client.desktop.sound_device").Device(), CLIP
    tune, step = device.start(clip, 1, loop=True), device.start(clip, 1, loop=False)
    assert speakers.sounding == 2
    speakers.plug(None)
    if busy_meanwhile:
        tune.set_gain(0.5)
        step.stop()
        device.start(clip, 1, loop=True).stop()
        device.start(clip, 1, loop=False)
    assert speakers.sounding == 0
    speakers.plug("headphones")
    assert speakers.sounding == 1
    device.start(clip, 1, loop=False)
    assert speakers.sounding == 2
    speakers.plug(None)
    device.close()
