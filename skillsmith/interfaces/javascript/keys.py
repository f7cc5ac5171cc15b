"""The flags of a parser that turns any flag into a key, as `options[arg.slice(2)]` does."""

from __future__ import annotations

import re

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.argv_flow import Flow
from skillsmith.interfaces.javascript.tokens import Source
from skillsmith.interfaces.literals import flags_in_pattern


def makes_keys(flow: Flow) -> bool:
    source = flow.source
    strips = [index for index, text in source.contents.items() if _strips(source, index, text)]
    return any(map(flow.serves_parsing, (*strips, *_slices(flow))))


def _strips(source: Source, index: int, text: str) -> bool:
    if source.texts[index] != "/":
        return text == "--" and source.callee(index - 1) == "replace"
    return is_about_flags(text) and _takes_any_flag(text) and source.at(index + 2) != "test"


def is_about_flags(regex: str) -> bool:
    return "---" not in regex and bool(re.match(r"[\^(?:]*-", regex))


def _takes_any_flag(regex: str) -> bool:
    is_generic = re.match(r"\^-[-+{]\??[^A-Za-z(]", regex + "$")
    return bool(is_generic) or flags_in_pattern(regex) is None


def _slices(flow: Flow) -> list[int]:
    """Each `arg.slice(2)` of a word that starts with dashes, or comes straight from argv."""
    source = flow.source
    prefixed = {
        source.at(index - 4)
        for index, text in source.contents.items()
        if text in ("-", "--") and source.callee(index - 1) == "startsWith"
    }
    uses = (*source.uses("slice"), *source.uses("substring"), *source.uses("substr"))
    return [
        use
        for use in uses
        if source.at(use + 2) in ("1", "2")
        and (source.at(use - 2) in prefixed or _is_argument(flow, use - 2))
    ]


def _is_argument(flow: Flow, last: int) -> bool:
    """Whether the expression that ends at `last` is one item of a list of arguments."""
    owner = flow.source.partners.get(last, 0) - 1
    return flow.source.at(last) == "]" and not flow.lists.isdisjoint((owner, owner - 2))


def gather_keys(flow: Flow) -> None:
    """A key means something only if the program names it, or hands on all of them."""
    source = flow.source
    holders = _key_holders(flow)
    flow.found.complete &= bool(holders)
    for use in (use for holder in holders for use in source.uses(holder)):
        if source.at(use + 1) in (".", "[", "=", ":") or use in flow.lists:
            continue
        parent = source.parents[use]
        callee = source.callee(parent) or source.callee(source.parents[max(parent, 0)])
        is_foreign = callee is not None and scopes.parameters_of(source, callee) is None
        if is_foreign or source.at(use - 1) in ("...", "of", "in"):
            flow.found.complete = False
    keys = {text: index for index, text in source.contents.items()}
    keys |= {word: uses[0] for word, uses in source.words.items()}
    for key, index in keys.items():
        if re.fullmatch(r"[A-Za-z][\w-]{0,40}", key):
            dashed = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", key).lower()
            for name in (f"--{key}", f"--{dashed}", f"--no-{dashed}", f"-{key}"[:2]):
                flow.found.add(name, source.place(index), compared=False)


def _key_holders(flow: Flow) -> set[str]:
    """The objects that the parsing code stores into, and the variables that receive them."""
    source, holders = flow.source, set()
    stores = [use - 2 for use in source.uses("set") if source.at(use - 1) == "."]
    stores += [
        opener - 1
        for opener, closer in source.partners.items()
        if source.at(opener) == "[" and source.at(closer + 1) == "=" and source.is_word(opener - 1)
    ]
    for store in stores:
        if source.at(store) not in ("const", "let", "var") and flow.extent(store) in flow.parsing:
            holders.add(source.at(store))
            function = scopes.enclosing_function(source, store)
            calls = source.uses(function[0]) if function else []
            holders |= {source.at(use - 2) for use in calls if source.at(use - 1) == "="}
    return holders
