"""A link starts at the root of a website, as in a page that was copied from one.

An agent cannot know which site is meant. A link to a file at the repository's root is not reported.
In pages that were exported in bulk, and in documents outside a skill, it is info.

Failing:
    --- SKILL.md
    Read [the limits](/docs/api/limits) first.

Passing:
    --- SKILL.md
    Read [the limits](https://example.com/docs/api/limits) first.
"""

from skillsmith.core.finding import Hits
from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"

_SIGNS = (pattern(r"\](?:\(|: )/"), pattern(r'="/(?<=href="/)'))


def check(folder: Folder) -> Hits:
    if any(sign.search(document.text) for document in folder.documents for sign in _SIGNS):
        from skillsmith.drift.site_links import site_link_hits

        yield from site_link_hits(folder)
