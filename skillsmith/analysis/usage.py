"""Holds the documented command lines against what their scripts accept."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.analysis import context
from skillsmith.analysis.commands import Invocation, invocations
from skillsmith.finding import Severity
from skillsmith.location import Location
from skillsmith.patterns import pattern
from skillsmith.skill.folder import Folder, once_per_folder
from skillsmith.skill.manual import Manual
from skillsmith.suggest import listed, nearest

if TYPE_CHECKING:
    from skillsmith.surfaces.match import Candidate, Match, Problem, ProblemKind
    from skillsmith.surfaces.model import Place, Surface, Tool

_SHOWN_AS_WRONG = pattern(
    r"(?i)[✗❌]|(?:#|^\W*)\s*(?:wrong|bad|incorrect|don'?t|do not|never|old|before|falsch|错误)\b"
    r"|\b(?:will|would|this) fails?\b|no longer|instead of\W*$|\bnot\W*$|unrecognized"
)


_NAMES_OPTIONS = pattern(r"""argparse|click|typer|getopt|["']--?[A-Za-z]""")
_STOCK_FLAGS = ("--json", "--verbose", "--quiet", "--debug", "--dry-run", "--version", "--force")


class Name(NamedTuple):
    name: str
    place: Place


class Use(NamedTuple):
    invocation: Invocation
    match: Match


class Mismatch(NamedTuple):
    location: Location
    subject: str
    """The script and the subcommands that were reached."""
    problem: Problem
    severity: Severity | None
    """None where the mismatch is proven."""


def surface_of(folder: Folder, script: str) -> Surface | None:
    from skillsmith.surfaces.read import read_surface

    known = _surfaces(folder)
    if script not in known:
        known[script] = (
            folder.surface if isinstance(folder, Manual) else read_surface(script, folder)
        )
    return known[script]


def may_declare_anything(folder: Folder, script: str) -> bool:
    """False only where a plain search shows that it has no flag, choice or subcommand."""
    return isinstance(folder, Manual) or not script.endswith(".py") or _python_names_options(folder)


@once_per_folder
def _python_names_options(folder: Folder) -> bool:
    """A parser may be built in a sibling module, so all of them count."""
    texts = (folder.text(name) or "" for name in folder.files if name.endswith(".py"))
    return any(_NAMES_OPTIONS.search(text) for text in texts)


@once_per_folder
def _surfaces(folder: Folder) -> dict[str, Surface | None]:
    return {}


@once_per_folder
def uses(folder: Folder) -> list[Use]:
    found = []
    for invocation in invocations(folder):
        words = invocation.line.program.arguments
        has_flags = any(word.text.startswith("-") for word in words)
        could_differ = has_flags or (words and may_declare_anything(folder, invocation.script))
        if could_differ and (surface := surface_of(folder, invocation.script)):
            from skillsmith.surfaces.match import Argument, match

            arguments = [Argument(w.text, w.literal, w.optional, w.spread) for w in words]
            found.append(Use(invocation, match(surface, arguments, complete=_is_whole(invocation))))
    return found


def _is_whole(invocation: Invocation) -> bool:
    """A code span often shows only the part of a command that its sentence is about."""
    line = invocation.line
    return line.block.kind == "code" and not any(word.spread for word in line.program.arguments)


def mismatches(folder: Folder, kind: ProblemKind) -> Iterator[Mismatch]:
    for invocation, match in uses(folder):
        line = invocation.line
        for problem in (problem for problem in match.problems if problem.kind == kind):
            if problem.index < 0:
                where = line.at(line.program.word)
            else:
                where = line.at(
                    line.program.arguments[problem.index], problem.offset, len(problem.word)
                )
            if not _is_shown_as_wrong(invocation) and not _is_prose(invocation, problem):
                subject = " ".join((display_name(folder, invocation.script), *problem.path))
                yield Mismatch(
                    where,
                    subject,
                    problem,
                    None if problem.certain and invocation.sure else "warning",
                )


def _is_shown_as_wrong(invocation: Invocation) -> bool:
    line = invocation.line
    start = line.at(line.program.word)
    own = line.document.lines[start.line - 1]
    if line.block.kind != "code":
        return _SHOWN_AS_WRONG.search(own[: own.rfind("`", 0, start.column) + 1]) is not None
    above = line.document.lines[start.line - 2] if start.line > line.block.line else ""
    comments = [text[text.find("#") :] for text in (above, own) if "#" in text]
    lead = context.lead_in(line.document, line.block)
    return any(_SHOWN_AS_WRONG.search(text) for text in (*comments, lead if len(lead) < 40 else ""))


def _is_prose(invocation: Invocation, problem: Problem) -> bool:
    """A listing such as `tool.py  converts files` starts like a command, but is none."""
    line = invocation.line
    if line.program.runner or line.block.info in ("bash", "sh", "shell", "zsh", "console"):
        return False
    words = line.program.arguments
    has_flags = any(re.match(r"--?[A-Za-z]", word.text) for word in words)
    spaced = (
        words[0].start - line.program.word.end > 1
        and "\n" not in line.block.text[line.program.word.end : words[0].start]
    )
    is_label = (
        not re.match(r"--?[A-Za-z]|[a-z<\[{$\"'./]", words[0].text) or words[0].text[0] == "("
    )
    sentence = line.block.kind == "code" and not has_flags and (len(words) > 3 or spaced)
    return is_label or sentence or (problem.kind == "missing-option" and not has_flags)


def display_name(folder: Folder, script: str) -> str:
    if isinstance(folder, Manual):
        return folder.command or (
            script if posixpath.basename(script)[0] != "_" else posixpath.dirname(script) or script
        )
    return script


def advice(
    word: str,
    candidates: Iterable[Candidate | Tool | Name],
    documented: frozenset[str] | None = None,
) -> str:
    """A message's ending: the likeliest real name with its place, or else all the real names.

    Given the `documented` flags, a lone flag that no document knows is taken for a renaming.
    """
    places = {candidate.name: candidate.place for candidate in candidates}
    names = [name for name in places if name not in ("-h", "--help")]
    bare = {name.lstrip("-"): name for name in names if len(name) > 2 or len(word) <= 2}
    close = bare.get(nearest(word.lstrip("-"), bare, cutoff=0.62) or "")
    if close is None and documented is not None:
        known = {places[name] for name in names if name in documented}
        new = [name for name in names if places[name] not in known and len(name) > 2]
        close = new[0] if len(new) == 1 and new[0] not in _STOCK_FLAGS else None
    if close is not None:
        return f"; did you mean {close}? ({places[close].file}:{places[close].line})"
    if not names:
        return "; remove it"
    first = places[names[0]]
    return f"; it has {listed(bare.values() or names)} ({first.file}:{first.line})"
