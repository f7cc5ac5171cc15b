"""Read a program that picks its flags out of `sys.argv` by itself."""

import ast
import re
from typing import TypeGuard

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import flags_in, flags_in_pattern
from skillsmith.interfaces.model import Command
from skillsmith.interfaces.python.argv_flow import ArgvFlow
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.syntax import Definition, name_of

_SEARCHES = ("startswith", "index", "remove", "count", "get", "pop")
_STRIPS = ("lstrip", "strip", "removeprefix", "replace")
_BUILDS_NAMES = "builds the names of its flags at run time"
_QUOTED_DASH = pattern(r"""["'][\^(]*-""")


def read_by_hand(module: Module) -> Command | None:
    """The flags that the program looks for, or None if it reads only `sys.argv[0]`."""
    script = ArgvFlow(module)
    script.follow_argv()
    if not script.reads:
        return None
    _gather_literals(script)
    if script.echo and not script.found.has_flags():
        script.give_up("prints whatever arguments it is given", script.echo)
    return script.found.command(script.gap)


def _gather_literals(script: ArgvFlow) -> None:
    for part, source in script.parts:
        if part not in script.parsing and not _QUOTED_DASH.search(source):
            continue
        for node in list(script.walk(part)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                _literal(script, node, node.value, part)
            elif _strips_dashes(node, source) and _serves_parsing(script, part):
                script.give_up("accepts any flag, by removing its dashes", node)


def _serves_parsing(script: ArgvFlow, part: ast.stmt) -> bool:
    """Whether `part` sees the arguments, or is a short helper of code that does."""
    if part in script.parsing or not isinstance(part, Definition) or len(part.body) > 2:
        return part in script.parsing
    nodes = (node for user in script.parsing for node in script.walk(user))
    return any(isinstance(node, ast.Call) and name_of(node) == part.name for node in nodes)


def _literal(script: ArgvFlow, node: ast.Constant, text: str, part: ast.stmt) -> None:
    parent = script.parents[node]
    is_parsing = part in script.parsing
    if text in ("-", "--", "--%s", "--{}") and isinstance(parent, ast.expr):
        builds = isinstance(parent, ast.JoinedStr | ast.BinOp | ast.Attribute)
        if builds and text == "-":
            if is_parsing and isinstance(script.parents[parent], ast.Compare):
                script.give_up(_BUILDS_NAMES, node)
        elif builds and (is_parsing or _is_compared(script, parent)):
            _built_flags(script, node, part)
        return
    names: list[str] | None = flags_in(text)
    if not names and isinstance(parent, ast.Call) and "--" in text:
        if name_of(parent) not in ("match", "fullmatch", "search", "compile", "sub"):
            return
        names = flags_in_pattern(text)
        if names is None and (is_parsing or text.startswith(("^--", "--"))):
            script.give_up("matches its flags with a regular expression", node)
    if names and not _is_outgoing(script, node):
        call = script.parents[parent] if isinstance(parent, ast.Tuple) else parent
        is_prefix = isinstance(call, ast.Call) and name_of(call) == "startswith"
        is_stem = is_prefix and not text.endswith("=")
        compared = _is_compared(script, node) and (is_parsing or not isinstance(part, Definition))
        for name in names:
            shown = compared and not name.endswith(("-", "."))
            script.found.add(name, script.module.place(node), compared=shown, is_stem=is_stem)


def _built_flags(script: ArgvFlow, dashes: ast.Constant, part: ast.stmt) -> None:
    """A helper such as `option("out")` adds the dashes itself."""
    calls = script.calls_to(part.name if isinstance(part, Definition) else "")
    for call in calls:
        given = (one for one in call.args if isinstance(one, ast.Constant))
        if (first := next((one for one in given if isinstance(one.value, str)), None)) is None:
            script.give_up(_BUILDS_NAMES, call)
        else:
            script.found.add(f"--{first.value!s}", script.module.place(first), compared=True)
    if not calls:
        script.give_up(_BUILDS_NAMES, dashes)


def _is_compared(script: ArgvFlow, node: ast.AST) -> bool:
    parent = script.parents[node]
    if isinstance(parent, ast.Tuple | ast.List | ast.Set):
        parent = script.parents[parent]
    if isinstance(parent, ast.Call):
        return name_of(parent) in (*_SEARCHES, *script.functions)
    return isinstance(parent, ast.Compare | ast.MatchValue)


def _is_outgoing(script: ArgvFlow, node: ast.AST) -> bool:
    """Whether a literal is part of the command line of another program."""
    parent = script.parents[node]
    if isinstance(parent, ast.List | ast.Tuple):
        first = parent.elts[0]
        starts_with_program = isinstance(first, ast.Constant) and str(first.value)[:1] != "-"
        holder = script.parents[parent]
        if isinstance(holder, ast.Compare | ast.For):
            return False
        label = ast.unparse(holder.targets[0]) if isinstance(holder, ast.Assign) else ""
        if re.search("cmd|command", label) and (starts_with_program or label.islower()):
            return True
        parent = holder
    if isinstance(parent, ast.Call):
        name = name_of(parent)
        owner = getattr(getattr(parent.func, "value", None), "id", "")
        if name in ("append", "extend", "insert"):
            return "cmd" in owner or "command" in owner
        return name == "print" or owner in ("subprocess", "os")
    return isinstance(parent, ast.AugAssign)


def _strips_dashes(node: ast.AST, source: str) -> TypeGuard[ast.expr]:
    """Whether `node` turns any flag into a key, as `arg[2:]` and `arg.lstrip("-")` do."""
    if isinstance(node, ast.Call) and name_of(node) in _STRIPS:
        given = [getattr(one, "value", None) for one in node.args]
        if name_of(node) == "replace":
            return given[:1] == ["--"] or given == ["_", "-"]
        return given in (["--"], ["-"])
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        start = getattr(node.slice.lower, "value", None)
        holder = getattr(node.value, "id", None) or getattr(node.value, "attr", "")
        dashes = {1: "-", 2: "--"}.get(start) if isinstance(start, int) else None
        is_list = holder.endswith(("argv", "args", "arguments"))
        return bool(dashes) and not is_list and (f'"{dashes}"' in source or f"'{dashes}'" in source)
    return False
