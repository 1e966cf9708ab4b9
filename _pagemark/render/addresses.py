"""Email addresses that a proxy has scrambled, for a script to restore when the page is shown."""

from __future__ import annotations

import re

from ..dom import Node
from .state import Children, State

_SCRAMBLED = r"(?:[0-9a-fA-F]{2}){4,255}"
_LINK_PATH = "/email-protection#"
_ADDRESS = r"[^\s@]+@[^\s@]+"


def scrambled_address(state: State, node: Node) -> Children | None:
    """Write the address in place of "[email protected]"."""
    address = _restored(node.get("data-cfemail")) if "cfemail" in node.source else ""
    if not address:
        return None
    state.drop("stand-in for an address", node)
    return [address]


def restored_reference(reference: str) -> str:
    address = _restored(reference.partition(_LINK_PATH)[2])
    return f"mailto:{address}" if address else reference


def _restored(digits: str) -> str:
    """The first byte is the key to the others."""
    if not re.fullmatch(_SCRAMBLED, digits):
        return ""
    key, *others = bytes.fromhex(digits)
    address = bytes(byte ^ key for byte in others).decode(errors="replace")
    return address if address.isprintable() and re.fullmatch(_ADDRESS, address) else ""
