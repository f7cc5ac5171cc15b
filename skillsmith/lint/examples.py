"""Reads a rule's docstring: its reasons, then a failing and a passing example.

    Failing:
        --- SKILL.md
        text of the file
        --- scripts/run.sh (executable, crlf)
        ...

`Passing:` starts a whole new example. `Repaired:` in its place lists only the files that change.
Paths are relative to a skill folder named `demo`; one that starts with `/` is relative to the
project around it. A SKILL.md gets a valid frontmatter unless it starts with `---` or is `raw`.
The notes in brackets are `executable`, `crlf`, `bom`, `raw`, `utf-16`, `symlink` (the text is the
target), `frontmatter` (the text is keys to set in it), `escapes` (`\\u200b` and the like are
decoded), `more` (the text is added to the file) and `xN` (the text is repeated N times).
A line `$ skillsmith ...` is run in the project, once the files above it are written.
`$ git commit` commits them, and lint then runs with `--since HEAD`.
"""

import re
import textwrap
from typing import NamedTuple


class Explanation(NamedTuple):
    summary: str
    reasons: str
    examples: dict[str, str]
    """By title: `Failing`, then `Passing` or `Repaired`."""


def explanation(doc: str) -> Explanation:
    summary, _, rest = doc.partition("\n")
    reasons, *parts = re.split(r"\n(Failing|Passing|Repaired):\n", rest)
    texts = (textwrap.dedent(example).strip("\n") for example in parts[1::2])
    return Explanation(summary, reasons.strip(), dict(zip(parts[::2], texts, strict=True)))
