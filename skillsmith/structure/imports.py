"""What scripts import, and where each import leads."""

import ast
import os
import posixpath
import re
import sys
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.structure.commands import is_invoked
from skillsmith.subjects.file_roles import is_sample
from skillsmith.subjects.folder import JAVASCRIPT, SHELL, once_per_folder
from skillsmith.subjects.skill import Skill

# Standard in some Python that a skill may target, whichever one runs this check.
_STANDARD = sys.stdlib_module_names | set(
    """aifc annotationlib asynchat asyncore audioop cgi cgitb chunk compression crypt
    distutils imghdr imp lib2to3 mailcap msilib nis nntplib ossaudiodev pipes smtpd
    sndhdr spwd sunau telnetlib tomllib uu xdrlib __main__ _typeshed pip setuptools
    pkg_resources""".split()
)
_NODE = frozenset(
    """assert async_hooks buffer bun child_process cluster console constants crypto dgram
    dns events fs http http2 https inspector module net os path perf_hooks process
    punycode querystring readline repl stream string_decoder timers tls tty url util
    v8 vm worker_threads zlib""".split()
)
_TEST = pattern(r"(?:^|/)(?:test_|conftest)|[._]test\.|\.spec\.")
_JS_ENDINGS = ("", *JAVASCRIPT, ".json", ".jsx", ".tsx", ".node", ".d.ts")
_SHELL_SOURCE = pattern(
    r"""(?m)^(?:source|\.)[ \t]+"?(?:\$\(dirname [^()\n]*\)|\$\{?(?:SCRIPT_?DIR"""
    r"""|script_dir|HERE)\}?)"?/([\w./-]+)"?[ \t]*$"""
)


class Import(NamedTuple):
    script: str
    location: Location
    module: str
    """As written; for a package, its top-level name."""
    leads: Literal["package", "missing", "outside"]
    """Imports of the standard library and of the skill's own files are left out."""
    file: str = ""
    """The file outside the skill."""


_Leads = tuple[Literal["package", "missing", "outside"], str]


@once_per_folder
def foreign_imports(skill: Skill) -> list[Import]:
    """Templates, tests and code shown as a reference run in somebody else's project."""
    found: list[Import] = []
    for script in skill.scripts:
        is_only_read = script.startswith("reference") and not is_invoked(skill, script)
        if is_only_read or _is_copied(skill, script) or is_sample(script) or _TEST.search(script):
            continue
        if script.endswith(".py"):
            found += _python(skill, script)
        elif script.endswith(JAVASCRIPT):
            found += _javascript(skill, script)
        elif script.endswith(SHELL):
            found += _shell(skill, script)
    return found


def _is_copied(skill: Skill, script: str) -> bool:
    """Whether SKILL.md has it copied into a project, where its imports then start."""
    path = re.escape(script)
    lines = "".join(line for line in _lines_that_copy(skill) if script in line)
    return bool(lines and re.search(rf"\bcp +\S*{path}\W|{path}`? → `?\S+/", lines))


@once_per_folder
def _lines_that_copy(skill: Skill) -> list[str]:
    lines = (skill.text(skill.entry) or "").splitlines(keepends=True)
    return [line for line in lines if "cp " in line or " → " in line]


def _statements(body: list[ast.stmt]) -> Iterator[ast.Import | ast.ImportFrom]:
    """Those that the script needs: none under `try` or a condition."""
    for node in body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield node
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.With):
            yield from _statements(node.body)


@once_per_folder
def _local_modules(skill: Skill) -> set[str]:
    modules = (name for name in skill.files if name.endswith((".py", ".so", ".pyd")))
    parts = {part for name in modules for part in name.partition(".")[0].split("/")}
    return parts | {skill.folder_name}


def _python(skill: Skill, script: str) -> Iterator[Import]:
    tree = skill.python(script)
    for node in _statements(tree.body) if tree else ():
        length = (
            (node.end_col_offset or 0) - node.col_offset if node.end_lineno == node.lineno else 0
        )
        place = Location(skill.path(script), node.lineno, node.col_offset + 1, length)
        if isinstance(node, ast.ImportFrom) and node.level:
            path = "../" * (node.level - 1) + (node.module or "").replace(".", "/")
            if leads := _relative(skill, script, path, (".py", "", ".so", ".pyd", ".pyx")):
                yield Import(script, place, "." * node.level + (node.module or ""), *leads)
            continue
        modules = [a.name for a in node.names] if isinstance(node, ast.Import) else [node.module]
        for module in filter(None, modules):
            if found := _absolute(skill, script, module):
                name = module if found[0] == "missing" else module.partition(".")[0]
                yield Import(script, place, name, *found)


def _absolute(skill: Skill, script: str, module: str) -> _Leads | None:
    top, here = module.partition(".")[0], posixpath.dirname(script)
    if top in _STANDARD:
        return None
    if top in _local_modules(skill):
        package = posixpath.join(here, top)
        # Other projects have a `scripts` package too, which a script may put on its path.
        is_ours = f"{package}/__init__.py" in skill.files or (
            top == "scripts" and not _adds_a_foreign_path(skill.text(script) or "")
        )
        path = module.replace(".", "/")
        there = (f"/{path}." in f"/{name}" or f"/{path}/" in f"/{name}" for name in skill.files)
        return ("missing", "") if is_ours and not any(there) else None
    nearby = "sys.path" in (skill.text(script) or "") and _find_nearby(skill, script, top)
    return nearby or ("package", "")


def _adds_a_foreign_path(text: str) -> bool:
    """Whether it puts a folder on `sys.path` that it does not derive from its own location."""
    own = ["__file__", *re.findall(r"(?m)^[ \t]*(\w+) *=.*__file__", text)]
    calls = re.findall(r"sys\.path\.\w+\((.*)", text)
    return len(calls) > 1 or not all(any(name in call for name in own) for call in calls)


def _find_nearby(skill: Skill, script: str, module: str) -> _Leads | None:
    """The module in one of the folders that a script names, a few levels up."""
    text = skill.text(script) or ""
    lines = [line for line in text.split("\n") if "__file__" in line or "sys.path" in line]
    named = [part for line in lines for part in re.findall(r"""["']([\w./-]+)["']""", line)]
    inner = "/".join(part for name in named for part in name.split("/") if part.strip("."))
    above = ("../" * count for count in range(1, 5))
    places = [posixpath.join(up, folder, module) for up in above for folder in (inner, "")]
    found = (_relative(skill, script, place, (".py", "/__init__.py")) for place in places)
    return next((leads for leads in found if leads and leads[0] == "outside"), None)


def _relative(skill: Skill, script: str, path: str, endings: tuple[str, ...]) -> _Leads | None:
    here = os.path.dirname(skill.path(script))
    for ending in endings:
        found = skill.workspace.find(here, path + ending)
        if found and found.exact:
            return None if skill.contains(found.path) else ("outside", found.path)
    return "missing", ""


def _javascript(skill: Skill, script: str) -> Iterator[Import]:
    # Imported here so that a skill without JavaScript never loads tree-sitter.
    from skillsmith.interfaces.javascript.imports import imports_of

    for module, offset, _ in imports_of(script, skill.text(script) or ""):
        place = skill.at(script, offset, len(module))
        if module.startswith("."):
            # TypeScript imports x.ts as x.js.
            stem = re.sub(r"\.[mc]?js$", "", module)
            leads = _relative(skill, script, stem, (module[len(stem) :], *_JS_ENDINGS))
            if leads and not re.search(r"(?:^|/)(?:dist|build|node_modules)/", module):
                yield Import(script, place, module, *leads)
        elif re.match(r"@?\w[\w./-]*$", module) and module.partition("/")[0] not in _NODE:
            package = "/".join(module.split("/")[: 1 + module.startswith("@")])
            yield Import(script, place, package, "package")


def _shell(skill: Skill, script: str) -> Iterator[Import]:
    for found in _SHELL_SOURCE.finditer(skill.text(script) or ""):
        leads = _relative(skill, script, found[1], ("",))
        if leads and found[1].endswith(SHELL):
            yield Import(script, skill.at(script, found.start(1), len(found[1])), found[1], *leads)
