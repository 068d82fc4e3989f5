"""Serves the folder that this file lies in, to this computer alone, and opens its failed replays.

It is copied into each such folder as `watch.py`, and needs nothing but Python.
"""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        """Another site could point a name of its own at this computer."""
        if self.headers.get("Host", "").partition(":")[0].lower() in ("localhost", "127.0.0.1"):
            super().do_GET()
        else:
            self.send_error(403, "Open it as localhost")


if __name__ == "__main__":
    Handler.extensions_map[".js"] = "text/javascript"  # Windows may say otherwise
    handler = partial(Handler, directory=str(Path(__file__).resolve().parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/failures.html"
        print(f"Watch at {address} (Ctrl-C stops it)", flush=True)
        webbrowser.open(address)
        server.serve_forever()
