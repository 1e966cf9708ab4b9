"""Lay the checkout out as one package, so that an install adds a single top-level name."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_MODULES = ("_htmlparse.py", "_markdown.py", "_pagemark/**/*.py", "_cli/**/*.py")
_WHEEL_ONLY = ("__main__.py", "py.typed")


class PackageLayout(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it reads the checkout; copies would hide later edits
        root = Path(self.root)
        modules = sorted(path for pattern in _MODULES for path in root.glob(pattern))
        layout = {path: path.relative_to(root).as_posix() for path in modules}
        layout[root / "pagemark.py"] = "__init__.py"
        layout.update({root / "tools/wheel" / name: name for name in _WHEEL_ONLY})
        for path, name in layout.items():
            build_data["force_include"][str(path)] = f"pagemark/{name}"
