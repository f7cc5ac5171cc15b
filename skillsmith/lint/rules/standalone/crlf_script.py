"""A shell script, or a shebang line, ends in CRLF.

The carriage return becomes part of the interpreter's name, or of each command. The shebang of a
script that is only ever given to its interpreter does no harm, so that is info.

Failing:
    --- SKILL.md
    Run `sh scripts/greet.sh`.
    --- scripts/greet.sh (crlf)
    echo Hello

Passing:
    --- SKILL.md (crlf)
    Run `sh scripts/greet.sh`.
    --- scripts/greet.sh
    echo Hello
"""

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.core.location import Location
from skillsmith.drift.direct_runs import direct_runs
from skillsmith.subjects.folder import SHELL
from skillsmith.subjects.skill import Skill

SEVERITY = "error"
FIXABLE = True


def check(skill: Skill) -> Hits:
    for name in skill.scripts:
        data = skill.data(name) or b""
        if b"\r\n" not in data or b"\0" in data or name.endswith(".ps1"):
            continue
        first = data.partition(b"\n")[0]
        shebang = first.startswith(b"#!") and first.endswith(b"\r")
        is_shell = name.endswith(SHELL) or (shebang and first.rstrip().endswith(b"sh"))
        if not (is_shell or shebang):
            continue
        where = Location(skill.path(name), data.count(b"\n", 0, data.index(b"\r\n")) + 1)
        effect = (
            "its shebang ends in a carriage return" if shebang else "the shell takes them as text"
        )
        if skill.workspace.has_lf_in_git(skill.path(name)):
            found = f"{name} has CRLF in this checkout because of core.autocrlf, and git has LF"
            yield Hit(where, f"{found}; add `* text=auto eol=lf` to .gitattributes", "info")
            continue
        # In a file of mixed endings, a carriage return may be data.
        throughout = data.count(b"\r\n") == data.count(b"\n")
        is_fatal = (is_shell and (shebang or throughout)) or name in direct_runs(skill)
        message = f"{name} has CRLF line endings, so {effect}; save it with LF"
        fix = Fix("unix-newlines", where) if throughout else None
        may_be_run = is_shell or skill.files[name].executable or skill.standard
        yield Hit(where, message, None if is_fatal else "warning" if may_be_run else "info", fix)
