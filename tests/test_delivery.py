"""Every way of getting Pagemark into a program: copied, vendored, zipped and installed."""

import ast
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

import pagemark

# Reaches every file of the library, the one that loads on first use too.
PROGRAM = """
import pickle
page = "<main><h1>Guide</h1><p>Install the tool.</p></main>"
doc = pickle.loads(pickle.dumps(pagemark.extract(page)))
print(doc.title, doc.markdown, len(doc.chunks(100)), doc.render("xml").count("Install"), sep="|")
"""
PRINTED = "Guide|Install the tool.|1|1\n"
NETWORK_MODULES = {"ftplib", "http", "smtplib", "socket", "ssl", "urllib.request", "subprocess"}


def run(*command, cwd, check=True):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8"
    )
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


def run_program(folder, first_line):
    (folder / "program.py").write_text(first_line + PROGRAM)
    return run(sys.executable, "-S", "-E", "program.py", cwd=folder).stdout


def copy_library(root, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for path in root.glob("*.py"):
        shutil.copy(path, folder)


def test_copied_beside_a_script(root, tmp_path):
    copy_library(root, tmp_path)
    assert run_program(tmp_path, "import pagemark") == PRINTED


def test_copied_into_a_package(root, tmp_path):
    copy_library(root, tmp_path / "myapp/_vendor")
    (tmp_path / "myapp/__init__.py").touch()
    (tmp_path / "myapp/_vendor/__init__.py").touch()
    for path in root.glob("*.py"):
        (tmp_path / path.name).write_text("raise ImportError('the wrong copy')")
    assert run_program(tmp_path, "from myapp._vendor import pagemark") == PRINTED


def test_imported_from_a_zip(root, tmp_path):
    with zipfile.ZipFile(tmp_path / "library.zip", "w") as archive:
        for path in root.glob("*.py"):
            archive.write(path, path.name)
    first_line = "import sys; sys.path.insert(0, 'library.zip'); import pagemark"
    assert run_program(tmp_path, first_line) == PRINTED


@pytest.mark.parametrize("start", [("-m", "pagemark"), ("pagemark.py",)])
def test_the_command_runs_in_a_clone_with_nothing_installed(root, start):
    printed = run(sys.executable, "-S", "-E", *start, "examples/guide.html", cwd=root).stdout
    page = (root / "examples/guide.html").read_bytes()
    assert printed == pagemark.extract(page).render("markdown") + "\n"


def test_a_copy_without_the_command_says_what_is_missing(root, tmp_path):
    copy_library(root, tmp_path)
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
def test_the_product_imports_only_the_standard_library(root):
    own = {path.stem for path in root.glob("*.py")} | {"_cli"}
    paths = [*root.glob("*.py"), *root.glob("_cli/**/*.py")]
    imported = {name.partition(".")[0] for path in paths for name in imported_names(path)}
    assert "html" in imported
    assert imported - own - sys.stdlib_module_names == set()


def test_the_library_has_no_network_code(root):
    imported = {name for path in root.glob("*.py") for name in imported_names(path)}
    assert {*imported, *(name.partition(".")[0] for name in imported)} & NETWORK_MODULES == set()


def test_the_command_uses_only_the_public_api(root):
    private = {path.stem for path in root.glob("_*.py")}
    for path in root.glob("_cli/**/*.py"):
        assert private.isdisjoint(imported_names(path))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "pagemark":
                assert node.attr == "__version__" or not node.attr.startswith("_")


def test_slow_imports_stay_off_the_main_path(root):
    program = "import sys, pagemark; pagemark.extract('<p>Hi.').markdown; print(*sys.modules)"
    loaded = set(run(sys.executable, "-S", "-E", "-c", program, cwd=root).stdout.split())
    assert "_htmlparse" in loaded
    slow = "_cli _formats argparse asyncio dataclasses email hashlib inspect logging urllib xml"
    slow += " typing"
    assert loaded & set(slow.split()) == set()


def test_every_copied_file_names_the_licence(root):
    for path in root.glob("*.py"):
        assert "MIT licence" in path.read_text("utf-8")[:300], path.name
    copyright = re.search("Copyright .*", (root / "LICENSE").read_text("utf-8"))[0]
    assert copyright in (root / "pagemark.py").read_text("utf-8")


# Installing. The build runs with the hatchling at hand, so that no test needs a package index.


@pytest.fixture(scope="module")
def repository(root, tmp_path_factory):
    """A git repository of the files that a build reads."""
    pytest.importorskip("hatchling")
    pytest.importorskip("pip")
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    folder = tmp_path_factory.mktemp("repository")
    copy_library(root, folder)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(root / name, folder)
    for name in ("_cli", "tools"):
        shutil.copytree(root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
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


def test_a_users_mypy_sees_the_types(installed, tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "user.py").write_text(
        "import pagemark\n"
        "doc = pagemark.extract('', options=pagemark.Options(max_links=1))\n"
        "reveal_type(doc.links[0].url)\n"
        "number: int = doc.markdown\n"
        "pagemark.Options(max_lynx=1)\n"
        "reveal_type(doc.chunks(9)[0].markdown)\n"
    )
    mypy = (sys.executable, "-m", "mypy", "--strict", "--python-executable", installed, "user.py")
    lines = run(*mypy, cwd=tmp_path, check=False).stdout.replace("builtins.", "").splitlines()
    assert lines[0] == 'user.py:3: note: Revealed type is "str"'
    assert lines[1].startswith("user.py:4: error: Incompatible types in assignment")
    assert lines[2].startswith('user.py:5: error: Unexpected keyword argument "max_lynx"')
    assert lines[-2] == 'user.py:6: note: Revealed type is "str"'
    assert lines[-1].startswith("Found 2 errors")
