"""A proxy on loopback as schools have them: no WebSockets, and no reply until it is whole."""

import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Proxy(ThreadingHTTPServer):
    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target_port = target_port
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.leaves_upgrades_hanging = False
        self.refuses_posts = False
        self.replies_to_lose = 0  # of requests that bring a command
        self.done = threading.Event()


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(OSError, HTTPException):
            if "Upgrade" in self.headers and proxy.leaves_upgrades_hanging:
                proxy.done.wait()
            elif "Upgrade" in self.headers or (proxy.refuses_posts and self.command == "POST"):
                self.send_error(403)
            else:
                self.forward(body)

    do_GET = do_POST = do_DELETE = relay

    def forward(self, body):
        with closing(HTTPConnection("127.0.0.1", self.server.target_port)) as target:
            target.request(self.command, self.path, body, dict(self.headers))
            reply = target.getresponse()
            content = reply.read()
        if self.server.replies_to_lose and b'"commands":["' in body:
            self.server.replies_to_lose -= 1
            self.send_error(502)
            return
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def school_proxy(port):
    with Proxy(port) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.done.set()
            proxy.shutdown()
