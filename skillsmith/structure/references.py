"""The documents that an agent reads on demand, as against templates and housekeeping."""

import re

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.file_roles import needs_no_mention
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.skill import Skill

_COPIED_OR_SENT = pattern(
    r"(?:^|/)(?:assets|templates?|examples?|samples?|agents|prompts?)/|template|prompt", re.I
)


@once_per_folder
def references(skill: Skill) -> dict[str, Document]:
    named = {skill.relative(document.path): document for document in skill.documents}
    return {
        name: document
        for name, document in named.items()
        if name != skill.entry and not needs_no_mention(name) and not _COPIED_OR_SENT.search(name)
    }
