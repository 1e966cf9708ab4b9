"""Lay the flat files out as one package, so that an install adds a single top-level name."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackageLayout(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it reads the checkout; copies would hide later edits
        root = Path(self.root)
        modules = [*root.glob("_*.py"), *root.glob("_cli/**/*.py")]
        layout = {path: path.relative_to(root).as_posix() for path in sorted(modules)}
        layout[root / "pagemark.py"] = "__init__.py"
        layout.update({root / "tools/wheel" / name: name for name in ("__main__.py", "py.typed")})
        for path, name in layout.items():
            build_data["force_include"][str(path)] = f"pagemark/{name}"
