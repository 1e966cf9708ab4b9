"""What a type checker sees is what runs."""

import dataclasses
import inspect
import pickle
import pydoc
import sys
import typing

import pytest

import pagemark

CALLS = [
    pagemark.extract,
    pagemark.convert,
    pagemark.parse,
    pagemark.extract_async,
    pagemark.Options,
    pagemark.Options.replace,
]
CLASSES = [name for name in pagemark.__all__ if inspect.isclass(getattr(pagemark, name))]
PAGE = """<h1>Tea</h1><p>Steep <a href=/t>it</a><sup><a href=#n>1</a></sup> <img src=/a.png>
<pre>x</pre><blockquote>So</blockquote><ul><li>Green</ul><hr><math display=block><mi>x</mi></math>
<table><tr><th>a<th>b<tr><td>1<td>2</table><p id=n>1. Gently. <a href=ftp://h/>More</a>"""


def types_in(value):
    """Yield the type of a value, and of all that it holds."""
    yield type(value)
    if isinstance(value, tuple):
        for part in value:
            yield from types_in(part)


@pytest.mark.parametrize("call", [pagemark.extract, pagemark.convert])
def test_every_type_in_a_document_is_public(call):
    doc = call(PAGE, diagnostics=True)
    values = (*(getattr(doc, name) for name in doc.to_dict()), *doc.chunks(50))
    own = {kind for kind in types_in(values) if kind.__module__ != "builtins"}
    assert pagemark.Chunk in own
    assert own <= {getattr(pagemark, name) for name in CLASSES}


def test_blocks_are_instances_of_their_classes():
    blocks = pagemark.convert(PAGE).blocks
    assert isinstance(blocks[0], pagemark.Heading)
    assert {type(block) for block in blocks} == set(typing.get_args(pagemark.Block))


@pytest.mark.skipif(sys.version_info < (3, 10), reason="match is new in 3.10")
def test_blocks_can_be_matched():
    scope = {"pagemark": pagemark, "block": pagemark.convert(PAGE).blocks[0]}
    exec("match block:\n case pagemark.Heading(level=level): pass", scope)
    assert scope["level"] == 1


@pytest.mark.parametrize("name", CLASSES)
def test_the_hints_of_a_public_class_resolve(name):
    kind = getattr(pagemark, name)
    assert typing.get_type_hints(kind).keys() >= vars(kind).get("__annotations__", {}).keys()


@pytest.mark.parametrize("call", CALLS)
def test_signatures_and_help_show_each_option(call):
    parameters = inspect.signature(call).parameters
    hints, text = typing.get_type_hints(call), pydoc.render_doc(call)
    for field in dataclasses.fields(pagemark.Options):
        assert parameters[field.name].default == field.default
        assert field.name in hints and field.name in text


def test_the_keywords_are_the_options():
    hints = typing.get_type_hints
    assert hints(pagemark.OptionKeywords) == hints(pagemark.Options)


def test_options_are_a_dataclass():
    changed = dataclasses.replace(pagemark.Options(select="p"), include_links=False)
    assert changed == pagemark.Options(select="p", include_links=False)
    with pytest.raises(TypeError, match="invalid max_links"):
        dataclasses.replace(changed, max_links="many")


def test_a_copy_of_options_sets_no_limit_on_convert():
    options = pickle.loads(pickle.dumps(dataclasses.replace(pagemark.Options())))
    assert len(pagemark.convert("<a href=/a>a</a> " * 1001, options=options).links) == 1001


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("allow_mailto", "no"),
        ("strip_tracking", None),
        ("max_length", "9"),
        ("schemes", [1]),
        ("schemes", 7),
        ("schemes", "https:"),
    ],
)
def test_a_policy_checks_its_fields(name, value):
    with pytest.raises((TypeError, ValueError), match=f"invalid {name}: "):
        pagemark.URLPolicy(**{name: value})
