"""Run every example in the README and the docs, and check their links and tables."""

import dataclasses
import importlib.util
import re
import shutil

import pytest
from docs_support import BLOCK, ROOT, Sandbox, as_python, examples, needs_bash

import pagemark

PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]


@needs_bash
@pytest.mark.parametrize("page", [page for page in PAGES if examples(ROOT / page)])
def test_the_examples_run_and_print_what_the_page_says(page, tmp_path):
    Sandbox(tmp_path).check([block for block in examples(ROOT / page) if not block.needs_dask])


@needs_bash
def test_the_dask_recipes_run_on_workers_that_have_only_the_zip(tmp_path):
    if not importlib.util.find_spec("distributed"):
        pytest.skip("dask is not installed")
    sandbox = Sandbox(tmp_path)
    blocks = examples(ROOT / "docs/vendoring.md")
    recipes = [block for block in blocks if block.needs_dask]
    make_zip = blocks[blocks.index(recipes[0]) - 1]
    sandbox.run(as_python("sh", make_zip.code))
    client = tmp_path / "client"
    shutil.copytree(sandbox.project / "examples", client / "examples")
    shutil.copy(sandbox.project / "pagemark.zip", client)
    program = f"""
import dask, distributed, importlib.util
assert not importlib.util.find_spec("pagemark")
with distributed.LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address="127.0.0.1:0") as c:
    dask.config.set(scheduler_address=c.scheduler_address)
    exec({"".join(recipe.code for recipe in recipes)!r})
"""
    assert sandbox.run(program, cwd=client) == "".join(recipe.prints for recipe in recipes)
    chunks = (client / "examples/site.warc.jsonl").read_text("utf-8")
    assert '"url":"https://example.com/storage#freeze"' in chunks


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub("`[^`\n]*`", "", BLOCK.sub("", (ROOT / page).read_text("utf-8")))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in PAGES[1:] if f"]({page})" not in readme] == []


def test_the_reference_names_every_option_and_field():
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    names = [field.name for field in dataclasses.fields(pagemark.Options)]
    names += [
        *pagemark.convert("").to_dict(),
        *pagemark.convert("").stats._fields,
        *pagemark.Diagnostics._fields,
    ]
    assert [name for name in names if f"`{name}`" not in reference] == []
