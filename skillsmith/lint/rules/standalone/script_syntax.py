"""A script does not parse.

Python is parsed by the Python that runs skillsmith, and newer syntax is not reported. JavaScript
and TypeScript are checked against their grammars, and bash for a block, quote or bracket that is
left open; these give a warning. Templates are not checked.

Failing:
    --- SKILL.md
    Run `python scripts/greet.py`.
    --- scripts/greet.py
    print("Hello"

Repaired:
    --- scripts/greet.py
    print("Hello")
"""

import re
import sys

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.subjects.file_roles import is_sample
from skillsmith.subjects.folder import JAVASCRIPT
from skillsmith.subjects.skill import Skill

SEVERITY = "error"

_NEWER = (
    ((3, 12), r"""^\s*(?:type \w+|(?:async )?def \w+\[|class \w+\[)"""),
    ((3, 13), r"^\s*(?:type|def|class) \w+\[.*="),
    ((3, 14), r"""^\s*except\*? [\w.]+,"""),
    ((3, 15), r"^\s*lazy (?:import|from) "),
)
_MAX_SCANNED = 200_000


def check(skill: Skill) -> Hits:
    for name in skill.scripts:
        decoded = skill.decoded(name)
        if decoded is None or decoded.encoding or is_sample(name):
            continue
        text = decoded.text
        shebang = text.partition("\n")[0] if text.startswith("#!") else ""
        if name.endswith(".py") or "python" in shebang:
            yield from () if "python2" in shebang else _python(skill, name, text)
        elif len(text) <= _MAX_SCANNED and (error := _tree_error(name, text)):
            message = f"{name} does not parse: syntax error, {error[1]}"
            yield Hit(skill.at(name, error[0], 1), message, "warning")


def _python(skill: Skill, name: str, text: str) -> Hits:
    if error := skill.syntax_error(name):
        number = min(error.lineno or 1, text.count("\n") + 1)
        line = text.split("\n")[number - 1]
        if not _may_be_newer(line, error.msg) and not re.search(r"\{\{ ?\w+ ?\}\}|\{% ", line):
            where = Location(skill.path(name), number, max(error.offset or 1, 1), 1)
            yield Hit(where, f"{name} does not parse: syntax error, {error.msg}")


def _tree_error(name: str, text: str) -> tuple[int, str] | None:
    if name.endswith(JAVASCRIPT):
        from skillsmith.interfaces.javascript.syntax import syntax_error
    else:
        from skillsmith.interfaces.shell.syntax import syntax_error
    return syntax_error(name, text)


def _may_be_newer(line: str, reason: str) -> bool:
    plain_mistake = "was never closed" in reason or "indent" in reason
    return not plain_mistake and any(
        sys.version_info < since and re.search(form, line) for since, form in _NEWER
    )
