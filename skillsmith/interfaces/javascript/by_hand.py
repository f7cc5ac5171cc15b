"""Read a program that picks its flags out of `process.argv` by itself."""

import re

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.argv_flow import ONLY_LOOKS, STARTS_PROGRAM, ArgvTrace
from skillsmith.interfaces.javascript.constants import COMPUTED_FLAGS
from skillsmith.interfaces.javascript.tree import NOTHING, JsFile, JsNode
from skillsmith.interfaces.literals import Gathered, flags_in, flags_in_pattern
from skillsmith.interfaces.model import Command

_LITERALS = ("object", "array")
_SHORT_HELPER_LENGTH = 120
_SEARCHES = ("includes", "indexOf", "lastIndexOf", "has", "startsWith")


def read(file: JsFile, parsers: frozenset[str] = frozenset()) -> Command:
    """The flags that the program looks for. It may pass argv to the functions in `parsers`."""
    flow, found = ArgvTrace(file, parsers), Gathered(file.path)
    readers = {function.function_name for function in flow.parsing} - {""}
    prefixes: dict[str, JsNode] = {}
    for node in file.find("string", "string_fragment", "regex_pattern"):
        text = node.text if node.string is None else node.string
        literal = node if node.kind == "string" else node.parent
        if node.kind == "regex_pattern":
            for name in (_is_about_flags(text) and flags_in_pattern(text)) or ():
                found.add(name, literal.place, compared=True)
        elif text in ("-", "--") and _is_prefix(node):
            if node.owner in flow.parsing and _builds_flag(flow, literal, text):
                prefixes.setdefault(node.owner.function_name, literal)
        elif names := flags_in(text):
            compared = (node.index == 0 or node is literal) and _is_compared(literal, readers)
            is_stem = literal.passed_to.callee == "startsWith" and not text.endswith("=")
            for name in names if compared or not _is_outgoing(literal) else ():
                is_shown = compared and not name.endswith(("-", "."))
                found.add(name, literal.place, compared=is_shown, is_stem=is_stem)
    for prefix in prefixes.values():
        _add_built_flags(flow, found, prefix)
    if maker := _key_maker(flow):
        _add_keys(flow, found, maker)
    if flow.printed and not found.has_flags():
        flow.give_up("prints all of its arguments", flow.printed)
    return found.command(flow.gap)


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


def _is_about_flags(regex: str) -> bool:
    return "---" not in regex and bool(re.match(r"[\^(?:]*-", regex))


def _key_maker(flow: ArgvTrace) -> JsNode:
    """The code that turns any flag into a key, as `options[arg.slice(2)]` does, if there is any."""
    file = flow.file
    tests = (call for call in file.calls("startsWith") if call.at(1).string in ("-", "--"))
    dashed = {test.receiver.last_name for test in tests} - {""}
    found = [call for call in file.calls("replace") if call.at(1).string == "--"]
    found += [regex for regex in file.find("regex") if _takes_any_flag(regex)]
    for call in file.calls("slice", "substring", "substr"):
        word = call.receiver
        is_argument = word.kind == "subscript_expression" and word.at(0) in flow.lists
        if (is_argument or word.last_name in dashed) and call.at(1).text in ("1", "2"):
            found.append(call)
    by_function = {node.owner: node for node in reversed(found)}
    return next((one for one in by_function.values() if _serves_parsing(flow, one.owner)), NOTHING)


def _takes_any_flag(regex: JsNode) -> bool:
    text = regex.child("pattern").text
    # A pattern that also trims dashes from the end makes a slug.
    if not _is_about_flags(text) or regex.method_call.callee == "test" or "|-+$" in text:
        return False
    return bool(re.match(r"\^-[-+{]\??[^A-Za-z(]", text + "$")) or flags_in_pattern(text) is None


def _serves_parsing(flow: ArgvTrace, function: JsNode) -> bool:
    """Whether a function sees the arguments, or is a short helper of one that does."""
    is_short = function.end - function.start < _SHORT_HELPER_LENGTH
    calls = scopes.calls_of(function) if is_short else []
    return function in flow.parsing or any(call.owner in flow.parsing for call in calls)


def _add_keys(flow: ArgvTrace, found: Gathered, maker: JsNode) -> None:
    """A key means something only if the program names it, or hands on all of them."""
    file, holders = flow.file, _key_holders(flow)
    if not holders:
        flow.give_up(COMPUTED_FLAGS, maker)
    for use in (name.reference for holder in sorted(holders) for name in file.names[holder]):
        if use not in flow.lists and _hands_on_all_keys(use):
            flow.give_up("takes any flag and passes all of them on", use)
    keys = {node.text.strip("'\""): node for node in file.find("string", "string_fragment")}
    keys |= {name: uses[0] for name, uses in file.names.items() if uses}
    for key, node in keys.items():
        if re.fullmatch(r"[A-Za-z][\w-]{0,40}", key):
            dashed = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", key).lower()
            for name in (f"--{key}", f"--{dashed}", f"--no-{dashed}", f"-{key}"[:2]):
                found.add(name, node.place, compared=False)


def _hands_on_all_keys(use: JsNode) -> bool:
    is_looped_over = use.role == "right" and use.parent.operator in ("of", "in")
    if is_looped_over or use.parent.kind == "spread_element":
        return True
    while use.parent.kind in _LITERALS or use.role == "value" or scopes.is_alternative(use):
        use = use.parent
    return bool(use.passed_to) and not scopes.function_of(use.passed_to.at(0))


def _key_holders(flow: ArgvTrace) -> set[str]:
    """The objects that the parsing code stores into, and the variables that receive them."""
    targets = (node.at(0) for node in flow.file.find("assignment_expression"))
    stores = [target.at(0) for target in targets if target.kind == "subscript_expression"]
    stores += [call.receiver for call in flow.file.calls("set")]
    stores = [store for store in stores if store.owner in flow.parsing]
    calls = (call for owner in {store.owner for store in stores} for call in scopes.calls_of(owner))
    return {node.last_name for node in stores + [call.assigned_to for call in calls]} - {""}
