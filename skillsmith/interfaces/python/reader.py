"""Decide how a Python program gets its arguments, and read them that way."""

import ast
import re
import sys
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Files, Gap, Interface, Position
from skillsmith.interfaces.python.imports import Finder, ProgramSources, gap_at, program_sources

_TRACED = {"argparse", "click", "rich_click", "asyncclick", "typer", "mcp", "fastmcp"}
_DECLARES = pattern(r"import (?:argparse|click|typer)\b")
_MAIN_BLOCK = pattern(r"""\nif __name__ == ["']__main__["']:(?:\n(?:[ \t].*)?)*+\Z""")
# These read sys.argv themselves, or let somebody else do so.
_READS_ARGV = """
    . optparse fileinput unittest doctest runpy pytest fire docopt hydra absl streamlit cyclopts
    defopt plac argh tyro jsonargparse cleo configargparse simple_parsing tap cliff cement invoke
    sacred cloup pydantic_settings setuptools distutils luigi marimo gooey clize draccus""".split()
_PARSER_WORDS = ("parse_args", "parse_known_args", "ArgumentParser", "from_cli", "CLI(")
_ENTRY_NAMES = ("main", "cli", "run", "app", "start", "launch", "serve", "execute", "entry")


def read(path: str, text: str, files: Files) -> Interface:
    if (tree := files.python(path)) is None:
        return Interface(gap=_unparsed(path, files.syntax_error(path)))
    finder = Finder(path, files)
    declares = bool(_DECLARES.search(text))
    traced = _trace(path, finder) if declares else Interface()
    if traced.root is not None:
        return traced
    program = program_sources(path, text, finder)
    packages = program.packages.keys()
    siblings = {name: source for name, source in program.texts.items() if name != path}
    argv_sibling = next((name for name, one in siblings.items() if _may_read_argv(one)), None)
    if not declares and (packages & _TRACED or argv_sibling):
        traced = _trace(path, finder)
        if traced.root is not None:
            return traced
    gap = _other_parser(program, path)
    if "argv" in text:
        from skillsmith.interfaces.literals import with_flags_quoted_in
        from skillsmith.interfaces.python.by_hand import read_by_hand
        from skillsmith.interfaces.python.definitions import Module
        from skillsmith.interfaces.python.dispatch import read_verbs
        from skillsmith.interfaces.python.limits import read_limits

        module = Module(path, text, tree)
        if (root := read_by_hand(module)) is not None:
            if not argv_sibling and any(sign in text for sign in ("else:", "case _", " not in ")):
                root = replace(root, verbs=read_verbs(module))
            root = replace(root, limits=read_limits(module))
            if argv_sibling or packages & _TRACED - {"mcp", "fastmcp"}:
                gap = gap or traced.gap
            root = with_flags_quoted_in(siblings, root).opened_by(gap)
            return replace(traced, root=root, gap=None)
    root = Command("", Position(path), syntax="loose")
    foreign = packages - sys.stdlib_module_names
    gap = gap or traced.gap or _other_entry(path, text, tree, foreign)
    if not gap and "argv" in text and (found := re.search(r"\bargv\b(?!\[0\])", text)):
        reason = "mentions argv, but not in a form that skillsmith reads"
        gap = gap_at(reason, path, text, found.start())
    # An installed command starts at a function that nothing in its file calls.
    expressions = (node.value for node in tree.body if isinstance(node, ast.Expr))
    only_defines = not any(isinstance(one, ast.Call) for one in expressions)
    if not gap and argv_sibling and "__main__" not in text and only_defines:
        source = siblings[argv_sibling]
        reason = "has no entry point of its own, and imports a module that mentions argv"
        gap = gap_at(reason, argv_sibling, source, source.index("argv"))
    if gap:
        return replace(traced, root=root.opened(), gap=gap)
    # Any package might look at sys.argv, though hardly one does.
    proven = not foreign and not argv_sibling and not packages & {"importlib", *_TRACED}
    return replace(traced, root=replace(root, declared=proven), reads_arguments=False)


def _may_read_argv(imported: str) -> bool:
    """The block at a module's end that runs it as a script does not run on import."""
    return "argv" in imported and "argv" in _MAIN_BLOCK.sub("", imported)


def _unparsed(path: str, error: SyntaxError | None) -> Gap:
    if error is None:
        return Gap("is too large or too deeply nested to parse", Position(path))
    place = Position(path, error.lineno or 1, error.offset or 1)
    return Gap(f"has a syntax error under Python 3.{sys.version_info.minor}", place)


def _trace(path: str, finder: Finder) -> Interface:
    from skillsmith.interfaces.python.declared import read_declared

    return read_declared(path, finder)


def _other_parser(program: ProgramSources, path: str) -> Gap | None:
    """A sign that the arguments go to a parser that we cannot read."""
    for package, (importer, offset) in program.packages.items():
        if package in _READS_ARGV:
            shown = "a module that skillsmith cannot find" if package == "." else package
            reason = f"imports {shown}, which may read the arguments"
            return gap_at(reason, importer, program.texts[importer], offset)
    text = program.texts[path]
    for word in _PARSER_WORDS:
        if (offset := max(text.find(f".{word}"), text.find(f"Hf{word}"))) >= 0:
            reason = f"uses a parser that skillsmith cannot read ({word.rstrip('(')})"
            return gap_at(reason, path, text, offset)
    return None


def _other_entry(path: str, text: str, tree: ast.Module, foreign: set[str]) -> Gap | None:
    """A sign that the program starts the entry point of code that we cannot read."""
    if "exec(" in text and (found := re.search(r"\bexec\(", text)):
        return gap_at("may run other code with exec()", path, text, found.start())
    if (offset := text.find(" import main")) >= 0:
        return gap_at("imports the main function of another module", path, text, offset)
    if not foreign:
        return None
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
            for call in (value, *value.args):
                if isinstance(call, ast.Call) and _is_entry(call, imported):
                    reason = f"calls {ast.unparse(call.func)}(), which may read the arguments"
                    return Gap(reason, Position(path, call.lineno, call.col_offset + 1))
    return None


def _is_entry(call: ast.Call, imported: set[str]) -> bool:
    parts = ast.unparse(call.func).split(".")
    if parts[0] not in imported or not all(map(str.isidentifier, parts)):
        return False
    return any(word in _ENTRY_NAMES for word in parts[-1].lower().split("_"))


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
