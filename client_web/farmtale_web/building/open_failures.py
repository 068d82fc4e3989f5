"""Serves the folder that this file lies in, to this computer alone, and opens its failed replays.

It is copied into each such folder as `watch.py`, and needs nothing but Python.
"""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

if __name__ == "__main__":
    SimpleHTTPRequestHandler.extensions_map[".js"] = "text/javascript"  # Windows may say otherwise
    handler = partial(SimpleHTTPRequestHandler, directory=str(Path(__file__).resolve().parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/failures.html"
        print(f"Watch at {address} (Ctrl-C stops it)", flush=True)
        webbrowser.open(address)
        server.serve_forever()
