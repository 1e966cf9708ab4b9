"""Every way of getting Pagemark into a program: copied, vendored, zipped and installed."""

import ast
import os
import re
import shutil
import subprocess
import sys

import pytest
from cli_support import files_in, make
from docs_support import ROOT, copy_project

import pagemark
from tools import vendor

# Reaches every file of the library, the one that loads on first use too.
PROGRAM = """
import pickle
page = "<main><h1>Guide</h1><p>Install the tool.</p></main>"
doc = pickle.loads(pickle.dumps(pagemark.extract(page)))
print(doc.title, doc.markdown, len(doc.chunks(100)), doc.render("xml").count("Install"), sep="|")
"""
PRINTED = "Guide|Install the tool.|1|1\n"
NETWORK_MODULES = {"ftplib", "http", "smtplib", "socket", "ssl", "urllib.request", "subprocess"}
LIBRARY_FILES = [path for path in vendor.layout().values() if path.suffix == ".py"]
COMMAND_FILES = sorted(ROOT.glob("_cli/**/*.py"))
# Names that release 1.0.0 took for itself, and that a user may well have.
USERS_FILES = {
    "_options.py": "# Settings for Pagemark, under the MIT licence.\nMINE = True\n",
    "_urls.py": "import pagemark\n\nMINE = True\n",
    "_cli/__init__.py": "MINE = True\n",
    "LICENSE": "All rights reserved.\n",
}


def run(*command, cwd, check=True, path=""):
    environment = {**os.environ, "PYTHONPATH": path}
    result = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8"
    )
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


def run_program(folder, first_line):
    (folder / "program.py").write_text(first_line + PROGRAM)
    return run(sys.executable, "-S", "-E", "program.py", cwd=folder).stdout


def vendor_into(target, *flags, check=True):
    return run(sys.executable, "-m", "tools.vendor", target, *flags, cwd=ROOT, check=check)


def test_copied_beside_a_script_that_has_modules_of_its_own(tmp_path):
    vendor_into(make(tmp_path, USERS_FILES))
    assert files_in(tmp_path).items() >= USERS_FILES.items()
    first_line = "import _options, pagemark, _urls; assert _options.MINE and _urls.MINE"
    assert run_program(tmp_path, first_line) == PRINTED


def test_copied_into_a_package(tmp_path):
    vendor_into(tmp_path / "myapp/_vendor")
    make(tmp_path, {"myapp/__init__.py": "", "myapp/_vendor/__init__.py": ""})
    names = ("pagemark.py", "_htmlparse.py", "_markdown.py", "_pagemark/__init__.py")
    make(tmp_path, dict.fromkeys(names, "raise ImportError('the wrong copy')"))
    assert run_program(tmp_path, "from myapp._vendor import pagemark") == PRINTED


@pytest.mark.parametrize(("flags", "suffix"), [((), ".py"), (("--bytecode",), ".pyc")])
def test_imported_from_a_zip(tmp_path, flags, suffix):
    vendor_into(tmp_path / "library.zip", *flags)
    first_line = "import sys; sys.path.insert(0, 'library.zip'); import pagemark"
    first_line += f"; assert pagemark.__file__.endswith({suffix!r})"
    assert run_program(tmp_path, first_line) == PRINTED


def test_a_zip_with_the_command_runs_a_batch(tmp_path):
    vendor_into(tmp_path / "pagemark.zip", "--command")
    make(tmp_path, {"in/a.html": "<p>Install the tool.</p>", "in/b.html": "<p>Run the tool.</p>"})
    command = (sys.executable, "-S", "-m", "pagemark", "in", "-f", "text", "-j", "2")
    assert (
        run(*command, cwd=tmp_path, path="pagemark.zip").stdout
        == "Install the tool.\n\nRun the tool.\n"
    )


def test_an_upgrade_leaves_no_stale_file_and_keeps_the_users_own(tmp_path):
    vendor_into(make(tmp_path / "fresh", USERS_FILES))
    old = "# Pagemark. MIT licence.\nraise ImportError('release 1.0.0')"
    stale = dict.fromkeys(("pagemark.py", "_markdown.py", "_tree.py", "_pagemark/gone.py"), old)
    folder = make(tmp_path / "used", USERS_FILES | stale)
    run(sys.executable, "-m", "compileall", "--invalidation-mode=unchecked-hash", ".", cwd=folder)
    for _ in range(2):  # from release 1.0.0, and from this one
        vendor_into(folder)
    assert sorted(path.name.partition(".")[0] for path in folder.glob("__pycache__/*")) == [
        "_options",
        "_urls",
    ]
    for cache in list(folder.rglob("__pycache__")):
        shutil.rmtree(cache)
    assert files_in(folder) == files_in(tmp_path / "fresh")


def test_a_copy_that_has_the_command_keeps_it(tmp_path):
    vendor_into(tmp_path, "--command")
    before = files_in(tmp_path)
    vendor_into(make(tmp_path, {"_cli/gone.py": ""}))
    assert files_in(tmp_path) == before and "_cli/flags.py" in before


@pytest.mark.parametrize("name", ["_markdown.py", "pagemark.py", "_cli/__init__.py"])
def test_nothing_is_copied_over_a_users_file(tmp_path, name):
    result = vendor_into(make(tmp_path, {name: "MINE = True"}), "--command", check=False)
    assert result.returncode == 1 and "is not Pagemark's" in result.stderr
    assert files_in(tmp_path) == {name: "MINE = True"}


def test_the_checkout_is_not_taken_for_an_earlier_copy(tmp_path):
    command = (sys.executable, "-m", "tools.vendor", ".")
    result = run(*command, cwd=copy_project(tmp_path), check=False)
    assert "the checkout itself" in result.stderr and (tmp_path / "pagemark.py").exists()


@pytest.mark.parametrize(("place", "module"), [(".", "pagemark"), ("app", "app.pagemark")])
def test_a_copy_without_the_private_package_says_what_is_missing(tmp_path, place, module):
    vendor_into(tmp_path / place)
    shutil.rmtree(tmp_path / place / "_pagemark")
    result = run(sys.executable, "-S", "-E", "-c", f"import {module}", cwd=tmp_path, check=False)
    assert "ImportError: this copy of Pagemark lacks _pagemark" in result.stderr


@pytest.mark.parametrize("start", [("-m", "pagemark"), ("pagemark.py",)])
def test_the_command_runs_in_a_clone_with_nothing_installed(root, start):
    printed = run(sys.executable, "-S", "-E", *start, "examples/guide.html", cwd=root).stdout
    page = (root / "examples/guide.html").read_bytes()
    assert printed == pagemark.extract(page).render("markdown") + "\n"


def test_a_copy_without_the_command_says_what_is_missing(tmp_path):
    vendor_into(tmp_path)
    result = run(sys.executable, "-S", "-E", "-m", "pagemark", "x.html", cwd=tmp_path, check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("pagemark: the command needs the _cli folder beside")
    assert result.stderr.count("\n") == 1


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.skipif(sys.version_info < (3, 10), reason="sys.stdlib_module_names is new in 3.10")
def test_the_product_imports_only_the_standard_library():
    own = {name.removesuffix(".py") for name in vendor.LIBRARY}
    paths = LIBRARY_FILES + COMMAND_FILES
    imported = {name.partition(".")[0] for path in paths for name in imported_names(path)}
    assert "html" in imported
    # Only type checkers import typing_extensions. The tests above run with no site-packages.
    assert imported - own - sys.stdlib_module_names <= {"typing_extensions"}


def test_the_library_has_no_network_code():
    imported = {name for path in LIBRARY_FILES for name in imported_names(path)}
    assert {*imported, *(name.partition(".")[0] for name in imported)} & NETWORK_MODULES == set()


def test_the_private_package_never_imports_upward():
    top_level = {name.removesuffix(".py") for name in (*vendor.LIBRARY, vendor.COMMAND)}
    paths = sorted(ROOT.glob("_pagemark/**/*.py"))
    assert paths
    for path in paths:
        assert top_level.isdisjoint(name.partition(".")[0] for name in imported_names(path)), path
        depth = len(path.relative_to(ROOT / "_pagemark").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            assert not isinstance(node, ast.ImportFrom) or node.level <= depth, path


def test_the_command_uses_only_the_public_api():
    private = {"_htmlparse", "_markdown", "_pagemark"}
    for path in COMMAND_FILES:
        assert private.isdisjoint(name.partition(".")[0] for name in imported_names(path))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "pagemark":
                assert node.attr in ("__version__", *pagemark.__all__), path


def test_slow_imports_stay_off_the_main_path(root):
    program = "import sys, pagemark; pagemark.extract('<p>Hi.').markdown; print(*sys.modules)"
    loaded = set(run(sys.executable, "-S", "-E", "-c", program, cwd=root).stdout.split())
    assert "_htmlparse" in loaded
    slow = "_cli argparse asyncio email hashlib logging urllib xml"
    slow += " _pagemark.chunking _pagemark.formats"
    assert loaded & set(slow.split()) == set()


def test_a_copy_carries_the_licence(root, tmp_path):
    vendor_into(tmp_path)
    copied, licence = files_in(tmp_path), (root / "LICENSE").read_text("utf-8")
    assert copied["_pagemark/LICENSE"] == licence
    assert re.search("Copyright .*", licence)[0] in copied["pagemark.py"]


# Installing. The build runs with the hatchling at hand, so that no test needs a package index.


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files that a build reads."""
    pytest.importorskip("hatchling")
    pytest.importorskip("pip")
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    folder = copy_project(tmp_path_factory.mktemp("repository"))
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *identity, "commit", "--quiet", "--no-gpg-sign", "-m", "Test", cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    """The Python of an empty environment into which Pagemark was installed."""
    folder = tmp_path_factory.mktemp("installed")
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    if request.param == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=repository)
        source = next(folder.glob("*.tar.gz"))
    else:
        source = f"git+{repository.as_uri()}"
    run(*pip, "wheel", "--no-index", "--no-build-isolation", "--no-cache-dir", source, cwd=folder)
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    python = folder / ("env/Scripts/python.exe" if os.name == "nt" else "env/bin/python")
    run(*pip, "--python", python, "install", "--no-index", *folder.glob("*.whl"), cwd=folder)
    return python


def test_an_install_works_outside_the_checkout(installed, tmp_path):
    assert run(installed, "-c", "import pagemark" + PROGRAM, cwd=tmp_path).stdout == PRINTED
    (tmp_path / "page.html").write_text("<p>Install the tool.</p>")
    for command in ([installed.with_name("pagemark")], [installed, "-m", "pagemark"]):
        assert run(*command, "page.html", cwd=tmp_path).stdout.endswith("Install the tool.\n")


def test_an_editable_install_follows_the_checkout(repository, tmp_path):
    pip = (sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation")
    run(*pip, "--target", "site", "--editable", repository, cwd=tmp_path)
    program = "import site; site.addsitedir('site'); import pagemark; print(pagemark.__file__)"
    printed = run(sys.executable, "-S", "-c", program, cwd=tmp_path).stdout
    assert printed == f"{repository / 'pagemark.py'}\n"


def test_an_install_adds_one_top_level_name(installed):
    packages = next(installed.parent.parent.rglob("site-packages"))
    names = sorted(path.name for path in packages.iterdir())
    assert names == ["pagemark", f"pagemark-{pagemark.__version__}.dist-info"]


# A user's type checker


USERS_PROGRAM = """
doc = pagemark.extract("", options=pagemark.Options(max_links=1), include_links=False)
reveal_type((doc.links[0].url, doc.chunks(9)[0].markdown))
number: int = doc.markdown
pagemark.Options(max_lynx=1)
pagemark.extract(123)
pagemark.extract("", include_link=False)
pagemark.extract("", max_links="many")
"""


def check_users_program(folder, first_line, *flags):
    """Assert that mypy finds the user's mistakes, and nothing in Pagemark's own files."""
    pytest.importorskip("mypy")
    (folder / "user.py").write_text(first_line + USERS_PROGRAM)
    mypy = (sys.executable, "-m", "mypy", "--strict", *flags, "user.py")
    report = run(*mypy, cwd=folder, check=False).stdout.replace("builtins.", "")
    assert 'Revealed type is "tuple[str, str]"' in report
    assert re.findall(r"^(\S+): error: .*\[(.*)\]$", report, re.M) == [
        ("user.py:4", "assignment"),
        ("user.py:5", "call-arg"),
        ("user.py:6", "arg-type"),
        ("user.py:7", "call-arg"),
        ("user.py:8", "arg-type"),
    ]


def test_a_users_mypy_sees_an_install(installed, tmp_path):
    check_users_program(tmp_path, "import pagemark", "--python-executable", installed)


def test_a_users_mypy_sees_a_copy_in_a_package(tmp_path):
    vendor_into(tmp_path / "myapp/_vendor")
    make(tmp_path, {"myapp/__init__.py": "", "myapp/_vendor/__init__.py": ""})
    check_users_program(tmp_path, "from myapp._vendor import pagemark")


def test_a_users_mypy_sees_a_copy_beside_a_script(tmp_path):
    vendor_into(make(tmp_path, USERS_FILES))
    check_users_program(tmp_path, "import pagemark, _urls", "--always-false", "_IN_PACKAGE")
