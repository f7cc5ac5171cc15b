"""A hand-kept translation lacks sections that its source has.

Whoever reads that language never gets those instructions. If the other sections do not line up
with the source's either, the text is an adaptation, and this is info. So is a section that a
language's translations leave out as a rule.

Failing:
    --- SKILL.md
    ## Start

    Say hello.

    ## Safety

    Never ask for a password, and never repeat one.
    --- SKILL.de.md
    ## Anfang

    Sag Hallo.

Repaired:
    --- SKILL.de.md
    ## Anfang

    Sag Hallo.

    ## Sicherheit

    Frage nie nach einem Passwort, und wiederhole keines.
"""

from collections import defaultdict

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.core.location import Location
from skillsmith.core.suggest import listed
from skillsmith.structure.translations.editions import is_custom, translated_instructions
from skillsmith.structure.translations.sections import lost_sections
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    pairs = translated_instructions(tree)
    losses = {one: lost_sections(one.source.outline, one.translation.outline) for one in pairs}
    # By the source's text, so that the copies of a skill for several hosts count once.
    left_out: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for one, lost in losses.items():
        gone = set(lost.headings if lost else ())
        for heading in one.source.outline.headings:
            left_out[one.pair.lang, heading.title][one.source.text] = heading in gone
    for (source, translation, pair), lost in losses.items():
        if lost:
            titles = [heading.title for heading in lost.headings]
            unusual = [t for t in titles if not is_custom(left_out[pair.lang, t].values())]
            count = f"{len(lost.headings)} of the {len(source.outline.headings)} sections"
            names = listed((f'"{title}"' for title in unusual or titles), most=3)
            message = f"this translation lacks {count} of {source.name}; translate {names}"
            level: Level | None = None if lost.is_faithful and unusual else "info"
            yield Hit(Location(translation.path, lost.line), message, level)
