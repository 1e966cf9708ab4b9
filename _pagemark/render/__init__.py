"""Rendering: from nodes to typed blocks. Start reading at `walk`."""
