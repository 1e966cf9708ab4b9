"""Notation that is written as it is: code, with the controls around it, and formulas."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..blocks import Code, Math, Paragraph, Span, plain
from ..dom import BLOCKS, Node, names
from ..strings import LONG, clean, sub, visible
from .state import (
    Child,
    Children,
    State,
    class_names,
    elements,
    first_elements,
    first_shown,
    glance,
    is_at_an_end,
    is_named,
    near,
    own_text,
    shows,
)

_COPY_LABEL = r"(?i)cop(?:y|ied)(?:\W{0,3}(?:code|copy|copied|to clipboard))*!?"
_CONTROL_LABEL = r"(?is)|(?:cop(?:y|ied)|run|edit|expand|collapse|show|wrap|try)\b.{0,30}"
_NUMBERS = r"[0-9.:|\s]*"
# A control is known by its class together with the text that it shows.
CONTROLS = {
    **dict.fromkeys(("copy", "copy-btn", "copy-button", "opacity-0", "tooltip"), _COPY_LABEL),
    **dict.fromkeys(("cm-gutters", "ace_gutter", "line-numbers-wrapper"), _NUMBERS),
    **dict.fromkeys(("material-icons", "material-icons-outlined"), "[a-z0-9_]+"),
    **dict.fromkeys(("material-symbols-outlined", "material-symbols-rounded"), "[a-z0-9_]+"),
    **dict.fromkeys(("mw-editsection", "mw-cite-backlink"), "(?s).{0,120}"),
    "backrefs": "[0-9(), ]+",
    "codemirror-measure": "x+",
}
_ZOOM_HINT = r"(?i)(?:click|press|tap)\b.{0,40}\b(?:enlarge|full.?s(?:ize|creen)|zoom)\b.*"
# "num" is not here: highlighters give that name to the numbers in the code.
_GUTTER = (
    r"""gutter|line-?n(?:os?\b|um)|blob-num|["'\s=-](?:lnt?|ln-n\w*)(?![\w-])|select(?:-|: ?)none"""
)
_LINE = r"""class=["']?(?:[\w -]{0,60}[ -])?line(?![\w-])|data-line(?![\w-])"""

_NAME = r"\w[\w+#.-]{0,30}"
_LANGUAGE = rf"(?:(?<!\S)(?:lang(?:uage)?[-:]|highlight-(?:source-)?|brush: ?))({_NAME})"
_NO_LANGUAGES = names("auto container default en hljs id none nohighlight undefined wrap wrapper")
# A label or a bare class counts only if it is one of these.
_LANGUAGES = names("""
    bash c c# c++ console cpp csharp css diff go haskell html java javascript js json jsx kotlin
    lean lua markdown perl php plaintext powershell py python r ruby rust scala sh shell sql swift
    text toml ts tsx typescript xml yaml""")
_FILE_NAME = r"[\w./-]{1,80}\.[a-z]\w{0,9}"
_MAX_LOOK = 80  # elements before the code itself
_MAX_INDENT = 6  # characters, for each level of depth

# Stand-ins for the edges of an element that is a line, and for such a line's missing text.
_START, _END, _FILLER = "\1", "\2", "\3"
_EMPTY_LINE = f"{_START}{_END}(?=[{_START}{_END}\n])"
# Edges that meet are one line break, together with a newline that the page has beside them.
_EDGES = f"\n{_END}[{_START}{_END}]*|{_END}+(?:\n(?:[ \t]*(?={_START}))?)?{_START}*|\n?{_START}+"


def control(state: State, node: Node) -> Children | None:
    for name in class_names(node) if node.tag in ("button", "div", "i", "span") else ():
        if name in CONTROLS and shows(CONTROLS[name], node):
            return state.drop(f"control named {name}", node)
    return None


def button(state: State, node: Node) -> Children:
    if shows(_COPY_LABEL, node) and (not state.line.pieces or is_at_an_end(node, state.path[-1])):
        return state.drop("copy button", node)
    return (" ", *(zoom_control(state, node) or node.children), " ")


def zoom_control(state: State, node: Node) -> Children | None:
    for child in elements(node) if near(node, "img", "picture") else ():
        if shows(_ZOOM_HINT, child) and not near(child, "img", "picture"):
            state.drop("zoom hint", child)
            return [other for other in node.children if other is not child]
    return None


def has_gutter(node: Node) -> bool:
    """Tell whether a row, or a table's first, is a cell of line numbers and a cell of code."""
    cells = elements((node.tag == "table" and near(node, "tr")) or node)
    if len(cells) != 2:
        return False
    numbers, code = cells
    if is_named(_GUTTER, numbers) and shows(_NUMBERS, numbers):
        return "code" in code.source or bool(near(code, "pre", "code"))
    return bool(near(numbers, "pre") and near(code, "pre")) and shows(
        r"1(?:\s*2[0-9\s]*)?", numbers
    )


def code_span(state: State, node: Node) -> Children:
    line = state.line
    if not line.pieces:
        lines = (
            each.tag in ("br", "div", "pre") or is_named(_LINE, each) for each in elements(node)
        )
        is_highlighted = is_named("language-|hljs", node) and "\n" in glance(node).strip()
        if any(lines) or is_highlighted or "block" in class_names(node):
            return code_block(state, node)
    kind = "code" if state.options.include_formatting else "text"
    return line.restyled(node.children, line.style.marks, line.style.link, kind)


def marked_code(state: State, node: Node) -> Children | None:
    is_code = "code-block" not in class_names(node) or (
        not elements(node) and _named_language(node)
    )
    return code_block(state, node) if node.tag == "div" and is_code else None


def code_block(state: State, node: Node) -> Children:
    own = (
        first_elements(node, _MAX_LOOK)
        if node.tag == "table"
        else [near(node, "code") or node, node]
    )
    wrappers = [each for each in state.path[:-4:-1] if each.tag in ("code", "div", "figure")]
    named = (state.once(_named_language, each) for each in (*own, *wrappers))
    language = next(filter(None, named), "")
    label = _label_before(state)
    head = _head(node)
    text = _code_text(state, [head], None).strip() if head else ""
    if re.fullmatch(_FILE_NAME, text):
        state.blocks.append(Paragraph((Span(text),)))
    elif text.lower() in _LANGUAGES:
        label = text
    else:
        head = None
    if label:
        state.drop("language label", label)
    # A plain <pre><code> is as its author wrote it, with any blank lines at its ends.
    text = _code_text(state, node.children, head, state.whole_page and bool(elements(node)))
    indentation = _MAX_INDENT * state.container.depth * text.count("\n")
    if not state.limits.allow("code_indentation", indentation):
        text = text.replace("\n", " ")
    if text.strip() or state.keeps_empty(node):
        state.blocks.append(Code(text, language or label.lower()))
    return ()


def _named_language(node: Node) -> str:
    declared = node.get("data-lang") or node.get("data-language") or node.get("language")
    if node.tag == "pre":
        declared = declared or node.get("lang")
    classes = f"{node.get('class')} {node.get('data-syntaxhighlighter-params')} lang-{declared}"
    found = re.findall(_LANGUAGE, classes)
    found += [name for name in class_names(node) if name in _LANGUAGES and name != "text"]
    return next((name for name in found if name not in _NO_LANGUAGES), "")


def _head(block: Node) -> Node | None:
    for node in first_elements(block, _MAX_LOOK) if block.tag == "pre" else ():
        shown = first_shown(node)
        if node.tag == "code" or (shown and isinstance(shown[0], str)):
            break
        if len(shown) > 1 and isinstance(head := shown[0], Node):
            after = shown[1]
            is_a_line = isinstance(after, str) or (after.tag, after.source) == ("div", head.source)
            is_a_line = is_a_line and not near(node, "code")
            return head if head.tag == "div" and not is_a_line else None
    return None


def _label_before(state: State) -> str:
    last = state.blocks[-1] if state.blocks else None
    label = plain(last.spans) if isinstance(last, Paragraph) and not last.spans[0].marks else ""
    if label.lower() in _LANGUAGES:
        for wrapper in state.path[-4:]:
            is_at_start = glance(wrapper).strip().removeprefix("Copy").startswith(label)
            if is_at_start and is_named("code|highlight|language", wrapper):
                state.blocks.pop()
                return label
    return ""


def _code_text(
    state: State, children: Sequence[Child], head: Node | None, keeps_ends: bool = False
) -> str:
    parts = []
    starts_line = True
    pending = list(reversed(children))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
            if ending := node.rstrip(" \t\xa0")[-1:]:
                starts_line = ending in ("\n", _START, _END)
        elif not node.hidden and node is not head:
            answer = state.ask_visitor(node)
            pending += (
                [answer] if isinstance(answer, str) else _within(state, node, starts_line)[::-1]
            )
    text = "".join(parts).replace("\xa0", " ")
    if _START in text:
        text = sub(_EDGES, "\n", sub(_EMPTY_LINE, _START + _FILLER + _END, text))
    if keeps_ends and len(parts) == 1:
        return visible(text.rstrip(" \t").removesuffix("\n"))
    first_line = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return visible(text[first_line:].rstrip(_FILLER + "\n\t "))


def _within(state: State, node: Node, starts_line: bool) -> Sequence[Child]:
    if node.tag == "br":
        return ["\n"]
    children = node.children
    is_line = "line" in node.source and is_named(_LINE, node)
    if node.tag == "button" and shows(_CONTROL_LABEL, node):
        return state.drop("button in code", node)
    if node.tag != "code" and not is_line:
        if starts_line and is_named(_GUTTER, node) and shows(_NUMBERS, node):
            return state.drop("line numbers", node)
        is_filler = children == ["\n"] and "inline-block" in node.source
        if is_filler or ("copy" in node.source.lower() and shows(_COPY_LABEL, node)):
            return state.drop("button in code", node)
    # A number that stands before a block in its row cannot be part of that line of code.
    tags = [getattr(child, "tag", "") for child in children[:3]]
    is_numbered = tags == ["span", "div"] and shows("[0-9]+", children[0])
    if is_numbered or (node.tag == "tr" and has_gutter(node)):
        numbers, code = elements(node)
        state.drop("line numbers", numbers)
        children = [code]
    if is_line or (node.tag in BLOCKS and node.tag != "td"):
        return [_START, *children, _END]
    return children


# Formulas: the one TeX among the forms in which a page holds each

_RENDERED = names("katex katex-display mjx-container mwe-math-element")
_DRAWN = "mathjax mathjax_chtml mathjax_display mathjax_preview mathjax_svg mathjax_svg_display"
FORMULA_NAMES = " ".join([*_RENDERED, _DRAWN, "arithmatex math math-tex data-latex data-math"])
_DISPLAY = r"(?<!inline.)(?:display|block)(?![a-z])"
_DELIMITED = r"(?s)\\\((.*)\\\)|\$([^$].*)\$|\\\[(.*)\\\]|\$\$(.*)\$\$|(\\begin\{.*)"
_INLINE_FORMS = 2  # the first groups of that pattern
_WIKIPEDIA_WRAPPER = r"(?s)^\{\\(?:display|text)style (.*)\}$"
_COMMAND = r"\\[a-zA-Z]{2,}[{_^]|(?<![\w:.\\])\\(?:alpha|beta|lambda|pi|cdot|times|int|sum)\b"
_TEX_IN_URL = r"[?&](?:chl|latex|tex)=([^&]+)|[/?](?![a-z]{2,}=)([^/?]+)$"

_MAX_NESTING = 40  # deeper elements give only their text
_ESCAPES = {"\\": r"\backslash ", "^": r"\hat{}", "~": r"\sim "}
_FUNCTIONS = names("cos det exp lim ln log max min sin tan")
_FONTS = {"bold": "bf", "double-struck": "bb", "fraktur": "frak", "script": "cal"}
_ACCENTS = {
    r"\hat{}": "hat",
    r"\sim": "tilde",
    "¯": "overline",
    "→": "vec",
    "˙": "dot",
    "¨": "ddot",
}
_TAKES_LIMITS = r"[∑∏∫⋃⋂]|\\(?:lim|max|min)"
# For each layout, its TeX. A script of one character needs no braces.
_TEMPLATES = {
    "msub": "{0}_{1}",
    "msup": "{0}^{1}",
    "msubsup": "{0}_{1}^{2}",
    "munder": r"\underset{1}{0}",
    "mover": r"\overset{1}{0}",
    "munderover": r"\overset{2}{{\underset{1}{0}}}",
    "mfrac": r"\frac{0}{1}",
    "mroot": r"\sqrt[{1}]{0}",
}
_AS_SCRIPTS = {"munder": "msub", "mover": "msup", "munderover": "msubsup"}
_WRAPPERS = {
    "msqrt": r"\sqrt{%s}",
    "menclose": r"\boxed{%s}",
    "mtable": r"\begin{matrix}%s\end{matrix}",
}
_ATOP = r" \atop "  # a fraction without a line
_SEPARATORS = {"mtr": " & ", "mlabeledtr": " & ", "mtable": r" \\ "}


def is_tex_script(node: Node) -> bool:
    return node.tag == "script" and "math/tex" in node.source


def _has_tex_scripts(root: Node) -> bool:
    return any(map(is_tex_script, root.walk()))


def formula(state: State, node: Node) -> Children | None:
    labels = " ".join([node.tag, *class_names(node), node.get("type")])
    is_display = bool(re.search(_DISPLAY, labels)) or node.get("display") in ("true", "block")
    is_drawing = node.tag in ("div", "span") and "MathJax" in node.get("class")
    if is_drawing and not near(node, "script") and state.once(_has_tex_scripts, state.tree.root):
        return state.drop("drawing of a formula", node)  # MathJax 2 leaves its script beside it
    is_rendered = is_drawing or not _RENDERED.isdisjoint(labels.split())
    math = node if node.tag == "math" else is_rendered and near(node, "math")
    if node.tag == "script":
        tex = own_text(node)
    elif (tex := node.get("data-latex") or node.get("data-math")) not in ("", "true", "false"):
        is_display = is_display or node.tag == "div"
    elif math:
        annotation = near(math, "annotation")
        tex = (
            own_text(annotation)
            if annotation and "tex" in annotation.get("encoding").lower()
            else ""
        )
        tex = tex or math.get("alttext") or _as_tex(math, _MAX_NESTING)
        is_display = is_display or math.get("display") == "block"
    elif not elements(node) and (found := re.fullmatch(_DELIMITED, own_text(node).strip())):
        form = found.lastindex or 0
        tex, is_display = found[form], form > _INLINE_FORMS
    else:
        return None
    _write(state, tex, is_display)
    return state.drop("drawing of a formula", node)


def formula_image(state: State, image: Node, source: str) -> bool:
    tex = image.get("alt").strip()
    is_named = "latex" in source or not {"latex", "math", "tex"}.isdisjoint(class_names(image))
    if (
        not tex
        and (is_named or "%5C" in source)
        and (found := re.search(_TEX_IN_URL, source[:LONG]))
    ):
        from urllib.parse import unquote, unquote_plus  # slow to import

        tex = unquote_plus(found[1]) if found[1] else unquote(found[2])
        is_named = bool(found[1])
    is_prose = is_named and "\\" not in tex and re.search("[a-zA-Z]{4}", tex)
    if not tex or is_prose or not (is_named or ("\\" in tex and re.search(_COMMAND, tex))):
        return False
    parent = state.path[-1]
    is_alone = parent.tag in ("p", "div") and not (state.line.pieces or first_shown(parent))
    _write(state, tex.strip("$"), is_alone)
    return True


def _write(state: State, tex: str, is_display: bool) -> None:
    if "\n" in tex:  # a comment would swallow the lines after it, once they are joined
        tex = sub(r"(\\.)|%.*", r"\1", tex)
    tex = sub(_WIKIPEDIA_WRAPPER, r"\1", clean(tex).strip()).strip()
    if tex and is_display:
        state.end_line()
        state.blocks.append(Math(tex))
    elif tex:
        state.line.add("math", tex)


# MathML. Letters and signs stay the characters that they are.


def _as_tex(node: Node, levels: int) -> str:
    tag = node.tag
    children = [child for child in elements(node) if levels and not child.hidden]
    if tag == "mphantom":
        return ""
    if not children and tag != "mfenced":
        return _token(node)
    if tag in ("semantics", "maction"):
        del children[1:]  # the others say the same in another way
    parts = [_as_tex(child, levels - 1) for child in children]
    if tag == "mfenced":
        parts = _fenced(node, parts)
    elif tag == "mmultiscripts":
        parts = _multiscripts([child.tag for child in children], parts)
    elif tag in _TEMPLATES and len(parts) == len(set(re.findall("[0-2]", _TEMPLATES[tag]))):
        return _layout(node, parts)
    tex = _SEPARATORS[tag].join(parts) if tag in _SEPARATORS else _row(parts)
    if len(parts) == 3 and parts[::2] == ["(", ")"] and parts[1].count(_ATOP) == 1:
        is_stack = any(child.tag == "mfrac" for child in children) and parts[1][0] == "{"
        tex = r"\binom" + parts[1].replace(_ATOP, "}{") if is_stack else tex
    return _WRAPPERS.get(tag, "%s") % tex


def _token(node: Node) -> str:
    text = sub("[\u2061-\u2064]", "", node.text())  # invisible operators
    tex = sub(r"[{}%#&_$\\^~]", lambda match: _ESCAPES.get(match[0], "\\" + match[0]), text).strip()
    if node.tag in ("mtext", "ms"):
        return rf"\text{{ {tex} }}" if tex else ""
    if font := _FONTS.get(node.get("mathvariant")):
        return rf"\math{font}{{{tex}}}"
    return "\\" + text if text in _FUNCTIONS else tex


def _row(parts: list[str]) -> str:
    joined = [""]
    for part in filter(None, parts):
        if re.search(r"(?:\\[a-z]+|[_^].)\t\w|\d\t\d", f"{joined[-1][-20:]}\t{part[0]}"):
            joined.append(" ")
        joined.append(part)
    return "".join(joined)


def _layout(node: Node, parts: list[str]) -> str:
    tag = node.tag
    if tag == "mover" and parts[1] in _ACCENTS:
        return rf"\{_ACCENTS[parts[1]]}{{{parts[0]}}}"
    if tag == "mfrac" and re.fullmatch("[0.]+[a-z]*", node.get("linethickness")):
        return "{" + _ATOP.join(parts) + "}"
    if re.fullmatch(_TAKES_LIMITS, parts[0]):
        tag = _AS_SCRIPTS.get(tag, tag)
    template = _TEMPLATES[tag]
    bare = r".|\\[a-z]+" if template[0] == "{" else "(?!)"
    return template.format(*[each if re.fullmatch(bare, each) else f"{{{each}}}" for each in parts])


def _fenced(node: Node, parts: list[str]) -> list[str]:
    attributes = {"open": "(", "close": ")", "separators": ","} | node.attrs
    opener, closer = (sub("[{}]", r"\\\g<0>", attributes[name]) for name in ("open", "close"))
    separators = "".join(attributes["separators"].split())
    result = [opener, *parts[:1]]
    for index, part in enumerate(parts[1:]):
        result += (separators[index : index + 1] or separators[-1:], part)
    return [*result, closer]


def _multiscripts(tags: list[str], parts: list[str]) -> list[str]:

    def scripts(pairs: list[str]) -> list[str]:
        return [f"{{}}_{{{low}}}^{{{high}}}" for low, high in zip(pairs[::2], pairs[1::2])]

    split = tags.index("mprescripts") if "mprescripts" in tags else len(parts)
    return [*scripts(parts[split + 1 :]), parts[0], *scripts(parts[1:split])]
