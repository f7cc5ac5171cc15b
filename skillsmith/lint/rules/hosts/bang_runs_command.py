"""A `!` beside a backtick makes Claude Code run a shell command.

Claude Code runs what stands between the backticks, or in a fence opened with `!`, before the model
reads the skill. Other hosts leave it as text. A command that is meant is info, unless only other
hosts get it or `--standard` is on. One that only shows the syntax, in a code span of two backticks
or with a stand-in, is run too, and is a warning everywhere.

A code span that ends in a lone `!` made Claude Code 2.1.14 run the prose after it, so that the
skill failed to load. 2.1.358 leaves it alone. That is a warning only in a collection that shows no
sign of Claude Code, in its README or its files, since an author who uses it would have seen the
failure.

Failing:
    --- SKILL.md
    A leading `!` negates a pattern, and `/` anchors it.

Passing:
    --- SKILL.md
    A leading "!" negates a pattern, and `/` anchors it.
"""

from itertools import islice

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.expansion import is_in_a_code_span, is_shown_as_syntax, shell_commands
from skillsmith.structure.paths import found_above
from skillsmith.subjects.folder import readmes_around
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_MOST = 20


def check(skill: Skill) -> Hits:
    for found in islice(shell_commands(skill), _MOST):
        is_mistake = skill.standard or not skill.is_shipped_to("claude")
        if found[0] == "!":
            message = (
                "Claude Code runs a fence opened with ! as it loads the skill, and no other host "
                "does; tell the agent to run the commands"
            )
        elif is_in_a_code_span(found) or found.string[found.start() - 1] == "`":
            is_run = "\n" not in found[0] and not skill.shipping.hosts
            is_run = is_run and not _is_used_with_claude(skill)
            is_mistake = is_run or skill.standard
            message = (
                "older releases of Claude Code, such as 2.1.14, take this ! and its backtick for "
                'the start of a shell command; write "!" in quotes'
            )
        elif is_shown_as_syntax(found):
            is_mistake = True
            message = (
                "Claude Code runs the code after this ! as it loads the skill, though the text "
                "only shows the syntax; describe it in words, or move it to another file"
            )
        else:
            is_mistake = is_mistake and (skill.standard or not _is_in_a_fence(skill, found.start()))
            message = (
                "Claude Code runs the code after this ! as it loads the skill, and no other host "
                "does; tell the agent to run it, or put a space after the !"
            )
        yield Hit(skill.at(skill.entry, found.start(), 1), message, None if is_mistake else "info")


def _is_used_with_claude(skill: Skill) -> bool:
    has_its_files = found_above(skill, "CLAUDE.md") or found_above(skill, ".claude/settings.json")
    return bool(has_its_files) or "claude code" in readmes_around(skill)


def _is_in_a_fence(skill: Skill, offset: int) -> bool:
    """For another host, that is a sample of the syntax, and no command that was meant to run."""
    block = skill.router and skill.router.block_at(skill.at(skill.entry, offset).line)
    return bool(block and block.kind == "code")
