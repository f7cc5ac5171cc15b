"""Trace a program to the parser or server that it declares."""

from __future__ import annotations

import ast
import contextlib
import posixpath
import re
from dataclasses import replace
from typing import TypeGuard

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Interface, Position
from skillsmith.interfaces.python.calls import invoke
from skillsmith.interfaces.python.imports import Finder, program_sources
from skillsmith.interfaces.python.mcp_model import McpServer
from skillsmith.interfaces.python.parsers import Parser
from skillsmith.interfaces.python.statements import load
from skillsmith.interfaces.python.trace import Call, Finished, Trace
from skillsmith.interfaces.python.values import UNKNOWN, Argv, Function, Module

_REGISTERS = ("add_argument", "add_parser", "add_command", "add_typer", "add_tool")
_DECORATORS = ("command", "group", "tool")
_REGISTRATION = pattern(rf"\.(?:{'|'.join(_REGISTERS + _DECORATORS)})\b")
_ADDS_TOOL = pattern(r"[^#]*\.(?:tool|add_tool|list_tools)\(|\s*@[\w.]+\.tool\b")
_PARSES = pattern(r"\.parse_(?:known_|intermixed_)?args\((?!\[)")
_BUILDS = ("ArgumentParser(", ".parse_args(", "FastMCP(", "MCPServer(", " Server(")
_ENTRY_POINTS = ("main", "cli", "app", "run")


def read_declared(path: str, finder: Finder) -> tuple[Interface, bool]:
    """The declared interface, and whether a missing root means that no other file parses argv."""
    trace = Trace(finder, invoke)
    with contextlib.suppress(Finished):
        _follow(path, trace)
    trace.stack.clear()
    if any(_has_unvisited_registration(module, trace) for module in trace.modules.values()):
        trace.blind = True
    interface = _with_tools(path, trace)
    parsers = [model for model in trace.parsed if isinstance(model, Parser)]
    parsers = parsers or _unstarted(trace.modules[path], trace)
    if not parsers:
        module = trace.modules[path]
        made = any(isinstance(model, Parser) for model in trace.models)
        made |= any(one.tree is None for one in trace.modules.values())
        made |= any(word in module.text for word in ("argparse", "click.", "typer."))
        return interface, not (made or trace.blind or trace.argv_readers - {path})
    try:
        root = _root(parsers, trace.modules[path], trace)
    except Finished:
        root = Command("", Position(path, 1, 1)).opened()
    return replace(interface, kind=parsers[0].kind, root=root), True


def _with_tools(path: str, trace: Trace) -> Interface:
    servers = [model for model in trace.models if isinstance(model, McpServer)]
    if not servers:
        return Interface("python")
    with contextlib.suppress(Finished):
        for server in servers:
            server.ask()
    tools = tuple(dict.fromkeys(tool for server in servers for tool in server.tools))
    whole = bool(tools) and not trace.blind and all(server.complete for server in servers)
    whole &= not _has_unvisited_tool(path, trace)
    return Interface("mcp", tools=tools, tools_complete=whole, server_name=servers[0].name)


def _has_unvisited_tool(path: str, trace: Trace) -> bool:
    """Whether code that we never reached, in any file that the program imports, adds a tool."""
    texts = program_sources(path, trace.modules[path].text, trace.finder).texts
    return any(
        (name, number) not in trace.visited
        for name, text in texts.items()
        for number, line in enumerate(text.split("\n"), 1)
        if "tool" in line and _ADDS_TOOL.match(line)
    )


def _follow(path: str, trace: Trace) -> None:
    module = load(path, trace, "__main__")
    if trace.parsed:
        return
    # An installed command imports its package and then calls a function that nothing here calls.
    package = posixpath.join(posixpath.dirname(path), "__init__.py")
    if trace.models and trace.finder.files.exists(package):
        load(package, trace)
    functions = {
        name: value for name, value in module.scope.names.items() if isinstance(value, Function)
    }
    names = [name for name in _ENTRY_POINTS if name in functions]
    names += [name for name, function in functions.items() if _builds(function, module)]
    for name in names:
        if functions[name] not in trace.called and not trace.parsed:
            is_rivalled = name not in _ENTRY_POINTS and len(names) > 1
            trace.guessed_entry = is_rivalled or "__main__" in module.text
            _enter(functions[name], module, trace)


def _source(function: Function, module: Module) -> str:
    if function.scope.module is not module:
        return ""
    lines = module.text.split("\n", function.node.end_lineno or 0)
    return "".join(lines[function.node.lineno - 1 : function.node.end_lineno])


def _builds(function: Function, module: Module) -> bool:
    source = _source(function, module)
    return any(word in source for word in _BUILDS)


def _has_second_entry(module: Module, trace: Trace) -> bool:
    """Whether a function that we never reached parses too. It may be installed as a command."""
    return len(_PARSES.findall(module.text)) > 1 and any(
        isinstance(value, Function)
        and value not in trace.called
        and _PARSES.search(_source(value, module))
        for value in module.scope.names.values()
    )


def _enter(function: Function, module: Module, trace: Trace) -> None:
    signature = function.node.args
    needed = signature.args[: len(signature.args) - len(signature.defaults)]
    given = [Argv(1) if one.arg in ("argv", "args", "arguments") else UNKNOWN for one in needed]
    invoke(function, Call(trace, module, function.node, list(given)))


def _unstarted(module: Module, trace: Trace) -> list[Parser]:
    """The parser that an entry point outside this file would start."""
    held = list(module.scope.names.values())
    for name in _ENTRY_POINTS:
        value = module.scope.names.get(name)
        if isinstance(value, Parser) and not value.attached:
            free = (one for one in held if isinstance(one, Parser) and not one.attached)
            return [value, *(one for one in free if one is not value)]
    return [
        model
        for model in trace.models
        if isinstance(model, Parser)
        and not model.attached
        and (model.command().place.file == module.path or any(model is value for value in held))
    ]


def _root(parsers: list[Parser], module: Module, trace: Trace) -> Command:
    root, *others = (parser.command() for parser in parsers)
    if others or trace.blind or trace.changes_argv:
        options = tuple(option for one in (root, *others) for option in one.options)
        subcommands = tuple(sub for one in (root, *others) for sub in one.subcommands)
        return replace(root, options=options, subcommands=subcommands).opened()
    has_rival = _has_second_entry(module, trace)
    if has_rival and (trace.guessed_entry or "__main__" not in module.text):
        return root.opened()
    if trace.guessed_entry or has_rival:
        root = root.undeclared()
    if trace.counts_argv:
        # Such a script often runs a demonstration when it is given nothing.
        root = replace(root, options=tuple(replace(one, required=False) for one in root.options))
    if any("default_map" in one.text for one in trace.modules.values()):
        # A click callback fills it in while the program runs.
        root = root.optional()
    return _with_inspection(root, module) if trace.inspects_argv else root


def _with_inspection(root: Command, module: Module) -> Command:
    """Add the flags that the program looks for by hand before its parser runs."""
    from skillsmith.interfaces.python.by_hand import read_by_hand

    found = read_by_hand(module.path, module.text, module.tree) if module.tree else None
    if found is None or not found.complete:
        return root.opened()
    # A first word that the program acts on by itself never reaches the parser.
    positionals = tuple(replace(one, choices=None) for one in root.positionals)
    root = replace(root, positionals=positionals, subcommands_complete=False)
    return root.accepting(found.options).undeclared()


def _has_unvisited_registration(module: Module, trace: Trace) -> bool:
    """Whether code that we never reached, such as a callback, adds to a parser that it can see."""
    lines, line, offset = set(), 1, 0
    for match in _REGISTRATION.finditer(module.text):
        line += module.text.count("\n", offset, match.start())
        offset = match.start()
        if (module.path, line) not in trace.visited:
            owner = re.search(r"\w*$", module.text[max(0, offset - 60) : offset].rstrip())
            if match[0] == ".add_tool" or (owner and owner[0] in trace.holders):
                lines.add(line)
    if not lines or module.tree is None:
        return False
    pending: list[tuple[ast.AST, frozenset[str]]] = [(module.tree, frozenset())]
    while pending:
        node, local = pending.pop()
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            span = range(node.lineno, (node.end_lineno or 0) + 1)
            if not node.decorator_list and lines.isdisjoint(span):
                continue
            local = _local_names(node)
        elif _is_main_guard(node) and module.scope.names.get("__name__") != "__main__":
            pending += [(child, local) for child in node.orelse]
            continue
        elif isinstance(node, ast.Attribute) and node.end_lineno in lines:
            owner = getattr(node.value, "id", None) or getattr(node.value, "attr", None)
            visible = owner in trace.holders and not (
                isinstance(node.value, ast.Name) and owner in local
            )
            if node.attr == "add_tool" or (visible and node.attr in _REGISTERS + _DECORATORS):
                return True
        pending += [(child, local) for child in ast.iter_child_nodes(node)]
    return False


def _is_main_guard(node: ast.AST) -> TypeGuard[ast.If]:
    """What stands under it never runs in a module that is imported."""
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def _local_names(function: ast.FunctionDef | ast.AsyncFunctionDef) -> frozenset[str]:
    return frozenset(
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(function)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    )
