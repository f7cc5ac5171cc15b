"""Imports of a skill's own files that fail because of the way in which a script is started."""

import ast
import posixpath
import sys
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.structure.commands import Invocation
from skillsmith.subjects.folder import Folder, once_per_folder

_CHANGES_THE_PATH = pattern(r"sys\.(?:path|modules|meta_path)|addsitedir|__package__|PYTHONPATH")
_RELATIVE_MODULE = pattern(r"""["']\.\.?/(?:[\w.-]+/)*[\w-]*["']""")
_IMPORTED = pattern(r"\n(?:from|import) +(\.|\w+)")
_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg")
_MOST_MODULES = 100


class FailingImport(NamedTuple):
    module: str
    file: str
    line: int
    repair: str


def failing_import(folder: Folder, run: Invocation) -> FailingImport | None:
    script, program = run.script, run.line.program
    if script.endswith(".py"):
        start = program.word.text if program.module else ""
        return folder.remember(("import", script, start), lambda: _python(folder, script, start))
    is_node = program.runner in ("node", "nodejs")
    return _node(folder, script) if is_node and script.endswith((".mjs", ".js")) else None


def _python(folder: Folder, script: str, module: str) -> FailingImport | None:
    """Python looks in the script's folder, or with `-m` where the module's name starts."""
    here = posixpath.dirname(script)
    steps = module.count(".") + script.endswith("__main__.py") if module else 0
    if steps > script.count("/"):
        return None
    path = "/".join(here.split("/")[: script.count("/") - steps])
    if not _may_fail(folder, path, by_path=not module):
        return None
    pending, seen = [script], {script}
    while pending and len(seen) < _MOST_MODULES:
        name = pending.pop(0)
        if _CHANGES_THE_PATH.search(folder.text(name) or ""):
            return None
        for line, level, wanted in _top_imports(folder, name):
            base = posixpath.dirname(name)
            found = _files_of(folder, base if level else path, wanted) if level < 2 else []
            # A file that is not there at all is another fault.
            if level and name == script and not steps and (found or level > 1):
                return FailingImport("." * level + wanted, name, line, _as_module(script, base))
            if any(_CHANGES_THE_PATH.search(folder.text(one) or "") for one in found):
                return None
            pending += [one for one in found if one not in seen]
            seen.update(found)
            home = None if found or level else _home_of(folder, name, wanted, path)
            if home is not None:
                repair = (
                    f"run {script} by its path" if module else _as_module(script, home, inside=True)
                )
                return FailingImport(wanted, name, line, repair)
    return None


def _may_fail(folder: Folder, path: str, *, by_path: bool) -> bool:
    """A plain search for a relative import, or for one that starts at some other folder."""
    names = {part.removesuffix(".py") for name in _modules(folder) for part in name.split("/")}
    imported = _imported_names(folder)
    is_relative = by_path and "." in imported
    return is_relative or not all(_files_of(folder, path, name) for name in names & imported)


@once_per_folder
def _modules(folder: Folder) -> frozenset[str]:
    return frozenset(name for name in folder.files if name.endswith(".py"))


@once_per_folder
def _imported_names(folder: Folder) -> set[str]:
    texts = (folder.text(name) or "" for name in _modules(folder))
    return {name for text in texts for name in _IMPORTED.findall(f"\n{text}")}


def _top_imports(folder: Folder, name: str) -> Iterator[tuple[int, int, str]]:
    """The line, level and module of each import that runs whenever the file is loaded."""
    tree = folder.python(name)
    for node in tree.body if tree else ():
        if isinstance(node, ast.ImportFrom):
            yield node.lineno, node.level, node.module or ""
        elif isinstance(node, ast.Import):
            yield from ((node.lineno, 0, alias.name) for alias in node.names)


def _files_of(folder: Folder, base: str, module: str) -> list[str]:
    """The files that an import loads, or all of a package that has no `__init__.py`."""
    stem = posixpath.join(base, module.replace(".", "/")).rstrip("/")
    package = posixpath.join(base, module.partition(".")[0], "__init__.py")
    own = [name for name in (f"{stem}.py", f"{stem}/__init__.py") if name in _modules(folder)]
    own = own or [name for name in _modules(folder) if name.rpartition("/")[0] == stem]
    return sorted({*own, package} & _modules(folder)) if own else []


def _home_of(folder: Folder, importer: str, module: str, path: str) -> str | None:
    """The folder around the importer from which the import would work.

    A script that has the name of the package which it wraps does not import itself.
    """
    if module.partition(".")[0] in sys.stdlib_module_names:
        return None
    parts = importer.split("/")[:-1]
    for home in ("/".join(parts[:count]) for count in range(len(parts), -1, -1)):
        if any(posixpath.join(home, name) in folder.files for name in _PROJECT_FILES):
            return None  # the package may be installed
        if home != path and set(_files_of(folder, home, module)) - {importer}:
            return home
    return None


def _as_module(script: str, home: str, *, inside: bool = False) -> str:
    start = home if inside else posixpath.dirname(home)
    module = script.removeprefix(f"{start}/").removesuffix(".py").replace("/", ".")
    where = f"in {start}/" if start else "in the skill's folder"
    return f"change the import, or run python -m {module} {where}"


def _node(folder: Folder, script: str) -> FailingImport | None:
    """Node adds no suffix to what an `import` statement names."""
    text = folder.text(script) or ""
    if not _RELATIVE_MODULE.search(text):
        return None
    from skillsmith.interfaces.javascript.imports import imports_of

    for module, offset, _ in imports_of(script, text):
        stem = posixpath.normpath(posixpath.join(posixpath.dirname(script), module))
        is_statement = not text[:offset].rstrip("\"'` \n").endswith("(")
        if module.startswith(".") and is_statement and stem not in folder.files:
            for ending in (".js", ".mjs", "/index.js"):
                if stem + ending in folder.files:
                    repair = f"import {module.rstrip('/')}{ending}"
                    return FailingImport(module, script, folder.at(script, offset).line, repair)
    return None
