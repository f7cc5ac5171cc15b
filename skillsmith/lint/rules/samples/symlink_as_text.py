"""A file holds only a path, because a symlink was checked out as text.

Git does that on Windows without `core.symlinks`, and the file may then be committed. Hosts find a
line of text where they expect a folder of skills or a document.

Failing:
    --- /.claude/skills
    ../skills

Passing:
    --- /.claude/skills (symlink)
    ../skills
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.text_symlinks import text_symlinks
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    for name, target in text_symlinks(tree):
        found = f"{name} holds only the path {target}, as a symlink does that became a text file"
        yield Hit(tree.at(name), f"{found}; restore the symlink, or put a copy here")
