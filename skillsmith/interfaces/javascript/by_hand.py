"""Read a program that picks its flags out of `process.argv` by itself."""

from dataclasses import replace

from skillsmith.interfaces.javascript import keys, scopes
from skillsmith.interfaces.javascript.argv_flow import ONLY_LOOKS, STARTS_PROGRAM, ArgvTrace
from skillsmith.interfaces.javascript.constants import COMPUTED_FLAGS
from skillsmith.interfaces.javascript.tree import JsFile, JsNode
from skillsmith.interfaces.literals import Gathered, flags_in, flags_in_pattern
from skillsmith.interfaces.model import Command, Gap

_SEARCHES = ("includes", "indexOf", "lastIndexOf", "has", "startsWith")


def read_by_hand(file: JsFile, parsers: frozenset[str] = frozenset()) -> tuple[Command, Gap | None]:
    """The flags that the program looks for. It may pass argv to the functions in `parsers`."""
    flow, found = ArgvTrace(file, parsers), Gathered(file.path)
    readers = {function.function_name for function in flow.parsing} - {""}
    prefixes: dict[str, JsNode] = {}
    for node in file.find("string", "string_fragment", "regex_pattern"):
        text = node.text if node.string is None else node.string
        literal = node if node.kind == "string" else node.parent
        if node.kind == "regex_pattern":
            for name in (keys.is_about_flags(text) and flags_in_pattern(text)) or ():
                found.add(name, literal.place, compared=True)
        elif text in ("-", "--") and _is_prefix(node):
            if node.owner in flow.parsing and _builds_flag(flow, literal, text):
                prefixes.setdefault(node.owner.function_name, literal)
        elif names := flags_in(text):
            compared = node.index == 0 or node is literal
            compared = compared and _is_compared(literal, readers)
            is_stem = literal.passed_to.callee == "startsWith" and not text.endswith("=")
            for name in names if compared or not _is_outgoing(literal) else ():
                is_shown = compared and not name.endswith(("-", "."))
                found.add(name, literal.place, compared=is_shown, is_stem=is_stem)
    for prefix in prefixes.values():
        _add_built_flags(flow, found, prefix)
    if maker := keys.key_maker(flow):
        keys.add_keys(flow, found, maker)
    if flow.printed and not found.has_flags():
        flow.give_up("prints all of its arguments", flow.printed)
    return replace(found.command(), complete=flow.gap is None), flow.gap


def _is_prefix(node: JsNode) -> bool:
    """Whether something is appended to a string or to a part of a template."""
    if node.kind == "string":
        return node.parent.operator == "+" and node.role == "left"
    return node.parent.at(node.index + 1).role == "substitution"


def _builds_flag(flow: ArgvTrace, literal: JsNode, dashes: str) -> bool:
    """Whether `"--" + name` is a flag to look for. No names are known for `"-" + letter`."""
    callee = _expression_around(literal).passed_to.callee
    if dashes == "-" and callee in _SEARCHES:
        flow.give_up(COMPUTED_FLAGS, literal)
    return dashes == "--" and callee not in (*ONLY_LOOKS, "push") and not callee.endswith("Error")


def _add_built_flags(flow: ArgvTrace, found: Gathered, prefix: JsNode) -> None:
    """A helper such as `option("out")` adds the dashes itself."""
    calls = scopes.calls_of(prefix.owner)
    if not calls:
        flow.give_up(COMPUTED_FLAGS, prefix)
    for call in calls:
        if name := next((one for one in call.all("argument") if one.string is not None), None):
            found.add(f"--{name.string}", name.place, compared=True)
        else:
            flow.give_up(COMPUTED_FLAGS, call)


def _expression_around(literal: JsNode) -> JsNode:
    while literal.parent.kind in ("binary_expression", "ternary_expression"):
        literal = literal.parent
    return literal


def _is_compared(literal: JsNode, readers: set[str]) -> bool:
    """`readers` names the functions that see the arguments."""
    parent = literal.parent
    if parent.operator in ("===", "==", "!==", "!=") or parent.kind == "switch_case":
        return True
    if parent.kind == "array":
        return parent.method_call.callee in _SEARCHES
    callee = _expression_around(literal).passed_to.callee
    return callee in _SEARCHES or callee in readers


def _is_outgoing(literal: JsNode) -> bool:
    """Whether a literal is part of a message, or of the command line of another program."""
    word = _expression_around(literal)
    callee = (word.parent if word.parent.kind == "array" else word).passed_to.callee
    return callee in ("push", *ONLY_LOOKS) or bool(STARTS_PROGRAM.fullmatch(callee))
