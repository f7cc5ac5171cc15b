"""A script imports something that the skill neither bundles nor declares.

It is a sibling module that went missing, or a package that nobody is told to install. A PEP 723
header, a requirements or package file, `compatibility`, or a mention in any document declares it.
So does a package file of the plugin or project that the skill is part of. Bun installs what a
script imports, so a skill that runs its scripts with Bun needs no declaration for them. An
import inside a helper function is info, as is one in sample code or after a change to `sys.path`.

Failing:
    --- SKILL.md
    Run `python scripts/fetch.py`.
    --- scripts/fetch.py
    import httpx

Passing:
    --- SKILL.md
    Run `uv run scripts/fetch.py`.
    --- scripts/fetch.py
    # /// script
    # dependencies = ["httpx"]
    # ///
    import httpx
"""

import ast

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.structure.commands import invocations, is_invoked
from skillsmith.structure.dependencies import installs_itself, is_declared
from skillsmith.structure.imports import foreign_imports
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_MOST_PER_MODULE = 3


def check(skill: Skill) -> Hits:
    reported: dict[str, set[str]] = {}
    for item in sorted(foreign_imports(skill), key=lambda item: item.script.count("/")):
        scripts = reported.setdefault(item.module, set())
        is_news = item.script not in scripts and len(scripts) < _MOST_PER_MODULE
        if item.leads == "package" and is_news:
            scripts.add(item.script)
            found = f"{item.script} imports {item.module}, which is neither bundled nor declared"
            where = "a PEP 723 header" if item.script.endswith(".py") else "a package.json"
            message = f"{found}; name a package in {where} or compatibility, or restore a module"
            level = _level(skill, item.script, item.module, item.location.line)
            yield Hit(item.location, message, level, cause=item.module)


def _level(skill: Skill, script: str, module: str, line: int) -> Level:
    if is_declared(skill, module) or installs_itself(skill, script):
        return "silent"
    is_unsure = _may_be_found_elsewhere(skill, script) or _is_imported_late(skill, script, line)
    return "info" if is_unsure else "warning"


def _is_imported_late(skill: Skill, script: str, line: int) -> bool:
    """In a function other than `main`, as is usual for what only one feature needs."""
    tree = skill.python(script) if script.endswith(".py") and not skill.standard else None
    functions = (n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)) if tree else ()
    return any(
        one.name != "main" and one.lineno < line <= (one.end_lineno or 0) for one in functions
    )


def _may_be_found_elsewhere(skill: Skill, script: str) -> bool:
    """The script adds to its search path, or is a sample or a port that nothing runs."""
    folder = script.rpartition("/")[0].partition("/")[0]
    is_run = any(item.script.startswith(f"{folder}/") for item in invocations(skill))
    is_to_be_copied = folder not in ("", "scripts", "bin", "lib", "src", "tools") and not is_run
    is_a_port = f"{script.rpartition('.')[0]}.ps1" in skill.files and not is_invoked(skill, script)
    edits_its_path = "sys.path" in (skill.text(script) or "")
    return not skill.standard and (is_to_be_copied or is_a_port or edits_its_path)
