"""The way from a page's references to the URLs of links and images."""

from __future__ import annotations

from ..options import Options
from ..results import RejectedLink
from ..strings import sub, visible
from ..urls import permitted
from .limits import Limits

_CREDENTIALS = r"(?<=[/\\])[^/\\]*@"
_MAX_SHOWN = 200  # characters of a rejected reference


class Destinations:
    """Resolves references under the URL policy, and remembers those that it refused."""

    def __init__(self, base: str | None, options: Options, limits: Limits) -> None:
        self.base = base
        self.rejected: list[RejectedLink] = []
        self._options = options
        self._limits = limits

    def resolve(self, reference: str) -> str:
        """Return the URL to write, or an empty string if there may be none."""
        url, reason = permitted(reference, self.base, self._options.url_policy)
        if reason and self._options.diagnostics:
            shown = sub(_CREDENTIALS, "", visible(reference))[:_MAX_SHOWN]
            self.rejected.append(RejectedLink(shown, reason))
        return url if self._limits.allow("url_characters", len(url)) else ""

    def is_this_page(self, reference: str) -> bool:
        page = reference.partition("#")[0].strip()
        if not page:
            return True
        url, _ = permitted(page, self.base, self._options.url_policy)
        return bool(self.base) and url == (self.base or "").partition("#")[0]
