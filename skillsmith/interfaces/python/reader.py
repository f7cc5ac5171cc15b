"""Decide how a Python program gets its arguments, and read them that way."""

from __future__ import annotations

import ast
import re
import sys
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Files, Interface, Position
from skillsmith.interfaces.python.imports import Finder, ProgramSources, program_sources

_TRACED = {"argparse", "click", "rich_click", "asyncclick", "typer", "mcp", "fastmcp"}
_DECLARES = pattern(r"import (?:argparse|click|typer)\b")
# These read sys.argv themselves, or let somebody else do so.
_READS_ARGV = {
    "optparse", "fileinput", "unittest", "doctest", "runpy", "pytest", "fire", "docopt", "hydra",
    "absl", "streamlit", "cyclopts", "defopt", "plac", "argh", "tyro", "jsonargparse", "cleo",
    "configargparse", "simple_parsing", "tap", "cliff", "cement", "invoke", "sacred", "cloup",
    "pydantic_settings", "setuptools", "distutils", "luigi", "marimo", "gooey", "clize", "draccus",
    ".",
}  # fmt: skip
_ARGV_WORDS = ("parse_args", "parse_known_args", "ArgumentParser", "from_cli", "CLI(")
_ENTRY_NAMES = ("main", "cli", "run", "app", "start", "launch", "serve", "execute", "entry")


def read(path: str, text: str, files: Files) -> Interface | None:
    tree = files.python(path)
    if tree is None:
        return None
    finder = Finder(path, files)
    interface, trusted = Interface("python"), True
    declares = bool(_DECLARES.search(text))
    if declares:
        interface, trusted = _trace(path, finder)
        if interface.root is not None:
            return interface
    program = program_sources(path, text, finder)
    siblings = {name: source for name, source in program.texts.items() if name != path}
    in_siblings = any("argv" in source for source in siblings.values())
    if not declares and (program.packages & _TRACED or in_siblings):
        interface, trusted = _trace(path, finder)
        if interface.root is not None:
            return interface
    if "argv" in text:
        from skillsmith.interfaces.literals import with_flags_quoted_in
        from skillsmith.interfaces.python.by_hand import read_by_hand

        root = read_by_hand(path, text, tree)
        if root is not None:
            root = root if in_siblings else _with_verbs(root, path, text, tree)
            is_open = _imports_a_parser(program, text) or (in_siblings and not trusted)
            is_open |= bool(program.packages & _TRACED - {"mcp", "fastmcp"}) and not trusted
            root = with_flags_quoted_in(siblings, root)
            kind = "argv" if interface.kind == "python" else interface.kind
            return replace(interface, kind=kind, root=root.opened() if is_open else root)
    root = Command("", Position(path, 1, 1), syntax="loose")
    foreign = program.packages - sys.stdlib_module_names
    trusted &= not re.search(r"\bargv\b(?!\[0\])", text)
    # An installed command starts at a function that nothing in its file calls.
    trusted &= not in_siblings or "__main__" in text or not _only_defines(tree)
    if not trusted or _imports_a_parser(program, text) or _hands_over(tree, text, foreign):
        return replace(interface, root=root.opened())
    # Any package might look at sys.argv, though hardly one does.
    proven = not foreign and not in_siblings and not program.packages & {"importlib", *_TRACED}
    return replace(interface, root=replace(root, declared=proven), reads_arguments=False)


def _trace(path: str, finder: Finder) -> tuple[Interface, bool]:
    from skillsmith.interfaces.python.declared import read_declared

    return read_declared(path, finder)


def _with_verbs(root: Command, path: str, text: str, tree: ast.Module) -> Command:
    if not any(sign in text for sign in ("else:", "case _", " not in ")):
        return root
    from skillsmith.interfaces.python.dispatch import read_verbs

    return replace(root, verbs=read_verbs(path, text, tree))


def _imports_a_parser(program: ProgramSources, text: str) -> bool:
    if program.packages & _READS_ARGV:
        return True
    return any(f".{word}" in text or f"Hf{word}" in text for word in _ARGV_WORDS)


def _only_defines(tree: ast.Module) -> bool:
    statements = (node for node in tree.body if isinstance(node, ast.Expr))
    return not any(isinstance(node.value, ast.Call) for node in statements)


def _hands_over(tree: ast.Module, text: str, foreign: frozenset[str]) -> bool:
    """Whether the program starts the entry point of a package that we cannot read."""
    if "exec(" in text or " import main" in text:
        return True
    if not foreign:
        return False
    imported = {
        (alias.asname or alias.name).partition(".")[0]
        for node in _statements(tree.body)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if (getattr(node, "module", None) or alias.name).partition(".")[0] in foreign
    }
    for node in _statements(tree.body):
        value = node.exc if isinstance(node, ast.Raise) else getattr(node, "value", None)
        if isinstance(value, ast.Call) and not isinstance(node, ast.Assign | ast.AnnAssign):
            calls = [value, *(one for one in value.args if isinstance(one, ast.Call))]
            if any(_is_entry(call.func, imported) for call in calls):
                return True
    return False


def _is_entry(callee: ast.expr, imported: set[str]) -> bool:
    last = callee.attr if isinstance(callee, ast.Attribute) else getattr(callee, "id", "")
    while isinstance(callee, ast.Attribute):
        callee = callee.value
    is_foreign = isinstance(callee, ast.Name) and callee.id in imported
    return is_foreign and any(part in _ENTRY_NAMES for part in last.lower().split("_"))


def _statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """The statements of the top level and of `main`, however deep in blocks."""
    found, pending = [], list(body)
    while pending:
        node = pending.pop()
        found.append(node)
        if isinstance(node, ast.If | ast.Try | ast.With):
            pending += [*node.body, *getattr(node, "orelse", ())]
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name == "main":
            pending += node.body
    return found
