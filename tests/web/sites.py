"""A site of someone else's, on another origin than the server's."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_details):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://localhost:{files.server_port}"
        files.shutdown()


def document(body):
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Our club</title>'
        '<meta name="viewport" content="width=device-width">'
        f"<main><h1>Our club</h1>{body}</main></html>"
    )
