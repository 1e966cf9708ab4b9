"""Run every example in the README and the docs, and check their links and tables.

The `python` and `sh` blocks of a page run in order, in one copy of the project. A block that
follows the line "It prints:" is what the example before it must print.
"""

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

import pytest

import pagemark

ROOT = Path(__file__).resolve().parent.parent
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]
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

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="the examples need bash")


def examples(page):
    """Return the language, the code and the expected output, or None, of each example."""
    found = []
    for prints, _, language, body in BLOCK.findall((ROOT / page).read_text("utf-8")):
        if prints:
            found[-1][2] = body
        elif language in ("python", "sh"):
            found.append([language, body, None])
    return found


def offline(line):
    """Adapt a command that would take minutes or need a package index to one that checks it."""
    if re.search(r"-m (tools\.|pytest)", line):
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


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    for name in ("_cli", "_pagemark", "examples", "tools"):
        shutil.copytree(ROOT / name, folder / name)
    for path in (*ROOT.glob("*.py"), *ROOT.glob("*.md"), ROOT / "pyproject.toml", ROOT / "LICENSE"):
        shutil.copy(path, folder)
    return folder


@pytest.fixture
def run(tmp_path, project):
    """Run a Python program with `python3` and `pagemark` on the path, and return its output."""
    shims = tmp_path / "bin"
    shims.mkdir()
    python = [sys.executable]
    commands = {
        "python3": python,
        "python": python,
        "pagemark": [*python, f"{project}/pagemark.py"],
    }
    for name, command in commands.items():
        (shims / name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        (shims / name).chmod(0o755)
    (shims / "sitecustomize.py").write_text(LOOPBACK_ONLY)
    path = f"{shims}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "PYTHONPATH": str(shims), "PYTHONUTF8": "1"}

    def run(program, cwd=project):
        settings = {"cwd": cwd, "env": environment, "stdin": subprocess.DEVNULL, "timeout": 300}
        result = subprocess.run([*python, "-c", program], capture_output=True, **settings)
        assert result.returncode == 0, result.stderr.decode()
        return result.stdout.decode()

    return run


@pytest.fixture(scope="module")
def site():
    """The host and port of a server for examples/, which stands for localhost:8000."""
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"localhost:{server.server_port}"
        server.shutdown()


def needs_dask(code):
    return "from dask" in code


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)])
def test_the_examples_run_and_print_what_the_page_says(page, run, site):
    blocks = [block for block in examples(page) if not needs_dask(block[1])]
    steps = [
        as_python(language, code.replace("localhost:8000", site)) for language, code, _ in blocks
    ]
    program = "".join(f"{step}\nprint({SEPARATOR!r}, flush=True)\n" for step in steps)
    *outputs, _ = run(program).replace(site, "localhost:8000").split(f"{SEPARATOR}\n")
    assert len(outputs) == len(blocks)
    for (_, code, expected), output in zip(blocks, outputs):
        assert expected is None or output == expected, code


def test_the_dask_lines_run_on_workers_that_have_only_the_zip(run, project, tmp_path):
    if not importlib.util.find_spec("distributed"):
        pytest.skip("dask is not installed")
    blocks = examples("docs/vendoring.md")
    (make_zip,) = [code for _, code, _ in blocks if "zipfile -c" in code]
    ((lines, expected),) = [(code, output) for _, code, output in blocks if needs_dask(code)]
    run(as_python("sh", make_zip))
    client = tmp_path / "client"
    shutil.copytree(project / "examples", client / "examples")
    shutil.copy(project / "pagemark.zip", client)
    program = f"""
import dask, distributed, importlib.util
assert not importlib.util.find_spec("pagemark")
with distributed.LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address="127.0.0.1:0") as c:
    dask.config.set(scheduler_address=c.scheduler_address)
    exec({lines!r})
"""
    assert run(program, cwd=client) == expected


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub("`[^`\n]*`", "", BLOCK.sub("", (ROOT / page).read_text("utf-8")))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in PAGES[1:] if f"]({page})" not in readme] == []


def test_the_reference_names_every_option_and_field():
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    names = [*pagemark.Options.__annotations__]
    names += [
        *pagemark.convert("").to_dict(),
        *pagemark.convert("").stats._fields,
        *pagemark.Diagnostics._fields,
    ]
    assert [name for name in names if f"`{name}`" not in reference] == []
