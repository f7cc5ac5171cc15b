"""A command, a code span or plain prose names a file that is not there.

Paths in the user's project or in another skill, outputs, examples, globs and placeholders are not
reported. Nor is a file that the plugin or repository around the skill has. In a project's own
skill, and in a document that you name, a path into one of the repository's folders counts too.

Failing:
    --- SKILL.md
    Read `references/dates.md` when a column holds dates.

Passing:
    --- SKILL.md
    Save the result as `references/dates.md` in the user's project.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.paths import Reference, doubted
from skillsmith.structure.paths import likely_meant, shared_name, sibling_with
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for mention, verdict in doubted(folder, "missing-file"):
        name = mention.target.name
        repair = _repair(folder, mention) if verdict.state == "reported" else None
        is_ours = folder.entry and not mention.target.outside and not name.startswith("../")
        found = f"{mention.written} {'is not in the skill' if is_ours else 'does not exist'}"
        message = f"{found}; {repair or 'add the file, or remove the mention'}"
        yield verdict.hit(message, cause=shared_name(folder, name))


def _repair(folder: Folder, mention: Reference) -> str | None:
    name = mention.target.name
    is_own = folder.entry and not name.startswith("../../")
    if is_own and (sibling := sibling_with(folder, name, mention.document.text)):
        return f"the skill {sibling} has it, so bundle a copy or give its path there"
    meant = likely_meant(folder, name) if folder.entry else None
    if not meant and folder.shipping.kind == "project":
        from skillsmith.drift.project_paths import moved_to

        meant = moved_to(folder, name)
    return meant and f"did you mean {meant}?"
