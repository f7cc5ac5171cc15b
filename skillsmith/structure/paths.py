"""What a path in a document refers to. Links, mentions and commands all read paths this way."""

import os
import posixpath
import re
from itertools import islice
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import Folder, Skill, once_per_folder
from skillsmith.workspace.disk import nfc

ANYBODYS_NAMES = frozenset(
    """skill.md readme.md index.md license.txt contributing.md changelog.md security.md agents.md
    claude.md""".split()
)
"""Every project has such files, so the name alone does not point to the skill's."""

_VARIABLE = pattern(
    r"@?(\$\{[^{}]+\}|\$\w+|\{\{[^{}]+\}\}|\{[^{}]+\}|<[^<>]+>|\[[^\[\]]+\]|%\w+%|[A-Z]+_[A-Z_]+)/"
)
_OWN_FOLDER = pattern(
    r"basedir|(?:(?:absolute)?pathto)?(?:claude|hermes|codex|this|the|current|installed)?skill"
    r"(?:base|root|install)?(?:dir|directory|root|path|folder|home)?"
)
_PLACEHOLDER = pattern(
    r"[*?<>{}$%\[\]|…]|\.\.\.|(?:^|/)path/to/|(?<![A-Za-z])(?:N{2,}|X{2,}|YYYY|xxx|yyy)(?![a-z])"
    r"|[a-z]N\.|(?:^|/)(?:foo|bar|baz|[NXY]|name|file|filename|topic|something|(?:your|my|some)[-_][\w-]*"
    r"|(?:script|file|skill|topic|module|tool|template|feature|project)[-_]?name|[A-Z]+_(?:NAME|PATH|FILE|ID|URL))(?:\.\w+)?(?:/|$)"
)
_MOST_LEVELS_UP = 4
_MOST_SEARCHES = 50


class Target(NamedTuple):
    state: Literal["found", "wrong-case", "outside", "missing", "unknown"]
    """`outside` exists, but not in what gets installed. `unknown` cannot be judged."""
    name: str = ""
    """Relative to the folder: as the disk spells it, or else as it was looked for."""
    anchored: bool = False
    """The path says outright that it starts at the skill's folder."""


def is_placeholder(path: str) -> bool:
    return _PLACEHOLDER.search(path) is not None


def split_prefix(folder: Folder, written: str) -> tuple[str, bool | None]:
    """The path from the skill's folder on, and whether its prefix surely means that folder.

    The second value is None where there is no such prefix.
    """
    own = f"/{os.path.basename(folder.root)}/"
    if own in f"/{written}" and not written.startswith("../"):
        before, _, rest = f"/{written}".rpartition(own)
        if before or not folder.exists(own.strip("/")):
            return rest, before.endswith("/skills")
    if variable := _VARIABLE.match(written):
        letters = re.sub("[^a-z]", "", variable[1].lower())
        return written[variable.end() :], _OWN_FOLDER.fullmatch(letters) is not None
    return written, None


def resolve(folder: Folder, document: Document, written: str, *, as_link: bool = False) -> Target:
    """Agents read a path from the document's folder or from the skill's, so either will do."""
    path, sure = split_prefix(folder, written)
    if not path or path.startswith(("/", "~")) or re.match(r"[A-Za-z]:", path):
        return Target("unknown")
    here = os.path.dirname(document.path)
    if sure is not None and as_link and (plain := _look(folder, [here], written)):
        return plain
    top = folder.top if isinstance(folder, Skill) else folder.root
    # A part of a skill may have a references folder of its own, and start its paths there.
    part = os.path.dirname(here) if os.path.basename(here) == "references" else here
    starts = (here, folder.root, top, part)
    bases = list(dict.fromkeys(starts if sure is None else (folder.root, top)))
    if as_link and not isinstance(folder, Skill):
        bases = [here]
    elif path.startswith("../") and as_link:
        bases = bases[:1]
    if found := _look(folder, bases, path):
        return found._replace(anchored=bool(sure))
    # A symlinked document was written for the place where it really is.
    info = folder.files.get(folder.relative(document.path))
    holds_at_home = info and info.link and folder.disk.find(os.path.dirname(info.link), path)
    starts_elsewhere = not sure and (_VARIABLE.match(written) or (sure is False and not as_link))
    if is_placeholder(path) or starts_elsewhere or holds_at_home:
        return Target("unknown", path)
    name = folder.relative(
        os.path.normpath(os.path.join(bases[0] if as_link else folder.root, path))
    )
    return Target("missing", name, bool(sure))


def _look(folder: Folder, bases: list[str], path: str) -> Target | None:
    candidates = [found for base in bases if (found := folder.disk.find(base, path))]
    if not candidates:
        return None
    best = min(candidates, key=lambda found: (not is_inside(folder, found.path), not found.exact))
    name = folder.relative(best.path)
    if not is_inside(folder, best.path):
        return Target("outside", name)
    return Target("found" if best.exact else "wrong-case", name)


def is_inside(folder: Folder, path: str) -> bool:
    """Only a skill has an outside: that of the outermost skill around it."""
    return not isinstance(folder, Skill) or os.path.join(path, "").startswith(
        os.path.join(folder.top, "")
    )


def found_above(skill: Skill, name: str) -> str | None:
    """The path, if it exists as seen from the plugin or repository that holds the skill."""
    folder = skill.top
    for _ in range(_MOST_LEVELS_UP):
        if skill.disk.exists(os.path.join(folder, ".git")) or folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
        if skill.disk.exists(candidate := os.path.join(folder, name)):
            return candidate
    return None


def sibling_with(skill: Skill, name: str, text: str) -> str | None:
    """A skill beside this one that the text names, and that has the file."""
    around = os.path.dirname(skill.top)
    named = (other for other in skill.disk.names(around) or () if other in text)
    return next(
        (other for other in named if skill.disk.exists(os.path.join(around, other, name))), None
    )


@once_per_folder
def by_file_name(folder: Folder) -> dict[str, list[str]]:
    """All files by their last name, in lower case."""
    index: dict[str, list[str]] = {}
    for name in folder.files:
        index.setdefault(nfc(posixpath.basename(name)).lower(), []).append(name)
    return index


def likely_meant(folder: Folder, name: str) -> str | None:
    from skillsmith.core.suggest import nearest

    base = posixpath.basename(name)
    if base.lower() in ANYBODYS_NAMES or _is_in_a_foreign_folder(folder, name):
        return None
    if len(same := by_file_name(folder).get(base.lower(), [])) == 1:
        return same[0]
    searched = _searched(folder)
    searched.add(name)
    if len(searched) > _MOST_SEARCHES:
        return None
    stems = {
        posixpath.splitext(posixpath.basename(file))[0]: file for file in islice(folder.files, 300)
    }
    close = nearest(posixpath.splitext(base)[0], stems, cutoff=0.8)
    return stems[close] if close and stems[close] != name and close != "SKILL" else None


def _is_in_a_foreign_folder(folder: Folder, name: str) -> bool:
    """A file of some other skill is not meant to be its namesake in this one."""
    first, slash, _ = name.replace("../", "").partition("/")
    return name.startswith("../") and bool(slash) and first not in folder.top_folders


@once_per_folder
def _searched(folder: Folder) -> set[str]:
    """Near matches are costly to find, so a folder with countless faults gets only so many."""
    return set()
