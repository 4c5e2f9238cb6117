"""A plain file server on loopback, which puts a folder under a sub-path."""

from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Condition, Thread

SUB_PATH = "/games/bamse/"
BLOCKED = b"<h1>This page is blocked</h1>"


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # a thread for each of the page's files is dear
    disable_nagle_algorithm = True

    def guess_type(self, path):
        return self.server.wasm_type if path.endswith(".wasm") else super().guess_type(path)

    def send_head(self):
        host = self.server
        if host.is_stopped:  # a connection that was kept open
            raise ConnectionResetError
        host.asked.append(self.path)
        with host.holding:
            host.holding.wait_for(lambda: not self.path.endswith(host.held))
        if self.path.endswith(host.missing) or not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        if self.path.endswith(host.filtered):
            return self.send_filters_page()
        for name, content in host.replaced.items():
            if self.path.endswith(name):
                return self.send_content(content, {"Content-Type": self.guess_type(name)})
        return super().send_head()

    def send_filters_page(self):
        """As a school's filter does. Its date is later than the file's, so the host says 304."""
        kept = {"Cache-Control": "max-age=86400", "Last-Modified": self.date_time_string()}
        return self.send_content(BLOCKED, {"Content-Type": "text/html", **kept})

    def send_content(self, content, headers):
        self.send_response(200)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, value)
        self.end_headers()
        return BytesIO(content)

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.removeprefix(SUB_PATH))

    def handle(self):
        with suppress(ConnectionError):  # a tab was closed
            super().handle()

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """A path is treated by how it ends.

    `missing` gives 404, `filtered` a filter's page, `replaced` other bytes, and `held` waits for
    as long as it is named.
    """

    request_queue_size = 256
    wasm_type = "application/wasm"
    is_stopped = False

    def __init__(self, folder, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked = []
        self.holding = Condition()
        self.missing = self.filtered = self.held = ()
        self.replaced = {}
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def held(self):
        return self._held

    @held.setter
    def held(self, endings):
        with self.holding:
            self._held = endings
            self.holding.notify_all()

    def stop(self):
        self.is_stopped = True
        self.held = ()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
