"""The body that an empty shell declares in its JSON-LD or its scripts' state, as HTML."""

from __future__ import annotations

from html import escape
from typing import Any

from ..dom import names
from .jsonld import JsonLd, Thing, listed, text_of, types_of
from .reader import Metadata
from .richtext import as_html, text_size
from .state import state_body
from .text import MAX_ITEMS

_DESCRIBED_TYPES = names("product productgroup jobposting recipe howto event")
_REPLY_KEYS = ("acceptedAnswer", "suggestedAnswer", "comment")
_THREAD_TYPES = names("question discussionforumposting")
_STATE_LEAD = 1.5  # how much longer than JSON-LD's body the state's must be to be preferred


def declared_body(metadata: Metadata) -> str | None:
    """Return HTML that can stand in for a page whose scripts have not run.

    This reads all of the page's state, which is often large, so ask only about an empty shell.
    """
    json_ld = metadata.declared.json_ld
    questions = json_ld.of_type({"question"})
    bodies = ["".join(_body(thing, json_ld) for thing in questions[:MAX_ITEMS])]
    bodies += [_body(thing, json_ld) for thing in json_ld.subjects if thing not in questions]
    body = max(bodies, key=text_size)
    state = state_body(metadata.declared.tagged["script"], metadata.title)
    if text_size(state) > _STATE_LEAD * text_size(body):
        return state
    return body or None


def _body(thing: Thing, json_ld: JsonLd) -> str:
    kinds = types_of(thing)
    text = _html(thing.get("articleBody") or thing.get("text"))
    if kinds & _DESCRIBED_TYPES:
        text = text or _html(thing.get("description"))
    parts = [text]
    if "question" in kinds and text_of(thing):
        parts.insert(0, f"<h2>{escape(text_of(thing))}</h2>")
    if kinds & _THREAD_TYPES:
        replies = (reply for key in _REPLY_KEYS for reply in json_ld.objects(thing.get(key)))
        parts += dict.fromkeys(_reply(reply, json_ld) for reply in replies)
    parts.append(_list("ul", [*map(text_of, listed(thing.get("recipeIngredient")))]))
    parts.append(_steps(thing.get("recipeInstructions") or thing.get("step")))
    return "".join(parts)


def _reply(reply: Thing, json_ld: JsonLd) -> str:
    text = _html(reply.get("text"))
    author = escape(", ".join(json_ld.texts(reply.get("author"))))
    return f"<p><b>{author}</b></p>{text}" if author and text else text


def _steps(value: Any) -> str:
    """Write instructions: one text, or steps, which may be grouped in named sections."""
    if isinstance(value, str):
        return _html(value)
    parts = []
    loose: list[str] = []
    for step in listed(value):
        if isinstance(step, dict) and "howtosection" in types_of(step):
            inner = [*map(_step_text, listed(step.get("itemListElement")))]
            parts += [_list("ol", loose), f"<h2>{escape(text_of(step))}</h2>", _list("ol", inner)]
            loose = []
        else:
            loose.append(_step_text(step))
    return "".join([*parts, _list("ol", loose)])


def _step_text(step: Any) -> str:
    return text_of(step.get("text") or step if isinstance(step, dict) else step)


def _list(tag: str, texts: list[str]) -> str:
    items = "".join(f"<li>{as_html(text)}</li>" for text in texts if text)
    return items and f"<{tag}>{items}</{tag}>"


def _html(value: Any) -> str:
    return as_html(value) if isinstance(value, str) else ""
