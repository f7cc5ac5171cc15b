"""How many arguments a script takes, where it starts by testing `$#` or with `${2:?}`."""

import re

from skillsmith.interfaces.literals import Lines, limits_of, only_complains
from skillsmith.interfaces.model import WordLimits
from skillsmith.interfaces.shell.statements import ShellScript
from skillsmith.interfaces.shell.tree import parse_shell
from skillsmith.parsing.syntax_tree import Node, text_of

_OPERATORS = {"-lt": "<", "-le": "<=", "-ne": "!=", "-eq": "==", "-gt": ">", "-ge": ">="}
_OPPOSITES = {"<": ">=", "<=": ">", "!=": "==", "==": "!=", ">": "<=", ">=": "<"}
_GUARD = re.compile(
    r"""(if )?(?:\[\[?|\(\() *"?\$(?:#|\{#\})"? +(\S+) +"?(\d)"? *(?:\]\]?|\)\))"""
    r"""\s*(?(1);?\s*then|(\|\||&&))"""
)
_DEMAND = re.compile(r"\$\{([1-9]):?\?")
_SEES_ARGUMENTS = re.compile(r"\$\{?[1-9@*#]|\b(?:shift|getopts|set --)|^(?:source|\.) ")


def read_limits(script: ShellScript, text: str, lines: Lines) -> WordLimits | None:
    tree, demanded = parse_shell(text), None
    for node in tree.root.named_children if tree else ():
        source = text_of(node, text)
        if node.type in ("comment", "function_definition") or not _SEES_ARGUMENTS.search(source):
            continue
        if node.type in ("variable_assignment", "declaration_command") or source.startswith(": "):
            for found in _DEMAND.finditer(source):
                if demanded is None or int(found[1]) > demanded.least:
                    demanded = WordLimits(int(found[1]), None, lines.place(node.start_byte))
            continue
        guard = _GUARD.match(source)
        if guard is None or not _refuses(script, node, node.start_byte + guard.end()):
            break
        operator = _OPERATORS.get(guard[2], guard[2])
        operator = _OPPOSITES.get(operator, "") if guard[4] == "||" else operator
        return limits_of(operator, int(guard[3]), lines.place(node.start_byte))
    return demanded


def _refuses(script: ShellScript, guard: Node, start: int) -> bool:
    """Whether all that follows the test complains, and then ends the script."""
    body = [one for one in script.statements if start <= one.offset < guard.end_byte]
    has_one_branch = not any(one.type.endswith("_clause") for one in guard.children)
    is_idle = all(only_complains(one.head) or one.head == "cat" for one in body)
    return bool(body) and has_one_branch and is_idle and script.ends_at(body[-1])
