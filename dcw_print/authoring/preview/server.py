"""Serves the preview's own page, state and pictures to this computer, and nothing else."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from threading import Event, Thread

from dcw_print.authoring.preview.studio import Studio
from dcw_print.diagnostics import UsageError

_LOOPBACK = "127.0.0.1"
_PATIENCE = 20
"""Seconds for which a request for the state waits for news."""
_PAGE = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(studio: Studio, port: int) -> Iterator[str]:
    """Follow the kit and answer requests until the block ends. Yields the page's address."""
    try:
        server = _Server((_LOOPBACK, port), _Handler)
    except OSError as error:
        raise UsageError(f"--port {port}: {error.strerror}; choose another") from None
    server.studio, stop = studio, Event()
    Thread(target=studio.follow, args=[stop], daemon=True).start()
    Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
    with server:
        try:
            yield f"http://{_LOOPBACK}:{server.server_address[1]}/"
        finally:
            stop.set()
            server.shutdown()


class _Server(ThreadingTCPServer):
    studio: Studio
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two programs share the port.
    allow_reuse_address = os.name != "nt"


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed or reloaded.
            super().handle()

    def do_GET(self) -> None:
        studio, (path, _, seen) = self.server.studio, self.path.partition("?seen=")
        # Any other name is some web site's, pointed at this computer to read the kit.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (_LOOPBACK, "localhost"):
            self._send(HTTPStatus.FORBIDDEN)
        elif path in _PAGE:
            name, kind = _PAGE[path]
            self._send(HTTPStatus.OK, (files(__package__) / name).read_bytes(), kind)
        elif path == "/state":
            self._send(HTTPStatus.OK, studio.state(seen, _PATIENCE), "application/json")
        elif png := studio.gallery.png(path.removeprefix("/pictures/")):
            self._send(HTTPStatus.OK, png, "image/png")
        else:
            self._send(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _send(self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> None:
        self.send_response(status)
        cache = "private, max-age=3600, immutable" if kind == "image/png" else "no-store"
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": cache}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
