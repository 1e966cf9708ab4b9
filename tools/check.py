"""Set up an environment in .venv and run every check: style, types, size and tests.

The corpus tests run too when PAGEMARK_CORPUS is set. The other tests run again on the oldest and
the newest Python that can be found.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import pythons

ROOT = Path(__file__).resolve().parent.parent
MAX_LIBRARY_BYTES = 250_000
MAX_WEIGHTS_BYTES = 80_000


def run(*command: str | Path, cwd: Path = ROOT) -> bool:
    print("$", *command, flush=True)
    return subprocess.run(command, cwd=cwd).returncode == 0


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


def check_types(python: str | Path) -> bool:
    """Run mypy on the built package: only in that shape can it follow the import switch."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if not run(python, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder):
            return False
        with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
            wheel.extractall(folder)
        settings = ("--config-file", ROOT / "pyproject.toml", "--cache-dir", ROOT / ".mypy_cache")
        return run(python, "-m", "mypy", *settings, "pagemark", cwd=folder)


def check_size() -> bool:
    sizes = {path.name: path.stat().st_size for path in sorted(ROOT.glob("*.py"))}
    total = sum(sizes.values())
    for name, size in sizes.items():
        print(f"{size:9,} {name}")
    print(f"{total:9,} bytes, of {MAX_LIBRARY_BYTES:,} allowed", flush=True)
    return total <= MAX_LIBRARY_BYTES and sizes.get("_weights.py", 0) < MAX_WEIGHTS_BYTES


def check_source(python: str | Path) -> dict[str, bool]:
    return {
        "ruff check": run(python, "-m", "ruff", "check"),
        "ruff format": run(python, "-m", "ruff", "format", "--check"),
        "mypy": check_types(python),
        "size": check_size(),
    }


def check_tests(python: Path) -> dict[str, bool]:
    """Run all tests with this Python, and those that need no corpus with the oldest and newest."""
    found = pythons.find()
    runs = {"pytest": (python,)}
    for version in sorted({min(found), max(found)} - {sys.version_info[:2]}):
        name = "python{}.{}".format(*version)
        other = environment(found[version], ROOT / ".venv" / name, "test")
        runs[f"pytest on {name}"] = (other, "-m", "not corpus")

    def passes(name: str) -> bool:
        interpreter, *flags = runs[name]
        command = (interpreter, "-m", "pytest", "-q", "-p", "no:cacheprovider", *flags)
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
        print(f"$ {name}\n{result.stdout}{result.stderr}", flush=True)
        return result.returncode == 0

    print("Running", ", ".join(runs), flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(runs, pool.map(passes, runs)))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.check", description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="only style, types and size, with this Python's tools"
    )
    parser.add_argument("--optional", action="store_true", help="install what optional tests need")
    arguments = parser.parse_args()
    if arguments.quick:
        results = check_source(sys.executable)
    else:
        group = "optional" if arguments.optional else "dev"
        python = environment(sys.executable, ROOT / ".venv", group)
        if arguments.optional:
            install_djot(ROOT / ".venv" / "node")
        results = {**check_source(python), **check_tests(python)}
    failed = [name for name, passed in results.items() if not passed]
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(results)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
