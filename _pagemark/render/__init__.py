"""Rendering: from nodes to typed blocks."""

from .walk import Content, render

__all__ = ["Content", "render"]
