"""A script does not parse.

Python is parsed in full. Syntax that is newer than the Python running skillsmith, and templates
with placeholders, are let pass.

Failing:
    --- SKILL.md
    Run `python scripts/greet.py`.
    --- scripts/greet.py
    print("Hello"

Passing:
    --- SKILL.md
    Run `python scripts/greet.py`.
    --- scripts/greet.py
    print("Hello")
"""

import re
import sys
from collections.abc import Iterator

from skillsmith.analysis.context import is_sample
from skillsmith.finding import Hit
from skillsmith.location import Location
from skillsmith.settings import Settings
from skillsmith.skill.folder import Skill

SEVERITY = "error"

_NEWER = (
    ((3, 12), r"""^\s*(?:type \w+|(?:async )?def \w+\[|class \w+\[)|\b[rR]?[fF][rR]?["']"""),
    ((3, 13), r"^\s*(?:type|def|class) \w+\[.*="),
    ((3, 14), r"""^\s*except\*? [\w.]+,|\b[rR]?[tT][rR]?["']"""),
    ((3, 15), r"^\s*lazy (?:import|from) "),
)


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for name in skill.scripts:
        text, decoded = skill.text(name) or "", skill.decoded(name)
        shebang = text.partition("\n")[0] if text.startswith("#!") else ""
        if (
            not (name.endswith(".py") or "python" in shebang)
            or is_sample(name)
            or "python2" in shebang
        ):
            continue
        error = skill.syntax_error(name)
        if error is None or (decoded and decoded.encoding):
            continue
        number = min(error.lineno or 1, text.count("\n") + 1)
        line = text.split("\n")[number - 1]
        if not _may_be_newer(line, error.msg) and not re.search(r"\{\{ ?\w+ ?\}\}|\{% ", line):
            where = Location(skill.path(name), number, max(error.offset or 1, 1), 1)
            yield Hit(where, f"{name} does not parse: syntax error, {error.msg}")


def _may_be_newer(line: str, reason: str) -> bool:
    if reason.startswith("f-string") and sys.version_info < (3, 12):
        return True
    plain_mistake = "was never closed" in reason or "indent" in reason
    return not plain_mistake and any(
        sys.version_info < since and re.search(form, line) for since, form in _NEWER
    )
