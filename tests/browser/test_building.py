"""The workflow that the docs offer builds a site that plays, from a folder on a plain server."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import matplotlib

from tests.browser.tab import Tab

WORKFLOW = Path(__file__).parents[2] / "docs" / "examples" / "pages-workflow.yml"


class Ignorant(SimpleHTTPRequestHandler):
    """A host that knows only the oldest kinds of file."""

    def guess_type(self, path):
        known = path.endswith((".html", ".js", ".css", ".png"))
        return super().guess_type(path) if known else "text/plain"


def test_the_workflow_builds_a_site_with_its_pack_its_language_and_its_licences(profile, tmp_path):
    workflow = WORKFLOW.read_text(encoding="utf-8")
    (step,), (folder,) = (
        re.findall(r"run: (farmtale-web.*)", workflow),
        re.findall(r"path: (.*)", workflow),
    )
    for name, text in {
        "pack.toml": 'extend = "classic"',
        "locales/ru/title.ftl": "title-new = Новая игра",
        "LICENSE": "Share and enjoy.",
        "notes.txt": "Not for the public.",
    }.items():
        (file := tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    font = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSansMono.ttf")
    shutil.copy(font, tmp_path / "pack/locales/ru")
    command = step.replace("farmtale-web", '"$PYTHON" -m farmtale_web')
    subprocess.run(
        ["bash", "-c", command],
        cwd=tmp_path,
        env=os.environ | {"PYTHON": sys.executable},
        check=True,
    )

    licences = (tmp_path / folder / "licences.txt").read_text(encoding="utf-8-sig")
    for name in (
        "Mozilla Public",
        "Python Software",
        "NumPy",
        "OPEN FONT",
        "UNICODE",
        *("Emscripten Authors", "Rich Felker", "Yann Collet", "Julian R Seward", "Stefan Krah"),
        *("Thai Open Source", "Red Hat", "Mark Adler", "Luke Plant", "Stuart Bishop"),
        "Share and enjoy",
    ):
        assert name in licences
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Ignorant, directory=tmp_path)) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        russian = "Object.defineProperty(navigator, 'language', {value: 'ru-RU'})"
        tab = Tab(profile, f"http://localhost:{host.server_port}/{folder}", russian)
        host.shutdown()
    assert ("Новая игра" in tab.said, tab.errors) == (True, [])
    narrow, wide = tab.ask("[app.ctx.lettering.face.measure(it, 20) for it in ('ii', 'ЖЖ')]")
    assert narrow == wide  # as in the pack's font, and not in the game's
    assert "notes.txt" not in tab.ask("__import__('os').listdir('/farmtale/mods/pack')")
