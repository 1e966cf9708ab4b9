"""URLs: resolving them as a browser does, and the policy that every emitted one must pass."""

from .data import read_data_image
from .policy import absolute, base_url, page_url, permitted, saved_url
from .resolving import resolve_url

__all__ = [
    "absolute",
    "base_url",
    "page_url",
    "permitted",
    "read_data_image",
    "resolve_url",
    "saved_url",
]
