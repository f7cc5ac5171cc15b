"""The flags of a parser that turns any flag into a key, as `options[arg.slice(2)]` does."""

import re

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.argv_flow import ArgvTrace
from skillsmith.interfaces.javascript.constants import COMPUTED_FLAGS
from skillsmith.interfaces.javascript.tree import NOTHING, JsNode
from skillsmith.interfaces.literals import Gathered, flags_in_pattern

_LITERALS = ("object", "array")
_SHORT_HELPER_LENGTH = 120


def is_about_flags(regex: str) -> bool:
    return "---" not in regex and bool(re.match(r"[\^(?:]*-", regex))


def key_maker(flow: ArgvTrace) -> JsNode:
    """The expression with which the parsing code takes the dashes off any flag, if it has one."""
    file = flow.file
    tests = (call for call in file.calls("startsWith") if call.at(1).string in ("-", "--"))
    dashed = {test.receiver.last_name for test in tests}
    found = [call for call in file.calls("replace") if call.at(1).string == "--"]
    found += [regex for regex in file.find("regex") if _takes_any_flag(regex)]
    for call in file.calls("slice", "substring", "substr"):
        word = call.receiver
        is_argument = word.kind == "subscript_expression" and word.at(0) in flow.lists
        is_dashed = word.last_name in dashed - {""}
        if (is_argument or is_dashed) and call.at(1).text in ("1", "2"):
            found.append(call)
    by_function = {node.owner: node for node in reversed(found)}
    return next((one for one in by_function.values() if _serves_parsing(flow, one.owner)), NOTHING)


def _takes_any_flag(regex: JsNode) -> bool:
    text = regex.child("pattern").text
    # A pattern that also trims dashes from the end makes a slug.
    if not is_about_flags(text) or regex.method_call.callee == "test" or "|-+$" in text:
        return False
    return bool(re.match(r"\^-[-+{]\??[^A-Za-z(]", text + "$")) or flags_in_pattern(text) is None


def _serves_parsing(flow: ArgvTrace, function: JsNode) -> bool:
    """Whether a function sees the arguments, or is a short helper of one that does."""
    is_short = function.end - function.start < _SHORT_HELPER_LENGTH
    calls = scopes.calls_of(function) if is_short else []
    return function in flow.parsing or any(call.owner in flow.parsing for call in calls)


def add_keys(flow: ArgvTrace, found: Gathered, maker: JsNode) -> None:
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
