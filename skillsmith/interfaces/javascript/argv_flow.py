"""Follow `process.argv` through a script, to the code that parses it and to any way out."""

from __future__ import annotations

import re

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.tokens import Source, Span
from skillsmith.interfaces.literals import Gathered

_KEEPS_LIST = {"slice", "concat", "map", "splice", "flat", "values", "entries", "toString"}
_EDITS = {"splice", "unshift", "push", "map"}
_PASSES_ON = {"Set", "from", "concat", "hideBin"}
ONLY_LOOKS = {"log", "error", "warn", "debug", "isArray", "Boolean", "stringify"}
_PRINTS = {"log", "stringify"}
STARTS_PROGRAM = pattern(r"(?:spawn|exec|fork|run)\w*|Command|\$")
_SHORT = 30
_MAX_VARIABLES = 100
_MAX_USES = 500


def argv_tokens(source: Source) -> list[Span]:
    """Each `process.argv` that is not merely the path of the script."""
    found = []
    for use in (*source.uses("argv"), *source.uses("args")):
        owner = source.at(use - 2) if source.at(use - 1) == "." else ""
        if (owner, source.texts[use]) in (("process", "argv"), ("Bun", "argv"), ("Deno", "args")):
            own_path = owner != "Deno" and source.at(use + 2) in ("0", "1")
            if not (own_path and source.at(use + 1) == "["):
                found.append((use - 2, use + 1))
        elif _is_taken_from_process(source, use):
            found += [(one, one + 1) for one in scopes.same_variable(source, use) if one != use]
    return found


def _is_taken_from_process(source: Source, use: int) -> bool:
    parent = source.parents[use]
    if source.at(parent) != "{":
        return False
    origin = range(source.after(parent), source.after(parent) + 4)
    names = {source.contents.get(index, source.at(index)) for index in origin}
    return source.at(origin[0]) in ("=", "from") and bool(names & {"process", "node:process"})


class Flow:
    def __init__(self, source: Source, parsers: frozenset[str]) -> None:
        self.source = source
        self.parsers = parsers
        self.found = Gathered(source.path)
        self.lists: set[int] = set()
        """The tokens that start a list of arguments."""
        self.seen: set[tuple[object, bool]] = set()
        self.parsing: set[Span] = set()
        """The functions that see the whole list of arguments, and (0, 0) for the top level."""

    def extent(self, index: int) -> Span:
        function = scopes.enclosing_function(self.source, index)
        return function[1] if function else (0, 0)

    def serves_parsing(self, index: int) -> bool:
        """Whether a token is in code that sees the arguments, or in a short helper of such code."""
        function = scopes.enclosing_function(self.source, index)
        if function and function[1][1] - function[1][0] < _SHORT:
            calls = scopes.calls_of(self.source, function[0])
            if any(self.extent(call) in self.parsing for call in calls):
                return True
        return self.extent(index) in self.parsing

    def is_new(self, key: object, whole: bool) -> bool:
        if (key, whole) in self.seen:
            return False
        self.seen.add((key, whole))
        self.found.complete &= len(self.seen) <= _MAX_VARIABLES
        return self.found.complete

    def follow(self, span: Span, *, whole: bool) -> None:
        """See where a list of arguments goes. A list that is not `whole` holds leftovers."""
        source, (start, end) = self.source, span
        self.lists.add(start)
        if len(self.lists) > _MAX_USES:
            self.found.complete = False
            return
        if whole and (extent := self.extent(start)) not in self.parsing:
            self.parsing.add(extent)
            self.follow_leftovers(extent)
        while source.at(end) == ".":
            method = source.at(end + 1)
            if method in ("forEach", "map") and whole:
                item = end + 3 + (source.at(end + 3) == "function")
                self.found.prints_all |= source.at(item) == "console"
                self.follow_item(item + (source.at(item) == "("))
            # A parser that is given an edited list sees another line than the user's.
            self.found.complete &= not (self.parsers and method in _EDITS)
            if method == "filter":
                whole = False
            elif method not in _KEEPS_LIST and method != "join":
                return
            end = source.after(end + 2)
        before, parent = source.at(start - 1), source.parents[start]
        if source.at(end) in ("[", "=", ":") and before != "?":
            return
        if before == "=":
            self.follow_target(start - 2, whole=whole)
        elif before in ("?", ":", "||", "??") and source.at(parent) != "(":
            self.follow_statement(start, whole=whole)
        elif before in ("return", "=>"):
            self.follow_result(start, whole=whole)
        elif source.at(parent) == "(":
            self.follow_call(parent, start, whole=whole)
        elif source.at(parent) == "${":
            self.follow((parent - 1, parent), whole=False)
        elif source.at(parent) in ("[", "{") and before in ("...", ",", "{", "["):
            self.follow((parent, source.after(parent)), whole=whole)

    def follow_statement(self, index: int, *, whole: bool) -> None:
        """Follow a list that is one arm of a condition, or a value in an object."""
        source, parent = self.source, self.source.parents[index]
        for earlier in range(index - 1, max(parent, index - 200), -1):
            if source.parents[earlier] == parent and source.at(earlier) in ("=", "return"):
                self.follow((earlier + 1, source.after(index)), whole=whole)
                return
        if parent >= 0:
            self.follow((parent, source.after(parent)), whole=whole)

    def follow_target(self, last: int, *, whole: bool) -> None:
        source = self.source
        last = scopes.annotated_name(source, last)
        if source.at(last) in ("]", "}"):
            for start, end in source.parts(source.partners[last]):
                if source.at(start) == "..." or source.at(last) == "}":
                    self.follow_variable(end - 1, whole=whole and source.at(last) == "]")
        elif source.at(last - 1) == ".":
            uses = [use for use in source.uses(source.at(last)) if source.at(use - 1) == "."]
            if self.is_new(source.at(last), whole):
                for use in uses:
                    self.follow((use - 2, use + 1), whole=whole)
        else:
            self.follow_variable(last, whole=whole)

    def follow_variable(self, index: int, *, whole: bool) -> None:
        uses = scopes.same_variable(self.source, index)
        if uses and self.is_new(uses[0], whole):
            for use in uses:
                self.follow((use, use + 1), whole=whole)
                if not whole and self.source.at(use + 1) == "." and self.source.at(use + 3) != "(":
                    # Leftovers that came back inside an object.
                    name = self.source.at(use + 2)
                    if re.search("(?i)arg|rest|extra|pass|unknown|remain|forward", name):
                        self.follow((use, use + 3), whole=False)

    def follow_result(self, index: int, *, whole: bool) -> None:
        source = self.source
        function = scopes.enclosing_function(source, index)
        if function and self.is_new(function[1], whole):
            for call in scopes.calls_of(source, function[0]):
                start = call - 1 - (source.at(call - 2) == "await")
                self.follow((start, source.after(call)), whole=whole)

    def follow_leftovers(self, extent: Span) -> None:
        """Follow the lists onto which single arguments are pushed."""
        source = self.source
        for use in source.uses("push"):
            is_single = source.is_word(use + 2) and source.at(source.after(use + 3) - 1) in ")]"
            # `args[++i]` is the value of a flag.
            is_single &= source.texts[use + 3 : use + 6] != ["[", "+", "+"]
            if is_single and source.at(use - 1) == "." and self.extent(use) == extent:
                self.follow_target(use - 2, whole=False)

    def follow_item(self, index: int) -> None:
        """Notice a loop variable that is printed as it is, or given to another program."""
        source = self.source
        for use in scopes.same_variable(source, index)[:_MAX_USES]:
            parent = source.parents[use]
            self.found.prints_all |= source.callee(parent) == "log" and use == parent + 1
            if source.at(parent) in ("[", "${") and source.at(use + 1) != ".":
                name = source.callee(source.parents[parent]) or ""
                self.found.complete &= not STARTS_PROGRAM.fullmatch(name)

    def follow_call(self, opener: int, index: int, *, whole: bool) -> None:
        source = self.source
        name = source.callee(opener)
        if source.at(opener - 1) == "for" and source.at(index - 1) == "of":
            self.follow_item(index - 2)
        if name in self.parsers or scopes.function_body(source, opener):
            return
        if name is None:
            # What is called has no name, as in `require("minimist")(argv)` or `parse<T>(argv)`.
            is_call = source.at(opener - 1) in (")", "]", ">", ".")
            self.found.complete &= not (is_call and whole and not self.parsers)
            return
        self.found.prints_all |= whole and name in _PRINTS
        is_method = source.at(opener - 2) == "." and source.at(opener - 3) != "this"
        definition = None if is_method else scopes.parameters_of(source, name)
        if definition is not None:
            position = source.position_in(opener, index)
            parameters = source.parts(definition)
            spread = source.at(index - 1) == "..."
            for start, _ in (
                parameters[position : None if spread else position + 1] or parameters[-1:]
            ):
                if source.at(start) in ("[", "{"):
                    self.follow_target(source.after(start) - 1, whole=whole)
                else:
                    self.follow_variable(start + (source.at(start) == "..."), whole=whole)
        elif name in _PASSES_ON:
            start = opener - 1 - 2 * is_method - (source.at(opener - 2) == "new")
            self.follow((start, source.after(opener)), whole=whole)
        elif name in ("push", "unshift"):
            self.follow_target(opener - 3, whole=whole)
        elif name not in ONLY_LOOKS and (whole or STARTS_PROGRAM.fullmatch(name)):
            self.found.complete = False
