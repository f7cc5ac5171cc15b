"""A path differs from the file's in letter case.

It works on macOS and Windows, and fails on Linux, where most agents run.

Failing:
    --- SKILL.md
    Read [the forms guide](FORMS.md) before you fill a form.
    --- forms.md
    Use block letters.

Passing:
    --- SKILL.md
    Read [the forms guide](forms.md) before you fill a form.
    --- forms.md
    Use block letters.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Fix, Hit
from skillsmith.core.location import Location
from skillsmith.drift.context import is_referred_to, teaches_skills
from skillsmith.drift.links import local_links
from skillsmith.drift.mention_claims import mention_is_claim
from skillsmith.drift.mentions import Mention, mentions
from skillsmith.subjects.folder import Folder, Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"
FIXABLE = True


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for local in local_links(folder):
        if local.target.state == "wrong-case":
            # In a guide to writing skills, a fence that closes early lets a sample's links out.
            proven = not (isinstance(folder, Skill) and teaches_skills(folder))
            yield _hit(folder, local.location, local.written, local.target.name, proven=proven)
    if not isinstance(folder, Skill):
        return
    for mention in mentions(folder):
        is_ours = mention.target.state == "wrong-case" and not _may_be_the_users(folder, mention)
        if is_ours and mention_is_claim(folder, mention):
            yield _hit(folder, mention.location, mention.written, mention.target.name, proven=False)


def _may_be_the_users(skill: Skill, mention: Mention) -> bool:
    """As when a page named memory.md is about the user's MEMORY.md."""
    if "/" in mention.written:
        return False
    is_pointed_at = mention.document is skill.router or is_referred_to(mention.line_before)
    return not is_pointed_at or mention.written in (skill.text(mention.target.name) or "")


def _hit(folder: Folder, where: Location, written: str, actual: str, *, proven: bool) -> Hit:
    parts = written.split("/")
    real = actual.split("/")
    for back in range(1, min(len(parts), len(real)) + 1):
        if parts[-back].casefold() == real[-back].casefold():
            parts[-back] = real[-back]
    right = "/".join(parts)
    rivals = sum(name.casefold() == actual.casefold() for name in folder.files)
    old, new = written, right
    document = folder.document(folder.relative(where.path))
    line = document.lines[where.line - 1] if document else ""
    if not line.startswith(old, where.column - 1):  # a link may spell a space as %20
        old, new = old.replace(" ", "%20"), new.replace(" ", "%20")
    is_certain = old != new and rivals <= 1 and line.startswith(old, where.column - 1)
    fix = Fix("replace", where, old, new) if is_certain else None
    message = f"{written} has the wrong letter case, so it fails on Linux; the file is {actual}"
    return Hit(where, message, None if proven else "warning", fix)
