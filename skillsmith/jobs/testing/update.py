"""Rewrites the expected output in a document, and nothing else."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from skillsmith.jobs.testing.examples import Example
from skillsmith.jobs.testing.results import ExampleResult
from skillsmith.parsing.markdown.document import Document
from skillsmith.source.edits import Edit, Saved
from skillsmith.workspace.atomic import write_file

# The shell's codes for a program that it cannot run or find.
_NOT_STARTED = (126, 127)
_MOST_LINES = 1000


def why_not_updated(result: ExampleResult, is_generated: bool) -> str:
    """Empty if the example's failures can be written down as its expected output."""
    for failure in result.failures:
        if failure.renewed is None:
            return "other expected output would not make it pass"
        if failure.cause == "exit-code" and failure.exit_code in _NOT_STARTED:
            return "a command could not be started"
        if failure.cause == "exit-code" and (code := failure.exit_code):
            return f"a command fails; mend it, or end its output with `[{code}]` if it should fail"
        if len(failure.renewed) > _MOST_LINES:
            return f"a command printed over {_MOST_LINES:,} lines; write `...` for most of them"
    if is_generated:
        source = result.failures[0].source
        where = f"edit {str(source).rpartition(':')[0]}" if source else "edit its source"
        return f"the skill is generated; {where}, and run `skillsmith build`"
    if os.path.islink(result.location.path):
        return "the document is a symlink to a file outside the skill; edit that file"
    return ""


def update_document(document: Document, changed: Iterable[tuple[Example, ExampleResult]]) -> bool:
    """False if the file was edited while its examples ran. It is then left as it is."""
    saved = Saved(Path(document.path))
    if saved.text != document.text:
        return False
    edits = [edit for example, result in changed for edit in _edits(document, example, result)]
    write_file(Path(document.path), saved.edited(edits))
    return True


def _edits(document: Document, example: Example, result: ExampleResult) -> Iterator[Edit]:
    for failure in result.failures:
        command = failure.command
        assert command
        # From the end of the command's last line, since the file may end without a line break.
        start = document.line_starts[command.output_line - 1] - 1
        end = document.line_starts[command.output_line - 1 + len(command.expected)] - 1
        lines = (f"\n{example.margin}{line}".rstrip(" \t") for line in failure.renewed or ())
        yield Edit(start, end, "".join(lines))
