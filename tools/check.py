"""Set up an environment in .venv and run the checks: style, types, size and tests."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import pythons, vendor

ROOT = Path(__file__).resolve().parent.parent
MAX_ZIPPED_BYTES = 250_000
# The tests of one file share fixtures that are slow to build, so one process takes them all.
PYTEST = ("-m", "pytest", "-q", "--numprocesses", "auto", "--dist", "loadfile")
WITHOUT_CORPUS = ("-m", "not corpus")


def run(*command: str | Path) -> bool:
    print("$", *command, flush=True)
    return subprocess.run(command, cwd=ROOT).returncode == 0


def environment(python: str, folder: Path, group: str) -> Path:
    """Make or update an environment that holds one dependency group, and return its Python."""
    inner = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install = (inner, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    ready = inner.exists() or run(python, "-m", "venv", folder)
    # Dependency groups need this pip.
    if not (ready and run(*install, "pip>=25.1") and run(*install, "--group", group)):
        raise SystemExit(f"could not set up {folder}")
    return inner


def install_djot(folder: Path) -> None:
    """Put Djot's own parser where the tests' Node.js will find it."""
    if npm := shutil.which("npm"):
        if not run(npm, "install", "--silent", "--no-audit", "--prefix", folder, "@djot/djot"):
            raise SystemExit("could not install @djot/djot")
        os.environ["NODE_PATH"] = str(folder / "node_modules")


def check_size() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "pagemark.zip")
        vendor.write_zip(archive)
        size = archive.stat().st_size
    print(f"The zipped library is {size:,} bytes, of {MAX_ZIPPED_BYTES:,} allowed", flush=True)
    return size <= MAX_ZIPPED_BYTES


def check_source(python: str | Path) -> dict[str, bool]:
    return {
        "ruff check": run(python, "-m", "ruff", "check"),
        "ruff format": run(python, "-m", "ruff", "format", "--check"),
        "mypy": run(python, "-m", "mypy"),
        "size": check_size(),
    }


def check_usual() -> dict[str, bool]:
    python = environment(sys.executable, ROOT / ".venv", "dev")
    results = check_source(python)
    results["pytest"] = run(python, *PYTEST, *WITHOUT_CORPUS)
    print("Left to --full: the tests on the corpora, and the other Pythons.")
    return results


def check_everything() -> dict[str, bool]:
    """Run all tests with this Python, and those that need no corpus with the oldest and newest."""
    python = environment(sys.executable, ROOT / ".venv", "optional")
    install_djot(ROOT / ".venv" / "node")
    results = check_source(python)
    results["pytest"] = run(python, *PYTEST)
    found = pythons.find()
    for version in sorted({min(found), max(found)} - {sys.version_info[:2]}):
        name = "python{}.{}".format(*version)
        other = environment(found[version], ROOT / ".venv" / name, "test")
        results[f"pytest on {name}"] = run(other, *PYTEST, *WITHOUT_CORPUS)
    return results


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.check", description=__doc__)
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument(
        "--quick", action="store_true", help="only style, types and size, with this Python's tools"
    )
    extent.add_argument(
        "--full",
        action="store_true",
        help="also the optional tests, those on PAGEMARK_CORPUS, and the oldest and newest Python",
    )
    arguments = parser.parse_args()
    if arguments.quick:
        results = check_source(sys.executable)
    elif arguments.full:
        results = check_everything()
    else:
        results = check_usual()
    failed = [name for name, passed in results.items() if not passed]
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(results)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
