"""Find the supported Pythons on this machine."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 9)
_NAME = re.compile(r"python3(?:\.\d+)?(?:\.exe)?")
_MANAGED = (".pyenv/versions/*/bin", ".local/share/uv/python/*/bin")
# Debian's Python has no ensurepip, and so cannot make an environment, until python3-venv is there.
_PROBE = "import ensurepip, sys; print(*sys.version_info[:2])"


def find() -> dict[tuple[int, ...], str]:
    """Return one interpreter for each minor version, oldest first: on PATH, pyenv's and uv's."""
    folders = [folder for pattern in _MANAGED for folder in sorted(Path.home().glob(pattern))]
    folders += [Path(folder) for folder in os.get_exec_path() if Path(folder).name != "shims"]
    paths = [path for folder in folders for path in sorted(folder.glob("python3*"))]
    found = {tuple(sys.version_info[:2]): sys.executable}
    for path in dict.fromkeys(path.resolve() for path in paths if _NAME.fullmatch(path.name)):
        if os.access(path, os.X_OK):
            probe = subprocess.run([path, "-c", _PROBE], capture_output=True, text=True)
            found.setdefault(tuple(map(int, probe.stdout.split())), str(path))
    return {version: found[version] for version in sorted(found) if version >= OLDEST}
