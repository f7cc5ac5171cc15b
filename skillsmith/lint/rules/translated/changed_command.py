"""A command in a hand-kept translation has another flag, subcommand or script than in its source.

Either the translator translated it, or the source moved on. Comments, quoted text, placeholders
and other arguments may differ.

Failing:
    --- SKILL.md
    List the merged branches with `git branch --merged main`.
    --- SKILL.de.md
    Liste die Branches mit `git branch --gemergt main` auf.

Repaired:
    --- SKILL.de.md
    Liste die Branches mit `git branch --merged main` auf.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.translations.editions import translated_instructions
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    for source, translation, _ in translated_instructions(tree):
        from skillsmith.i18n.parts import contrast
        from skillsmith.structure.translations.commands import changed_commands

        for change in changed_commands(source, translation):
            found = f"this translated command {contrast(change.lost, change.gained)}"
            original = f"{source.name}:{change.original_line} has `{change.original[:120]}`"
            yield Hit(change.location, f"{found}; {original}")
