"""Evidence that a sentence quotes a command which it knows not to work."""

import re
from collections.abc import Iterator

from skillsmith.drift import vocabulary
from skillsmith.drift.command_evidence import passage_of
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.own_commands import section_of
from skillsmith.interfaces.mismatches import Mismatch
from skillsmith.structure.commands import CommandLine


def counterexample_evidence(
    line: CommandLine, beside: list[CommandLine], mismatch: Mismatch
) -> Iterator[Evidence | None]:
    """`beside` has all the lines of its document that run the same program."""
    if line.block.kind == "code":
        return
    is_moved = mismatch.kind == "misplaced-flag" and _contrasts_places(line, beside, mismatch.word)
    yield when(is_moved, "contrary", "its section contrasts two places for the flag")
    if mismatch.kind != "unknown-subcommand":
        return
    others = (one.program.arguments for one in beside if one.block is line.block)
    later = (word.text for words in others for word in words[mismatch.index + 1 :])
    yield when(mismatch.word in later, "contrary", "its paragraph also shows the new command")
    # As in "the `tool x` command has been removed", where a noun keeps the phrase from the name.
    after = re.sub(r"^`*\s+\w+\s+", " ", passage_of(line).after).lower()
    past = vocabulary.find("past", "after", after)
    yield when(past, "contrary", f'it is past: "{past}" stands after it')
    title = "".join(one.title.lower() for one in line.document.headings[:1])
    is_planned = title != mismatch.word and vocabulary.find("optional", "heading", title)
    yield when(is_planned, "contrary", f'it is planned: its page is headed "{title}"')


def _contrasts_places(line: CommandLine, beside: list[CommandLine], flag: str) -> bool:
    """The paragraph is about the flag, and its section shows the flag in another place."""
    if all(span.text != flag for span in line.document.inlines(line.block)[0]):
        return False
    section, own = section_of(line.document, line.block), _is_early(line, flag)
    return any(_is_early(one, flag) not in (None, own) for one in beside if one.block in section)


def _is_early(line: CommandLine, flag: str) -> bool | None:
    """Whether the flag stands before all plain words. None if the line lacks it."""
    words = [word.text for word in line.program.arguments]
    return all(one[:1] == "-" for one in words[: words.index(flag)]) if flag in words else None
