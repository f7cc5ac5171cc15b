"""Finds the signs that another program writes a SKILL.md."""

import re
from collections.abc import Collection

_LINES_OF_THE_BODY = 10
_CLAIM = re.compile(
    r"\bgenerated\b.{,120}\b(?:do not|don't|never) (?:hand-)?(?:edit|modify)"
    r"|\b(?:do not|don't|never) (?:hand-)?(?:edit|modify)\b.{,120}\bgenerated (?:by|from)\b"
    r"|^\W*(?:this (?:file|skill) (?:is|was) )?(?:auto-?|automatically )generated\b|@generated\b",
    re.I,
)
_TEMPLATE = re.compile(r"skill\.(?:md\.(?:tmpl|tpl|template|j2|jinja|hbs)|template\.md)", re.I)


def generator_notices(comments: Collection[str], body: str, files: Collection[str]) -> list[str]:
    """`comments` are those of the frontmatter."""
    lines = [*comments, *body.lstrip().splitlines()[:_LINES_OF_THE_BODY]]
    claims = (line.removeprefix("<!--").rstrip("->").strip("#> ") for line in map(str.strip, lines))
    signs = [f'it says "{claim[:120]}"' for claim in claims if _CLAIM.search(claim)]
    signs += [f"{name} lies beside it" for name in files if _TEMPLATE.fullmatch(name)]
    advice = "the source will not follow it, so stop using that generator or delete the source"
    return [f"another generator seems to write SKILL.md ({sign}); {advice}" for sign in signs[:1]]
