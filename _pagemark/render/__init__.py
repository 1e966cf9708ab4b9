"""Rendering: from nodes to typed blocks. Start reading at `walk`."""

from .inline import Anchor
from .walk import Content, render

__all__ = ["Anchor", "Content", "render"]
