"""Recognize a module that reads its arguments only when it is run, and not when it is imported."""

import re

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.argv_flow import argv_uses
from skillsmith.interfaces.javascript.tree import JsFile, JsNode, once_per_file

_IS_MAIN = pattern(
    r"import\.meta\.main|require\.main===?module"
    r"|import\.meta\.url\)?===?.*argv\[1\]|argv\[1\].*===?.*import\.meta\.url"
)
_MAX_CONDITION_LENGTH = 300


def reads_only_when_run(file: JsFile) -> bool:
    uses, seen = argv_uses(file), set()
    # The callers of a function that reads the arguments are added as the loop goes.
    for use in uses:
        function = use.owner
        if function in seen or any(map(_is_guarded_branch, use.ancestors())):
            continue
        seen.add(function)
        name = function.assigned_to or function.child("name")
        if not scopes.variable(name).declaration or scopes.is_exported(function):
            return False
        uses += scopes.reads_of(name)
    return bool(uses) and file.gap is None


@once_per_file
def _is_guarded_branch(node: JsNode) -> bool:
    if node.role != "consequence":
        return False
    test = node.parent.child("condition")
    test = scopes.initial_value(test) or test
    text = re.sub(r"\s", "", test.text) if test.end - test.start < _MAX_CONDITION_LENGTH else ""
    return bool(_IS_MAIN.search(text)) and "!" not in text and "||" not in text
