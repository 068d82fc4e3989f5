"""Serving a site from memory, to this computer alone."""

import mimetypes
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from farmtale_core import BadInput
from farmtale_web.building.bundles import Files

_OWN_NAMES = "localhost", "127.0.0.1"
_TYPES = mimetypes.MimeTypes().types_map[True]
"""Python's own, as Windows may have others for scripts."""


def server_of(files: Files, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # Otherwise another site could read this one, by pointing a name of its own here.
            if self.headers.get("Host", "").partition(":")[0].lower() not in _OWN_NAMES:
                self.send_error(HTTPStatus.FORBIDDEN, "Open it as localhost")
                return
            name = unquote(urlsplit(self.path).path)
            name = (f"{name}index.html" if name.endswith("/") else name).removeprefix("/")
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            with suppress(ConnectionError):  # the tab was closed
                self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            """Each visit would print twenty lines."""

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        raise BadInput(f"port {port}: {error.strerror}; choose another with --port") from None
