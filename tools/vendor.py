"""Copy the library into a folder or a zip, or upgrade the copy that is there.

An earlier copy's files are removed, and no other file is touched.
"""

from __future__ import annotations

import argparse
import py_compile
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = ("pagemark.py", "_htmlparse.py", "_markdown.py", "_pagemark")
COMMAND = "_cli"

# Release 1.0.0 also had these beside pagemark.py.
_RETIRED = """_blocks.py _choice.py _features.py _formats.py _idioms.py _light.py _metadata.py
    _options.py _outline.py _score.py _tree.py _urls.py _weights.py""".split()
# Only our files have one of these lines: the licence, an import of the private package, or the
# first line of the command.
_OUR_LINE = re.compile(
    rb'^(?:# Pagemark\b.*MIT licence| +from \._pagemark\b|"""The `pagemark` command\.)', re.M
)


def layout(with_command: bool = False) -> dict[str, Path]:
    """Return each name within a copy, and the file of the checkout that goes there."""
    files = {"_pagemark/LICENSE": ROOT / "LICENSE"}  # one level up, it might replace the user's
    for name in (*LIBRARY, COMMAND) if with_command else LIBRARY:
        part = ROOT / name
        for path in sorted(part.rglob("*.py")) if part.is_dir() else [part]:
            files[path.relative_to(ROOT).as_posix()] = path
    return files


def is_ours(path: Path) -> bool:
    """Tell whether a file or a folder is part of a copy of Pagemark, of any release."""
    if path.name == "_pagemark":
        return path.is_dir()
    file = path / "__init__.py" if path.is_dir() else path
    return file.is_file() and _OUR_LINE.search(file.read_bytes()) is not None


def copy_to_folder(folder: Path, with_command: bool = False) -> None:
    """Make a copy in a folder. One that had the command keeps it."""
    if folder.resolve() == ROOT:
        raise SystemExit("that folder is the checkout itself")
    files = layout(with_command or is_ours(folder / COMMAND))
    parts = sorted({name.partition("/")[0] for name in files})
    for path in (folder / name for name in parts):
        if path.exists() and not is_ours(path):
            raise SystemExit(f"nothing was copied, because {path} is not Pagemark's")
    for name in (*parts, *_RETIRED):
        if is_ours(folder / name):
            _remove(folder / name)
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def write_zip(path: Path, with_command: bool = False, with_bytecode: bool = False) -> None:
    """Make a zip that Python can import from."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(
        path, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as archive:
        for name, source in layout(with_command).items():
            archive.write(source, name)
            if with_bytecode and name.endswith(".py"):
                archive.writestr(f"{name}c", _bytecode(source, name))


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
        return
    path.unlink()
    # Bytecode with an unchecked hash would go on running in place of the new source.
    for cached in path.parent.glob(f"__pycache__/{path.stem}.*.pyc"):
        cached.unlink()


def _bytecode(source: Path, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "module.pyc")
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), str(target), name, doraise=True, invalidation_mode=mode)
        return target.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.vendor", description=__doc__)
    parser.add_argument("target", type=Path, help="a folder, or a name that ends in .zip")
    parser.add_argument("--command", action="store_true", help="include the command")
    parser.add_argument("--bytecode", action="store_true", help="in a zip: add this Python's")
    arguments = parser.parse_args()
    is_zip = arguments.target.suffix == ".zip"
    if arguments.bytecode and not is_zip:
        parser.error("--bytecode is for a zip; for a folder, run compileall on it")
    try:
        if is_zip:
            write_zip(arguments.target, arguments.command, arguments.bytecode)
        else:
            copy_to_folder(arguments.target, arguments.command)
    except OSError as error:
        raise SystemExit(f"cannot write {error.filename}: {error.strerror}") from None


if __name__ == "__main__":
    main()
