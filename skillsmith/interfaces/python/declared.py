"""Trace a program to the parser or server that it declares."""

import ast
import contextlib
import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Gap, Interface, Position
from skillsmith.interfaces.python.calls import invoke
from skillsmith.interfaces.python.definitions import Function, Module
from skillsmith.interfaces.python.imports import Finder, gap_at, program_sources
from skillsmith.interfaces.python.loading import Loader
from skillsmith.interfaces.python.mcp_model import McpServer
from skillsmith.interfaces.python.parsers import Parser
from skillsmith.interfaces.python.statements import follow_module
from skillsmith.interfaces.python.syntax import MAIN_GUARD, Definition, stored_names
from skillsmith.interfaces.python.trace import Call, Finished, Trace
from skillsmith.interfaces.python.values import UNKNOWN, Argv

_REGISTERS = ("add_argument", "add_parser", "add_command", "add_typer", "add_tool")
_DECORATORS = ("command", "group", "tool")
_REGISTRATION = pattern(rf"\.(?:{'|'.join(_REGISTERS + _DECORATORS)})\b")
_ADDS_TOOL = pattern(r"[^#]*\.(?:tool|add_tool|list_tools)\(|\s*@[\w.]+\.tool\b")
_PARSES = pattern(r"\.parse_(?:known_|intermixed_)?args\((?!\[)")
_BUILDS = pattern(r"(?:ArgumentParser|\.parse_args|FastMCP|MCPServer| Server)\(")
_LIBRARY = pattern(r"argparse|click\.|typer\.")
_ENTRY_POINTS = ("main", "cli", "app", "run")


def read_declared(path: str, finder: Finder) -> Interface:
    """The declared interface. If it has no root, its gap says why there may still be a parser."""
    trace = Trace(finder, invoke)
    with contextlib.suppress(Finished):
        _follow(path, trace)
    trace.stack.clear()
    for module in trace.modules.values():
        for method, place in _unvisited_registrations(module, trace):
            trace.miss(
                method, Gap(f"calls {method}() in code that skillsmith did not reach", place)
            )
    interface = _with_tools(path, trace)
    module = trace.modules[path]
    parsers = [one for one in trace.parsed if isinstance(one, Parser)] or _unstarted(module, trace)
    if parsers:
        try:
            root = _root(parsers, module, trace)
        except Finished:
            root = Command("", Position(path)).opened_by(trace.gap)
        interface = replace(interface, root=root)
    else:
        gap = (
            trace.gap or trace.commands_gap or _unseen_parser(module, trace) or trace.skipped_import
        )
        interface = replace(interface, gap=gap)
    for part in [trace, *(one.scope for one in trace.modules.values())]:
        vars(part).clear()  # reference cycles would keep the syntax trees in memory
    return interface


def _unseen_parser(module: Module, trace: Trace) -> Gap | None:
    """A sign that the program parses its arguments in code that the trace did not reach."""
    for model in trace.models:
        if isinstance(model, Parser):
            return Gap("builds a parser, but skillsmith cannot see it being run", model.place)
    if found := _LIBRARY.search(module.text):
        reason = f"mentions {found[0].rstrip('.')}, but skillsmith found no parser that it runs"
        return gap_at(reason, module.path, module.text, found.start())
    others = (place for path, place in trace.argv_readers.items() if path != module.path)
    return next((Gap("imports a module that reads sys.argv", place) for place in others), None)


def _with_tools(path: str, trace: Trace) -> Interface:
    servers = [model for model in trace.models if isinstance(model, McpServer)]
    if not servers:
        return Interface()
    with contextlib.suppress(Finished):
        for server in servers:
            server.list_tools()
    tools = tuple(dict.fromkeys(tool for server in servers for tool in server.tools))
    whole = bool(tools) and not trace.gap and all(server.complete for server in servers)
    whole &= not _has_unvisited_tool(path, trace)
    return Interface(tools=tools, tools_complete=whole, server_name=servers[0].name)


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
    loader = Loader(trace, follow_module)
    module = loader.load(path, "__main__")
    if trace.parsed:
        return
    # An installed command imports its package and then calls a function that nothing here calls.
    package = posixpath.join(posixpath.dirname(path), "__init__.py")
    if trace.models and trace.finder.files.exists(package):
        loader.load(package)
    functions = {name: one for name, one in module.scope.names.items() if isinstance(one, Function)}
    names = [name for name in _ENTRY_POINTS if name in functions]
    names += [name for name, one in functions.items() if _BUILDS.search(_source(one, module))]
    for name in names:
        if (function := functions[name]) not in trace.called and not trace.parsed:
            is_one_of_several = name not in _ENTRY_POINTS and len(names) > 1
            trace.guessed_entry = is_one_of_several or "__main__" in module.text
            parameters = (one.arg for one in function.node.args.args)
            needed = (one for one in parameters if one not in function.defaults)
            given = [Argv(1) if one in ("argv", "args", "arguments") else UNKNOWN for one in needed]
            call = Call(trace, module, function.node, given)
            if function.node.args.vararg and not given:
                call = replace(call, args=[UNKNOWN], vague_args=True, spread=Argv(1))
            invoke(function, call)


def _source(function: Function, module: Module) -> str:
    return module.source(function.node) if function.scope.module is module else ""


def _second_entry(module: Module, trace: Trace) -> Gap | None:
    """Another function that parses arguments. It may be installed as a command of its own."""
    names = module.scope.names if len(_PARSES.findall(module.text)) > 1 else {}
    for value in (one for one in names.values() if isinstance(one, Function)):
        if value not in trace.called and _PARSES.search(_source(value, module)):
            return Gap("has more than one function that parses arguments", module.place(value.node))
    return None


def _unstarted(module: Module, trace: Trace) -> list[Parser]:
    """The parser that an entry point outside this file would start."""
    names = module.scope.names
    free = [one for one in names.values() if isinstance(one, Parser) and not one.attached]
    for entry in map(names.get, _ENTRY_POINTS):
        if isinstance(entry, Parser) and not entry.attached:
            return [entry, *(one for one in free if one is not entry)]
    made = (one for one in trace.models if isinstance(one, Parser) and not one.attached)
    return [one for one in made if one.command().place.file == module.path or one in free]


def _root(parsers: list[Parser], module: Module, trace: Trace) -> Command:
    root, *others = (parser.command() for parser in parsers)
    *first, last = parsers
    is_final = last.always_runs and not last.is_preliminary
    if first and is_final and all(one.is_preliminary for one in first):
        # As when --config is read ahead of the rest.
        root, earlier, others = others[-1], (root, *others[:-1]), []
        if not trace.gap and not any(one.subcommands or one.positionals for one in earlier):
            root = root.accepting(one for early in earlier for one in early.options).undeclared()
        else:
            others = list(earlier)
    several = Gap("has more than one parser", others[0].place) if others else None
    root = root.with_more_subcommands(trace.commands_gap)
    if trace.argv_change and root.subcommands and not (trace.gap or several):
        return _with_changed_line(root, module, trace)
    if trace.argv_change and not (trace.gap or several):
        # An edit may add or rename flags, but seldom touches the value of one that is declared.
        kept = (
            replace(one.opened(), choices=one.choices, ignore_case=True) for one in root.options
        )
        return replace(root.opened_by(trace.argv_change), options=tuple(kept)).undeclared()
    if gap := trace.gap or trace.argv_change or several:
        options = tuple(option for one in (root, *others) for option in one.options)
        subcommands = tuple(sub for one in (root, *others) for sub in one.subcommands)
        return replace(root, options=options, subcommands=subcommands).opened_by(gap)
    second = _second_entry(module, trace)
    if second and (trace.guessed_entry or "__main__" not in module.text):
        return root.opened_by(second)
    if trace.guessed_entry or second:
        root = root.undeclared()
    if trace.counts_argv:
        # Such a script often runs a demonstration when it is given nothing.
        root = replace(root.optional(), subcommands=root.subcommands)
    if any("default_map" in one.text for one in trace.modules.values()):
        # A click callback fills it in while the program runs.
        root = root.optional()
    return _with_inspection(root, module, trace) if trace.inspects_argv else root


def _with_changed_line(root: Command, module: Module, trace: Trace) -> Command:
    """Code that edits the line mostly inserts a subcommand, or takes out flags that it names."""
    from skillsmith.interfaces.literals import with_flags_quoted_in

    editors = {module.path, *trace.argv_readers}
    texts = {path: trace.modules[path].text for path in sorted(editors)}
    quoted = with_flags_quoted_in(texts, Command("", root.place)).options
    movable = tuple(replace(option, inherited=True) for option in root.options)
    root = replace(root, options=movable).accepting(quoted).optional()
    return root.partly_opened_by(trace.argv_change)


def _with_inspection(root: Command, module: Module, trace: Trace) -> Command:
    """Add the flags that the program looks for by hand before its parser runs."""
    from skillsmith.interfaces.python.by_hand import read_by_hand

    found = read_by_hand(module)
    place = next(iter(trace.argv_readers.values()), root.place)
    early = Gap("reads sys.argv itself, outside its parser", place)
    if found is None or found.gap:
        return root.opened_by(found.gap if found else early)
    # The program may handle a first argument itself, so that the parser never sees it.
    positionals = tuple(one.opened() for one in root.positionals)
    gap = root.gap or (early if root.subcommands else None)
    root = replace(root, positionals=positionals, subcommands_complete=False, gap=gap)
    root = replace(root, refuses_extra=False)
    return root.accepting(found.options).undeclared()


def _unvisited_registrations(module: Module, trace: Trace) -> Iterator[tuple[str, Position]]:
    """Code that we never reached, such as a callback, that adds to a parser within its scope."""
    lines, line, offset = set(), 1, 0
    for match in _REGISTRATION.finditer(module.text):
        line += module.text.count("\n", offset, match.start())
        offset = match.start()
        if (module.path, line) not in trace.visited:
            owner = re.search(r"\w*$", module.text[max(0, offset - 60) : offset].rstrip())
            if match[0] == ".add_tool" or (owner and owner[0] in trace.holders):
                lines.add(line)
    if not lines:
        return
    is_imported = module.scope.names.get("__name__") != "__main__"
    pending: list[tuple[ast.AST, set[str]]] = [(module.tree, set())]
    while pending:
        node, local = pending.pop()
        if isinstance(node, Definition):
            span = range(node.lineno, (node.end_lineno or 0) + 1)
            if not node.decorator_list and lines.isdisjoint(span):
                continue
            local = local | {one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg)}
            local.update(stored_names(node))
        elif is_imported and isinstance(node, ast.If) and ast.unparse(node.test) == MAIN_GUARD:
            # Its body never runs in an imported module.
            pending += [(child, local) for child in node.orelse]
            continue
        elif isinstance(node, ast.Attribute) and node.end_lineno in lines:
            name = getattr(node.value, "id", None)
            visible = name not in local and getattr(node.value, "attr", name) in trace.holders
            if node.attr == "add_tool" or (visible and node.attr in _REGISTERS + _DECORATORS):
                yield node.attr, module.place(node)
        pending += [(child, local) for child in ast.iter_child_nodes(node)]
