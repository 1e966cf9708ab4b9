"""Confluence's storage format, whose own elements are turned into the HTML that they stand for."""

from __future__ import annotations

from html import escape

from ..dom import Node, element
from .peek import elements, near, own_text
from .state import Child, Children, State

_HTML_TAGS = {
    "ac:caption": "div",
    "ac:layout-cell": "div",
    "ac:rich-text-body": "div",
    "ac:task-list": "ul",
    "ac:task": "li",
}
_BOX_MACROS = ("info", "note", "panel", "tip", "warning")
_SHOWN_PARAMETERS = ("title", "key")  # of a status, or of an issue in a tracker


def as_html(state: State, node: Node) -> Children:
    return [_html(_HTML_TAGS[node.tag], node.children)]


def setting(state: State, node: Node) -> Children:
    """Confluence does not show these."""
    return state.drop("macro setting", node)


def task_status(state: State, node: Node) -> Children:
    if state.container.kind == "item":
        state.container.checked = own_text(node).strip() == "complete"
    return state.drop("macro setting", node)


def macro(state: State, node: Node) -> Children:
    parts = elements(node)
    parameters = {part.get("ac:name"): part.text() for part in parts if part.tag == "ac:parameter"}
    state.drop("macro setting", " ".join(parameters.values()))
    body: list[Child] = [
        child for child in node.children if isinstance(child, str) or child.tag != "ac:parameter"
    ]
    if not any(isinstance(child, Node) or child.strip() for child in body):
        return [parameters.get(name, "") for name in _SHOWN_PARAMETERS]
    title: list[Child] = []
    if parameters.get("title"):
        title = [_html("p", [_html("b", [parameters["title"]])], {"class": "title"})]
    name = node.get("ac:name")
    if any(part.tag == "ac:plain-text-body" for part in parts):
        return [*title, _html("pre", body, {"data-lang": parameters.get("language", "")})]
    if name in _BOX_MACROS:
        return [_html("div", [*title, *body], {"class": f"callout {name}"})]
    return [*title, *body]


def link(state: State, node: Node) -> Children:
    """A link to another page has no URL here, so only its text is written."""
    if node.text():
        return node.children
    target = near(node, "ri:page", "ri:blog-post", "ri:attachment", "ri:space") or node
    name = target.get("ri:content-title") or target.get("ri:filename") or target.get("ri:space-key")
    return [name or node.get("ac:anchor")]


def image(state: State, node: Node) -> Children:
    target = near(node, "ri:url", "ri:attachment") or node
    source = target.get("ri:value") or target.get("ri:filename")
    picture = _html("img", [], {"src": source, "alt": node.get("ac:alt") or node.get("ac:title")})
    return [picture, *node.children]


def emoticon(state: State, node: Node) -> Children:
    return [node.get("ac:emoji-fallback") or f":{node.get('ac:name')}:", *node.children]


def _html(tag: str, children: list[Child], attributes: dict[str, str] | None = None) -> Node:
    source = "".join(f' {name}="{escape(value)}"' for name, value in (attributes or {}).items())
    return element(tag, source, children)
