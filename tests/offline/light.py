"""The site with CPython in Pyodide's place, since starting Pyodide would be most of a test's work.

The page, the workers and the table are the real ones. The table runs in the test's own process,
by the time of clock.js.
"""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from bamsematch.offline import OfflineTable
from scripts.site_builder.pyodide import Runtime
from tests.offline.playing import STILL_CLOCK

EMPTY_WASM = b"\0asm\x01\0\0\0"
LOADER = """
export async function loadPyodide({ indexURL, stdLibURL }) {
    const library = await (await fetch(stdLibURL)).text();
    if (library !== "library") throw new Error(`The library holds ${library}`);
    await import(`${indexURL}pyodide.asm.js`);
    const table = Math.random();
    const method = (name) => (...given) => {
        const request = new XMLHttpRequest();
        request.open("POST", "ADDRESS", false);
        request.send(JSON.stringify([table, name, given]));
        return request.responseText;
    };
    const OfflineTable = () =>
        ({ open: method("open"), handle: method("handle"), tick: method("tick") });
    return { pyimport: () => ({ import_module: () => ({ OfflineTable }) }) };
}"""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        name, method, given = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if name not in self.server.tables:
            self.server.tables[name] = OfflineTable(1)
        answer = getattr(self.server.tables[name], method)(*given)
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(answer.encode())

    def log_message(self, *_):
        pass


class Tables(ThreadingHTTPServer):
    """Apart from the file host, since a device's table goes on when the network is gone."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.tables = {}
        files = {
            "pyodide.js": (STILL_CLOCK + LOADER.replace("ADDRESS", self.url)).encode(),
            "pyodide.asm.js": b"export {};",
            "pyodide.asm.wasm": EMPTY_WASM,
        }
        self.runtime = Runtime(files, library=b"library")
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
