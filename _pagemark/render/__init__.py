"""Rendering: from nodes to typed blocks.

`content` runs the stage, `walk` goes through the nodes, and `handlers` says which of the other
files reads which tag. What they share is in `state`.
"""

from .content import Content, render
from .links import Anchor

__all__ = ["Anchor", "Content", "render"]
