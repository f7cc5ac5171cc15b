"""Which declaration a name refers to, and which function a token is in."""

from __future__ import annotations

from skillsmith.interfaces.javascript.tokens import Source, Span

_DECLARES = ("const", "let", "var")
_NOT_FUNCTIONS = ("if", "for", "while", "switch", "catch")
_MAX_DECLARATIONS = 200


def function_body(source: Source, opener: int) -> Span | None:
    """The body of the function whose parameters start at `opener`, if they do."""
    if source.at(opener) != "(" or source.at(opener - 1) in _NOT_FUNCTIONS:
        return None
    index = source.after(opener)
    if source.at(index) == ":" and source.at(opener - 2) != "?":
        index = _type_end(source, index + 1)
    if source.at(index) == "=>":
        return index, _expression_end(source, index + 1)
    return (index, source.after(index)) if source.at(index) == "{" else None


def _type_end(source: Source, index: int) -> int:
    """Where a type annotation ends. It may hold braces, and commas between `<` and `>`."""
    depth = 0
    for _ in range(60):
        text = source.at(index)
        is_member = source.at(index - 1) in (":", "|", "&", "is")
        if text in (";", ")", "}", ""):
            break
        if depth <= 0 and (text in ("=>", ",", "=") or (text == "{" and not is_member)):
            break
        depth += (text == "<") - (text == ">")
        index = source.after(index)
    return index


def annotated_name(source: Source, last: int) -> int:
    """The name or pattern before the type that ends at `last`, or `last` if that ends no type."""
    index = last
    for _ in range(40):
        index = min(index, source.partners.get(index, index)) - 1
        if index < 0 or source.parents[index] != source.parents[last]:
            break
        if source.at(index) in ("=", ";", *_DECLARES):
            break
        if source.at(index) == ":":
            head = min(index - 1, source.partners.get(index - 1, index))
            is_parameter = source.at(source.parents[index]) == "("
            leaders = ("(", ",") if is_parameter else _DECLARES
            if source.at(head - 1) in leaders and _type_end(source, index + 1) == last + 1:
                return index - 1
            break
    return last


def _name_before(source: Source, opener: int) -> int:
    """The token that names the function whose parameters start at `opener`."""
    name = opener - 1
    if source.at(name) == ">":
        depth = 0
        for name in range(opener - 1, max(opener - 40, 0), -1):
            depth += (source.at(name) == ">") - (source.at(name) == "<")
            if not depth:
                break
        name -= 1
    while source.at(name) in ("async", "function"):
        name -= 1
    return annotated_name(source, name - 1) if source.at(name) == "=" else name


def _expression_end(source: Source, index: int) -> int:
    if source.at(index) == "{":
        return source.after(index)
    for _ in range(200):
        if source.at(index) in (";", ",", ")", "]", "}", "", "function", *_DECLARES):
            break
        index = source.after(index)
    return index


def parameters_of(source: Source, name: str) -> int | None:
    """The `(` of the function called `name`, if this file defines it."""
    if name not in source.definitions:
        source.definitions[name] = _find_parameters(source, name)
    return source.definitions[name]


def parameter_for(source: Source, argument: int) -> int | None:
    """The name that an argument gets, in a call of a function that this file defines."""
    call = source.parents[argument]
    definition = parameters_of(source, source.callee(call) or "")
    if definition is None or definition == call:
        return None
    position = source.position_in(call, argument)
    starts = [start for start, _ in source.parts(definition)[position : position + 1]]
    return starts[0] if starts and source.is_word(starts[0]) else None


def calls_of(source: Source, name: str) -> list[int]:
    """The `(` of each call of the function called `name`."""
    openers = (use + 1 for use in source.uses(name) if source.at(use + 1) == "(")
    return [opener for opener in openers if not function_body(source, opener)]


def _find_parameters(source: Source, name: str) -> int | None:
    for use in source.uses(name):
        opener = use + 1
        if source.at(opener) == ":" and source.at(use - 1) in _DECLARES:
            opener = _type_end(source, opener + 1)
        if source.at(opener) == "=":
            opener += 1
            while source.at(opener) in ("async", "function"):
                opener += 1
        if source.at(opener) == "<":
            ahead = range(opener, opener + 40)
            opener = next((one for one in ahead if source.at(one) == "("), opener)
            if _name_before(source, opener) != use:
                continue
        if source.at(use - 1) != "." and function_body(source, opener):
            return opener
    return None


def enclosing_function(source: Source, index: int) -> tuple[str, Span] | None:
    """The name and the extent of the named function around a token."""
    if source.functions is None:
        source.functions = _functions_by_token(source)
    return source.functions[index] if 0 <= index < len(source.functions) else None


def _functions_by_token(source: Source) -> list[tuple[str, Span] | None]:
    found: list[tuple[str, Span] | None] = []
    around: list[tuple[str, Span]] = []
    for index, text in enumerate(source.texts):
        while around and around[-1][1][1] <= index:
            around.pop()
        if text == "(" and (body := function_body(source, index)):
            name = _name_before(source, index)
            if source.is_word(name):
                around.append((source.texts[name], (index, body[1])))
        elif source.at(index + 1) == "=>" and source.at(index - 1) == "=" and text != "(":
            # One parameter needs no brackets.
            around.append((source.at(index - 2), (index, _expression_end(source, index + 2))))
        found.append(around[-1] if around else None)
    return found


def _declared_scope(source: Source, use: int) -> Span | None:
    """Where the name at `use` is visible, if this is its declaration."""
    if source.at(use + 1) == "=>":
        return use, _expression_end(source, use + 2)
    head, parent = use, source.parents[use]
    if source.at(use - 1) in ("(", ",", "...", "[", "{"):
        if source.at(parent) in ("[", "{"):
            head, parent = parent, source.parents[parent]
        if source.at(head - 1) in ("(", ",", "...") and (body := function_body(source, parent)):
            return parent, body[1]
    if source.at(head - 1) not in _DECLARES:
        return None
    if parent < 0:
        return 0, len(source.texts)
    end = source.after(parent)
    return parent, _expression_end(source, end) if source.at(parent) == "(" else end


def same_variable(source: Source, index: int) -> list[int]:
    """Every token that names the same variable as the one at `index`."""
    if index not in source.variables:
        uses = [use for use in source.uses(source.at(index)) if source.at(use - 1) != "."]
        scopes = sorted(scope for use in uses if (scope := _declared_scope(source, use)))
        scopes = scopes[::-1] if len(scopes) <= _MAX_DECLARATIONS else []
        groups: dict[Span | None, list[int]] = {}
        for use in uses:
            innermost = next((scope for scope in scopes if scope[0] <= use < scope[1]), None)
            source.variables[use] = groups.setdefault(innermost, [])
            source.variables[use].append(use)
    return source.variables.get(index, [])
