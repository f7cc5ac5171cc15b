"""Tell a module that reads its arguments only when it is run, and never when it is imported."""

from __future__ import annotations

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.argv_flow import argv_tokens
from skillsmith.interfaces.javascript.tokens import Source

_IS_RUN = pattern(
    r"import \. meta \. main|require \. main ===? module"
    r"|import \. meta \. url(?: \))? ===? .*argv \[ 1 \]"
    r"|argv \[ 1 \].* ===? .*import \. meta \. url"
)
_MAX_USES = 200


def reads_only_when_run(source: Source) -> bool:
    pending = [start for start, _ in argv_tokens(source)]
    seen = set(pending)
    while pending and len(seen) < _MAX_USES:
        index = pending.pop()
        if _is_guarded(source, index):
            continue
        function = scopes.enclosing_function(source, index)
        if function is None:
            return False
        uses = [use for use in source.uses(function[0]) if source.at(use - 1) != "."]
        if any("export" in source.texts[max(use - 4, 0) : use] for use in uses):
            return False
        declared = ("function", "const")
        callers = {use for use in uses if source.at(use - 1) not in declared} - seen
        if all(source.at(use - 1) not in declared for use in uses):
            return False
        seen |= callers
        pending += callers
    return source.balanced and bool(seen) and not pending


def _is_guarded(source: Source, index: int) -> bool:
    block = source.parents[index]
    while block >= 0:
        opener = source.partners.get(block - 1, 0)
        if source.at(block) == "{" and source.at(opener - 1) == "if":
            condition = source.texts[opener + 1 : block - 1]
            if len(condition) == 1:
                start = source.uses(condition[0])[0] if source.is_word(opener + 1) else opener
                condition = source.texts[start : start + 40]
            text = " ".join(condition).partition(";")[0]
            if _IS_RUN.search(text) and "!" not in text and "||" not in text:
                return True
        block = source.parents[block]
    return False
