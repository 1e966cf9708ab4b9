"""Running the examples of a page of documentation, offline and in a copy of the project.

The `python` and `sh` blocks of a page run in order. A block that follows the line "It prints:" is
what the example before it must print.
"""

import contextlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Optional

import pytest

from tools import vendor

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^(It prints:\n\n)?(`{3,})(\w*)\n(.*?)^\2$", re.M | re.S)
SEPARATOR = "-- the example ends --"
# Loaded by every Python that an example starts.
LOOPBACK_ONLY = """
import sys

def refuse(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost", None):
        raise OSError(f"an example may not reach {host}")

sys.addaudithook(refuse)
"""

needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="the examples need bash")


class Example(NamedTuple):
    language: str
    code: str
    prints: Optional[str] = None

    @property
    def needs_dask(self):
        return "with Client()" in self.code


def examples(path):
    found = []
    for prints, _, language, body in BLOCK.findall(path.read_text("utf-8")):
        if prints:
            found[-1] = found[-1]._replace(prints=body)
        elif language in ("python", "sh"):
            found.append(Example(language, body))
    return found


def offline(line):
    """Adapt a command that would take minutes or need a package index to one that checks it."""
    if re.search(r"-m (tools\.(?!vendor)|pytest)", line):
        return line.partition(" #")[0] + " --help"
    if groups := re.findall(r"--group (\w+)", line):
        return " && ".join(f"grep -q '^{group} = ' pyproject.toml" for group in groups)
    if line.startswith("pip install") and importlib.util.find_spec("hatchling"):
        flags = "--quiet --no-index --no-build-isolation --target installed"
        return f"python3 -m {line.partition(' #')[0]} {flags}"
    return "" if line.startswith(("pip install", "npm install")) else line


def as_python(language, code):
    if language == "python":
        return f"exec({code!r})"
    script = "\n".join(map(offline, code.replace("\\\n", "").splitlines()))
    command = ["bash", "-e", "-o", "pipefail", "-c", script]
    return f"__import__('subprocess').run({command!r}, check=True)"


def copy_project(folder):
    """Copy the files that a build or an example reads."""
    bytecode = shutil.ignore_patterns("__pycache__")
    folder.mkdir(exist_ok=True)
    others = ("examples", "tools", "pyproject.toml", "README.md", "CHANGELOG.md", "LICENSE")
    for name in (*vendor.LIBRARY, vendor.COMMAND, *others):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=bytecode)
        else:
            shutil.copy(ROOT / name, folder)
    return folder


@contextlib.contextmanager
def serving(folder):
    """Serve a folder on loopback, and give the host and port."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"localhost:{server.server_port}"
        finally:
            server.shutdown()


class Sandbox:
    """A copy of the project, with `python3` and `pagemark` on the path."""

    def __init__(self, folder):
        self.project = copy_project(folder / "project")
        shims = folder / "bin"
        shims.mkdir()
        commands = {
            "python3": [sys.executable],
            "python": [sys.executable],
            "pagemark": [sys.executable, f"{self.project}/pagemark.py"],
        }
        for name, command in commands.items():
            (shims / name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            (shims / name).chmod(0o755)
        (shims / "sitecustomize.py").write_text(LOOPBACK_ONLY)
        self._environment = {
            **os.environ,
            "PATH": f"{shims}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(shims),
            "PYTHONUTF8": "1",
        }

    def run(self, program, cwd=None):
        """Run a Python program and return its output."""
        result = subprocess.run(
            [sys.executable, "-c", program],
            cwd=cwd or self.project,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=120,
        )
        assert result.returncode == 0, result.stderr.decode()
        return result.stdout.decode()

    def check(self, blocks):
        """Run examples as one program, while a server for examples/ stands for localhost:8000."""
        with serving(self.project / "examples") as site:
            codes = [block.code.replace("localhost:8000", site) for block in blocks]
            steps = [as_python(block.language, code) for block, code in zip(blocks, codes)]
            program = "".join(f"{step}\nprint({SEPARATOR!r}, flush=True)\n" for step in steps)
            printed = self.run(program).replace(site, "localhost:8000")
        *outputs, _ = printed.split(f"{SEPARATOR}\n")
        assert len(outputs) == len(blocks)
        for block, output in zip(blocks, outputs):
            assert block.prints is None or output == block.prints, f"{block.code}printed\n{output}"
