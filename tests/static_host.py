"""A plain static host on this computer, which a test can stop, start again and cut off."""

import gzip
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.servers import free_port

SUB_PATH = "/someone/dice/"
_TYPES = {".html": "text/html", ".txt": "text/plain", ".css": "text/css", ".js": "text/javascript"}
_TYPES |= {".mjs": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm"}


@lru_cache(maxsize=32)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class StaticHost:
    def __init__(self, folder, compresses=False):
        self.folder = Path(folder)
        self.compresses = compresses
        self.types = dict(_TYPES)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        self.sent = []
        """Each answer's path and size."""
        self.cuts_off = lambda path: False
        self.flowing = threading.Event()
        """While it is clear, a large file stops half way."""
        self.flowing.set()
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def start(self):
        handler = type("Handler", (_Handler,), {"host": self})
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self._server.handle_error = lambda *request: None  # Browsers hang up when they like.
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        self.flowing.set()
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()


class _Handler(BaseHTTPRequestHandler):
    host: StaticHost

    def do_GET(self):
        host, path = self.host, self.path.partition("?")[0]
        file = host.folder / (path.removeprefix(SUB_PATH) or "index.html")
        if not path.startswith(SUB_PATH) or not file.is_file():
            host.sent.append((path, 0))
            return self.send_error(404)
        content = file.read_bytes()
        self.send_response(200)
        if host.compresses and file.suffix not in (".pack", ".png", ".zip"):
            content = _compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", host.types.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache" if file.suffix == ".html" else "max-age=600")
        self.end_headers()
        host.sent.append((path, len(content)))
        half = len(content) // 2
        self.wfile.write(content[:half])
        if half > 500_000:
            host.flowing.wait()
        if not host.cuts_off(path):
            self.wfile.write(content[half:])
        return None

    def log_message(self, *message):
        pass
