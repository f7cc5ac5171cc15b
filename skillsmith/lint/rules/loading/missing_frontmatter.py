"""SKILL.md does not start with a closed frontmatter block.

Hosts want `---` on the very first line. With a blank line or a comment above it, most skip the
skill, some without a word. Where none of the skills beside it has a frontmatter either, they are
likely read by their paths: that is a warning, and info in a skill for Claude Code alone, which
loads it.

Failing:
    --- SKILL.md (raw)

    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.

Passing:
    --- SKILL.md
    ---
    # A comment is safe in here.
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.
"""

import re

from skillsmith.core.finding import Fix, Hit, Hits, Severity
from skillsmith.subjects.skill import Skill

SEVERITY = "error"
FIXABLE = True


def check(skill: Skill) -> Hits:
    head, text, top = skill.frontmatter, skill.text(skill.entry) or "", skill.at(skill.entry)
    if head is None or head.state == "present":
        return
    if head.state == "unclosed":
        yield Hit(top, "the frontmatter is never closed; end it with a line of `---`")
    elif head.state == "absent":
        yield Hit(top, _why_absent(skill.entry, text), _severity_if_absent(skill))
    else:
        above = text[: text.rindex("---", 0, head.start)]
        what = "a comment" if "<!--" in above else "text" if above.strip() else "blank space"
        what = "a code fence" if above.startswith("```") else what
        found = f"{what} stands above the frontmatter, so hosts miss it"
        fix = None if above.strip() else Fix("replace", top, above, "")
        yield Hit(top, f"{found}; start the file with `---`", fix=fix)


def _severity_if_absent(skill: Skill) -> Severity | None:
    if not skill.has_house_style(lambda head: head.state == "absent"):
        return None
    return "info" if skill.is_shipped_only_to("claude") else "warning"


def _why_absent(entry: str, text: str) -> str:
    first, *rest = text[:4000].split("\n", 6)[:6]
    is_key = re.compile(r"(?:name|description) *[:=]").match
    if is_key(first):
        return "the frontmatter has no opening delimiter; put a line of `---` above it"
    if any(map(is_key, rest)) and re.match(r"[^\w#<]", first):
        # Look-alikes of the hyphen and the space are common here, so they are spelt out.
        shown = first[:20].encode("ascii", "backslashreplace").decode()
        return f"the frontmatter opens with '{shown}', which hosts miss; write exactly `---`"
    advice = "start it with name and description between two lines of `---`"
    return f"{entry} has no frontmatter; {advice}"
