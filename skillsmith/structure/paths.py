"""What a path in a document refers to. Links, mentions and commands all read paths this way."""

import os
import posixpath
import re
from itertools import islice
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.catalog import catalog
from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.workspace.files import is_within, nfc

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
_DRIVE = pattern(r"[A-Za-z]:")
_WORD = pattern(r"[A-Za-z0-9][\w-]*", re.ASCII)
_OF_A_PLUGIN = pattern(r"[/`]([a-z][a-z0-9-]*):([a-z][a-z0-9-]*)")
_MOST_SEARCHES = 50


class Target(NamedTuple):
    state: Literal["found", "wrong-case", "missing", "unknown"]
    name: str = ""
    """Relative to the folder: as the disk spells it, or else as it was looked for."""
    anchored: bool = False
    """The path says outright that it starts at the folder of the skill or its plugin."""
    outside: bool = False
    """It lies beyond the skill's folder."""
    why_unknown: str = ""


def is_placeholder(path: str) -> bool:
    return _PLACEHOLDER.search(path) is not None


def split_prefix(folder: Folder, written: str) -> tuple[str, bool | None]:
    """The path from the skill's folder on, and whether its prefix surely means that folder.

    The second value is None where there is no such prefix.
    """
    own = f"/{folder.folder_name}/"
    if own in f"/{written}" and not written.startswith("../"):
        before, _, rest = f"/{written}".rpartition(own)
        if before or not folder.exists(own.strip("/")):
            return rest, before.endswith("/skills")
    if variable := _VARIABLE.match(written):
        letters = re.sub("[^a-z]", "", variable[1].lower())
        return written[variable.end() :], _OWN_FOLDER.fullmatch(letters) is not None
    return written, None


def resolve(folder: Folder, document: Document, written: str, *, as_link: bool = False) -> Target:
    known, key = _resolved(folder), (document.path, written, as_link)
    if key not in known:
        known[key] = _resolve(folder, document, written, as_link)
    return known[key]


@once_per_folder
def _resolved(folder: Folder) -> dict[tuple[str, str, bool], Target]:
    return {}


def _resolve(folder: Folder, document: Document, written: str, as_link: bool) -> Target:
    path, sure = split_prefix(folder, written)
    if not path or path.startswith(("/", "~")) or _DRIVE.match(path):
        return Target("unknown", why_unknown="is an absolute path")
    bases = folder.remember(("link roots", document.path), lambda: folder.link_roots(document))
    if sure is not None and as_link and (plain := _look(folder, bases[:1], written)):
        return plain
    variable = None if sure is None else _VARIABLE.match(written)
    if variable and variable[1].strip("${}").endswith("PLUGIN_ROOT") and sure is False:
        bases, sure = [folder.shipping.boundary, folder.root], folder.shipping.kind == "plugin"
        path = written[variable.end() :]
    elif sure is not None:
        bases = [folder.root, folder.top]
    elif as_link and path.startswith("../"):
        bases = bases[:1]
    if found := _look(folder, bases, path):
        return found._replace(anchored=True) if sure else found
    if is_placeholder(path):
        return Target("unknown", path, why_unknown="is a pattern or a placeholder")
    if not sure and (variable or (sure is False and not as_link)):
        return Target("unknown", path, why_unknown="starts at a folder that is not known")
    info = folder.files.get(folder.relative(document.path))
    if info and info.link and folder.workspace.find(os.path.dirname(info.link), path):
        return Target("unknown", path, why_unknown="works where the symlinked document really is")
    start = bases[0] if as_link or sure else folder.root
    wanted = os.path.normpath(os.path.join(start, path))
    return Target("missing", folder.relative(wanted), bool(sure), not folder.contains(wanted))


def _look(folder: Folder, bases: list[str], path: str) -> Target | None:
    """A file of the skill comes before one outside it, and then the right letter case."""
    targets = []
    for base in bases:
        if found := folder.workspace.find(base, path):
            name, outside = folder.relative(found.path), not folder.contains(found.path)
            target = Target("found" if found.exact else "wrong-case", name, False, outside)
            if found.exact and not outside:
                return target
            targets.append(target)
    return min(targets, key=lambda one: (one.outside, one.state != "found"), default=None)


def found_above(folder: Folder, name: str) -> str | None:
    """The path, if it exists as seen from the plugin or repository that holds the skill."""
    paths = (os.path.normpath(os.path.join(root, name)) for root in folder.shipping.roots)
    return next(filter(folder.workspace.exists, paths), None)


def sibling_with(folder: Folder, name: str, text: str) -> str | None:
    """A skill that the text names and that has the file: in this repository's usual places."""

    def siblings_named() -> list[str]:
        words = dict.fromkeys(_WORD.findall(text))
        found = [
            (word, place)
            for place in _places_of_skills(folder)
            for word in words.keys() & (folder.workspace.names(place) or {}).keys()
        ]
        order = {word: index for index, word in enumerate(words)} if found else {}
        near = [os.path.join(at, word) for word, at in sorted(found, key=lambda one: order[one[0]])]
        return near + _skills_of_plugins(folder, text)

    named = folder.remember(("siblings", text), siblings_named)
    found = (root for root in named if folder.workspace.exists(os.path.join(root, name)))
    return next(map(os.path.basename, found), None)


def _skills_of_plugins(folder: Folder, text: str) -> list[str]:
    """Those that the text names as `plugin:skill`, wherever the repository keeps that plugin."""
    known = catalog(folder)
    names = dict.fromkeys(_OF_A_PLUGIN.findall(text)) if folder.shipping.kind == "plugin" else ()
    found = (known.find(name, root) for one, name in names for root in known.plugin_roots(one))
    return [os.path.dirname(member.path) for member in found if member]


@once_per_folder
def _places_of_skills(folder: Folder) -> list[str]:
    names, places = folder.workspace.names, [os.path.dirname(folder.top)]
    if (plugins := os.path.dirname(folder.shipping.boundary)) in folder.shipping.roots:
        others = (names(plugins) or ()) if folder.shipping.kind == "plugin" else ()
        places += [os.path.join(plugins, plugin, "skills") for plugin in others]
    for skills in (os.path.join(root, "skills") for root in folder.shipping.roots):
        is_in_a_category = os.path.dirname(places[0]) == skills
        categories = (names(skills) or ()) if is_in_a_category else ()
        places += [skills, *(os.path.join(skills, category) for category in categories)]
    return list(dict.fromkeys(places))


def shared_name(folder: Folder, name: str) -> str:
    """A name for a file that is the same from a sibling skill, and in a mirrored folder."""
    return posixpath.normpath(f"{folder.folder_name}/{name}")


def skill_holding(folder: Folder, path: str) -> str | None:
    """The name of another skill in which a path lies. A nested skill has only its siblings."""
    for root in folder.workspace.upwards(path):
        if is_within(folder.root, root):
            break
        is_near = folder.top == folder.root or os.path.dirname(root) == os.path.dirname(folder.root)
        if is_near and folder.workspace.exists(os.path.join(root, "SKILL.md")):
            return os.path.basename(root)
    return None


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
    # Near matches are costly to find, so a folder with countless faults gets only so many.
    searched: set[str] = folder.remember("near matches", set)
    searched.add(name)
    if len(searched) > _MOST_SEARCHES:
        return None
    files = islice(folder.files, 300)
    stems = {posixpath.splitext(posixpath.basename(file))[0]: file for file in files}
    close = nearest(posixpath.splitext(base)[0], stems, cutoff=0.8)
    return stems[close] if close and stems[close] != name and close != "SKILL" else None


def _is_in_a_foreign_folder(folder: Folder, name: str) -> bool:
    """A file of some other skill is not meant to be its namesake in this one."""
    first, slash, _ = name.replace("../", "").partition("/")
    return name.startswith("../") and bool(slash) and first not in folder.top_folders
