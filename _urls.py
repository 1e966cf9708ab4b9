# Pagemark. MIT licence: see pagemark.py.
"""Resolving references, and the policy that every emitted URL must pass."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class URLPolicy:
    """Which link and image URLs may reach the output."""

    schemes: tuple[str, ...] = ("http", "https")
    allow_mailto: bool = False
    max_length: int = 4096
    strip_tracking: bool = False
