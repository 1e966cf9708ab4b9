"""The parsed page: its sources, its nodes, and which of them a reader sees."""

from .nodes import Node, Tree, narrow, parse_selector
from .sources import Source

__all__ = ["Node", "Source", "Tree", "narrow", "parse_selector"]
