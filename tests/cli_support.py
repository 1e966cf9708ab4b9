"""What the command's tests share: ways to run it, pages, and a web server on loopback."""

import contextlib
import io
import os
import random
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from _cli import main

ROOT = Path(__file__).resolve().parent.parent
LOOPBACK = "127.0.0.1"
LOCAL = ("--allow-private", "--delay", "0")

_WORDS = """river stone garden window harbour signal timber lantern meadow copper valley engine
    basket letter orchard bridge ladder market pocket candle island saddle thunder village"""
_SENTENCES = {
    "en": "The {} {} is near the {} {}, and it has a {} {} for that {} {}.",
    "de": "Der {} {} ist nicht bei dem {} {}, und er hat auch eine {} {} für die {} {}.",
}
_own_ports = set()
_real_getaddrinfo = socket.getaddrinfo


def prose(topic, sentences=12, lang="en"):
    """Text that is the same for the same topic, and unlike any other topic's."""
    pick = random.Random(topic).sample
    return " ".join(_SENTENCES[lang].format(*pick(_WORDS.split(), 8)) for _ in range(sentences))


def page(topic="Guide", extra="", head="", lang="en"):
    return (
        f'<!DOCTYPE html>\n<html lang="{lang}">\n<head>{head}<title>{topic}</title></head>\n'
        f"<body>\n<main><article><h1>{topic}</h1>\n"
        f"<p>About {topic}. {prose(topic, lang=lang)}</p>\n"
        f"{extra}</article></main>\n</body>\n</html>\n"
    )


def make(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


class Run(NamedTuple):
    status: int
    out: str
    err: str
    dialled: list  # every address that the command tried to reach

    def fails_with(self, words, status=1):
        assert (self.status, self.out) == (status, "")
        assert words in self.err
        assert self.err.startswith("pagemark: ") and self.err.count("\n") == 1
        return True


def cli(*arguments, stdin=b"", resolver=None, routes=None):
    """Run the command in this process, where it can reach nothing but the tests' own servers.

    `resolver` stands in for DNS. `routes` leads made-up addresses to the ports of those servers.
    """
    dialled = []

    def getaddrinfo(host, port, *_, **__):
        if resolver:
            found = resolver(host)
            return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in found]
        return _real_getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)

    def create_connection(address, timeout=None, *_, **__):
        dialled.append(address)
        port = (routes or {}).get(address[0], address[1] if address[0] == LOOPBACK else None)
        if port not in _own_ports:
            raise ConnectionRefusedError(0, "not a server of the tests")
        connection = socket.socket()
        connection.settimeout(timeout)
        connection.connect((LOOPBACK, port))
        return connection

    streams = {
        name: io.TextIOWrapper(io.BytesIO(content), "utf-8", "backslashreplace", newline="")
        for name, content in (("stdin", stdin), ("stdout", b""), ("stderr", b""))
    }
    fence = mock.patch.multiple(
        socket, getaddrinfo=getaddrinfo, create_connection=create_connection
    )
    with fence, mock.patch.multiple(sys, **streams):
        status = main([str(argument) for argument in arguments])
    out, err = (streams[name].buffer.getvalue().decode() for name in ("stdout", "stderr"))
    return Run(status, out, err, dialled)


def start(*arguments, python=("-m", "pagemark"), env=(), **settings):
    """Start the command as a process of its own. This has no fence, so it is for files only."""
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **dict(env)}
    command = [sys.executable, *map(str, (*python, *arguments))]
    return subprocess.Popen(command, env=environment, **settings)


def finish(process):
    out, err = process.communicate(timeout=120)
    return process.returncode, out, err


def reply(body="", status=200, type="text/html", **headers):
    """Make a route. Underscores in the names of headers stand for hyphens."""
    body = body.encode() if isinstance(body, str) else body
    headers = {"Content_Type": type, "Content_Length": len(body), **headers}

    def send(handler):
        handler.send_response(status)
        for name, value in headers.items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return send


def redirect(location, status=302):
    return reply(status=status, Location=location)


def in_turn(*routes):
    """Make a route that answers with each of these, and then stays with the last."""
    waiting = list(routes)
    return lambda handler: (waiting.pop(0) if len(waiting) > 1 else waiting[0])(handler)


class Request(NamedTuple):
    path: str
    headers: object
    time: float


class Site:
    """A server for one test. A route is a page, or a function that answers for itself."""

    def __init__(self, routes=(), tls=None):
        self.routes = dict(routes)
        self.requests = []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(Request(self.path, self.headers, time.monotonic()))
                route = site.routes.get(self.path, reply(status=404))
                with contextlib.suppress(OSError):
                    (route if callable(route) else reply(route))(self)

            do_CONNECT = do_GET

            def log_message(self, *_):
                pass

        with mock.patch("socket.getfqdn", return_value="localhost"):
            self._server = ThreadingHTTPServer((LOOPBACK, 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"http{'s' if tls else ''}://{LOOPBACK}:{self.port}"

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def __enter__(self):
        _own_ports.add(self.port)
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,))
        self._thread.start()
        return self

    def __exit__(self, *_):
        _own_ports.discard(self.port)
        self._server.shutdown()
        self._thread.join()
        self._server.server_close()
