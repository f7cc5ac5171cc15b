"""A document gives a flag that its script does not accept.

It is an error where the script's parser declares all its flags, and a warning where the script
parses by hand or the flag stands in prose. A script that forwards its arguments is let pass.

Failing:
    --- SKILL.md
    Run `python scripts/head.py data.csv --limit 50`.
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--max-rows", type=int)
    args = parser.parse_args()

Passing:
    --- SKILL.md
    Run `python scripts/head.py data.csv --max-rows 50 | sort --reverse`.
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--max-rows", type=int)
    args = parser.parse_args()
"""

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillsmith.analysis.commands import programs
from skillsmith.analysis.documented import mentioned_flags
from skillsmith.analysis.prose_flags import (
    ProseFlag,
    fellow_entries,
    is_another_programs,
    owner_of,
    prose_flags,
)
from skillsmith.analysis.usage import Name, advice, display_name, mismatches, surface_of
from skillsmith.finding import Hit
from skillsmith.settings import Settings
from skillsmith.skill.folder import Folder

if TYPE_CHECKING:
    from skillsmith.surfaces.model import Option

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    found = list(mismatches(folder, "unknown-flag"))
    for where, subject, problem, severity in found:
        is_lone = all(
            other.problem.word == problem.word for other in found[:50] if other.subject == subject
        )
        ending = advice(
            problem.word, problem.candidates, mentioned_flags(folder) if is_lone else None
        )
        yield Hit(where, f"{subject} has no {problem.word}{ending}", severity)
    for flag in prose_flags(folder):
        script = owner_of(flag)
        options = _all_options(folder, script) if script else []
        if script and options and not _is_explained(folder, flag, options):
            names = [Name(name, o.place) for o in options if not o.hidden for name in o.names]
            ending = advice(flag.name, names, mentioned_flags(folder))
            yield Hit(
                flag.location,
                f"{display_name(folder, script)} has no {flag.name}{ending}",
                "warning",
            )


def _all_options(folder: Folder, script: str) -> list["Option"]:
    """Prose names no subcommand, so those of all commands; none unless the list is complete."""
    surface = surface_of(folder, script)
    commands = list(surface.root.walk()) if surface and surface.root else []
    options = [option for command in commands for option in command.options]
    is_known = all(command.complete for command in commands) and not all(o.builtin for o in options)
    return options if is_known else []


def _is_explained(folder: Folder, flag: ProseFlag, options: list["Option"]) -> bool:
    names = {name for option in options for name in option.names} | {"--help"}
    if flag.name in names:
        return True
    fellows = fellow_entries(flag)
    if len(fellows) >= 2 and names.isdisjoint(fellows):
        return True  # a list of some other program's flags
    handled = (
        _handles(folder.text(script) or "", script, flag.name) for script in programs(folder)
    )
    return any(handled) or is_another_programs(folder, flag.name)


def _handles(text: str, script: str, flag: str) -> bool:
    """A script that passes the flag on, or a sibling that takes it. Usage text does not count."""
    usage = (posixpath.basename(script), "%(prog)s", "sage:", "$0")
    whole = re.compile(rf"{re.escape(flag)}(?![\w-])")
    lines = (
        (line.strip() for line in text.split("\n") if whole.search(line)) if flag in text else ()
    )
    return any(
        not (
            line.startswith(("#", "//", "*"))
            or any(sign in line for sign in usage)
            or re.match(r"\[?-.*\S  +\w", line)
        )
        for line in lines
    )
