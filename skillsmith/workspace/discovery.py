"""Finds the skills, sources and manifests at or under the paths that a user names."""

import errno
import os
import re
import stat
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import listed
from skillsmith.workspace.editor_files import is_editor_file
from skillsmith.workspace.ignore import Gitignore, inherited, is_ignored, read_gitignore
from skillsmith.workspace.settings import up_to_repository
from skillsmith.workspace.textfile import Unreadable, decode, not_regular, read_bytes

ENTRY = "SKILL.md"
MANIFEST = ".skillsmith-manifest.json"
NEVER_SEARCHED = frozenset(
    """.git .hg .svn .venv .tox .nox .well-known .skillsmith-work node_modules bower_components
    site-packages __pypackages__ vendor vendored third_party third-party""".split()
)
# A skill.md here is a page to serve or a command, unless its name says otherwise.
_HOLD_PAGES = ("public", "static", "docs", "content", "commands", "agents", "prompts", "rules")


class FileInfo(NamedTuple):
    size: int
    executable: bool
    link: str | None = None
    """Where a symlink finally leads."""
    fault: str | None = None
    """Why it is no readable file. The text reads on from the file's name."""
    is_folder: bool = False


_NOT_INSPECTED = FileInfo(0, False)


class SkillFolder(NamedTuple):
    """A skill's folder, before anything in it is read."""

    root: str
    entry: str
    top: str
    """The root of the outermost skill around it: what gets installed."""
    files: dict[str, FileInfo]
    """By relative path with `/`, those of nested skills included."""
    nested: list[str]
    """The relative folders of the skills inside it."""


@dataclass
class Discovery:
    skills: dict[str, SkillFolder] = field(default_factory=dict)
    sources: set[str] = field(default_factory=set)
    """`_src` folders that were reached whole, and single source folders."""
    manifests: set[str] = field(default_factory=set)
    faults: dict[str, str] = field(default_factory=dict)
    """Broken links and closed folders that stand where a skill might."""
    unclaimed: list[str] = field(default_factory=list)
    """Named files that belong to no skill and no source."""
    borrowed: tuple[str, ...] = ()
    """Folders, each with a final separator, that were reached only through a symlink."""
    starts: list[str] = field(default_factory=list)
    """The folders that were searched, without those that lie in another."""
    loose: dict[str, FileInfo] = field(default_factory=dict)
    """The files in them that belong to no skill, by absolute path. Only symlinks are inspected."""


def discover(paths: Iterable[str | Path]) -> Discovery:
    walk = _Walk()
    starts: set[str] = set()
    for path in map(str, paths):
        if start := walk.start_for(path):
            (walk.linked if _passes_a_link(path) else starts).add(start)
    for start in sorted(starts):
        if walk.run(start):
            walk.found.starts.append(start)
    skills, direct = walk.found.skills, set(walk.found.skills)
    while walk.linked:
        batch, walk.linked = sorted(walk.linked), set()
        for start in batch:
            walk.run(start)
    walk.found.borrowed = tuple(os.path.join(root, "") for root in skills.keys() - direct)
    for root, place in list(skills.items()):
        link = place.files[place.entry].link
        if link and os.path.dirname(link) != root and os.path.dirname(link) in skills:
            del skills[root]
    walk.found.skills = dict(sorted(skills.items()))
    return walk.found


def no_skill_found(given: Iterable[str], found: Discovery) -> SkillsmithError:
    """For a job that is left with nothing to work on."""
    causes = [f"; {display_path(path)} {fault}" for path, fault in found.faults.items()]
    why = f"a skill is a folder with a SKILL.md{''.join(causes[:3])}"
    if found.skills:
        why = f"the settings exclude all {len(found.skills)}"
    elif found.sources:
        why = "there are only sources; run `skillsmith build` first"
    return SkillsmithError(f"no skill found in {listed(map(display_path, given))}: {why}")


def _passes_a_link(given: str) -> bool:
    """Links on the way to the working directory, and those such as macOS's /tmp, do not count."""
    here = os.path.join(os.getcwd(), "")
    return any(
        os.path.islink(path)
        and os.path.isdir(path)
        and len(Path(path).parents) > 1
        and not here.startswith(os.path.join(os.path.realpath(path), ""))
        for path in up_to_repository(os.path.abspath(given))
    )


def _owner(path: str) -> str | None:
    """The skill that a path lies in: where it leads, or else as it is spelt."""
    folder = path if os.path.isdir(path) else os.path.dirname(path) or "."
    for spelling in dict.fromkeys((os.path.realpath(folder), os.path.abspath(folder))):
        if owner := next(filter(_has_entry, up_to_repository(spelling)), None):
            return os.path.realpath(owner)
    return None


def _has_entry(folder: str) -> bool:
    return os.path.lexists(os.path.join(folder, ENTRY))


def _has_entry_below(folder: str) -> bool:
    return any(Path(folder).rglob(ENTRY))


def _holds_skills(folder: str) -> bool:
    return os.path.basename(folder) == "skills" or any(Path(folder).glob(f"*/{ENTRY}"))


def _entry_among(folder: str, names: Iterable[str], inside_skill: bool) -> str | None:
    """A file such as skill.md counts only if it plainly means to be a skill."""
    candidates = sorted(name for name in names if name.lower() == "skill.md")
    if ENTRY in candidates:
        return ENTRY
    if not candidates or inside_skill:
        return None
    try:
        head = decode(read_bytes(os.path.join(folder, candidates[0]))).text[:4000]
    except Unreadable:
        return None
    named = re.search(r"(?m)^name:([^#\n]*)", head) if head.startswith("---") else None
    if not named:
        return None
    own = os.path.basename(folder)
    is_named_so = named[1].strip("\"' ") == own
    is_a_page = not is_named_so and (own in _HOLD_PAGES or _has_entry_below(folder))
    return None if is_a_page else candidates[0]


def _is_sources(folder: str) -> bool:
    return os.path.basename(folder) == "_src" and any(Path(folder).glob("*/skill.y*ml"))


class _Walk:
    def __init__(self) -> None:
        self.found = Discovery()
        self.linked: set[str] = set()
        self._seen: set[str] = set()

    def start_for(self, given: str) -> str | None:
        if not os.path.lexists(given):
            shown = display_path(given) if given else "an empty path"
            raise SkillsmithError(f"{shown} does not exist")
        is_folder = os.path.isdir(given)
        folder = os.path.realpath(given if is_folder else os.path.dirname(given) or ".")
        above = list(up_to_repository(folder))
        for inner, outer in zip([folder, *above], above, strict=False):
            if _is_sources(outer):
                is_one = inner != outer and os.path.exists(os.path.join(inner, "skill.yaml"))
                self.found.sources.add(inner if is_one else outer)
                return None
        owner = _owner(given)
        if is_folder:
            # A stray SKILL.md further up must not widen the run beyond the folder that was named.
            is_part = owner and owner != folder and not _has_entry_below(folder)
            return owner if is_part else folder
        if owner:
            return owner
        name = os.path.basename(given)
        if owner := next((f for f in above[:3] if _entry_among(f, _listing(f), False)), None):
            return owner
        path = os.path.join(folder, name)
        if not os.path.exists(path) and _holds_skills(folder):
            self.found.faults[path] = "is a dangling symlink"
        elif name == MANIFEST:
            self.found.manifests.add(folder)
        else:
            self.found.unclaimed.append(path)
        return None

    def run(self, start: str) -> bool:
        """False if the folder was already searched."""
        if start in self._seen:
            return False
        outer = [f for f in up_to_repository(start) if f != start and _has_entry(f)]
        stack: list[tuple[str, tuple[Gitignore, ...], tuple[SkillFolder, ...]]]
        stack = [(start, inherited(start), ())]
        while stack:
            folder, ignores, owners = stack.pop()
            self._seen.add(folder)
            entries = self._entries(folder, owners)
            if ".gitignore" in entries:
                ignores = read_gitignore(folder) + ignores
            if entry := _entry_among(folder, entries, bool(owners or outer)):
                top = outer[-1] if outer else owners[0].top if owners else folder
                for owner in owners:
                    owner.nested.append(_relative(folder, owner))
                owners = (*owners, SkillFolder(folder, entry, top, {}, []))
                self.found.skills[folder] = owners[-1]
            for name, item in entries.items():
                if name != entry and (name in NEVER_SEARCHED or is_editor_file(name)):
                    continue
                is_folder = item.is_dir(follow_symlinks=False)
                if name != entry and ignores and is_ignored(ignores, item.path, is_folder):
                    continue
                if name == entry or not is_folder:
                    self._file(folder, item, owners)
                elif name == "_src" and _is_sources(item.path):
                    self.found.sources.add(item.path)
                else:
                    stack.append((item.path, ignores, owners))
        return True

    def _entries(self, folder: str, owners: tuple[SkillFolder, ...]) -> dict[str, os.DirEntry[str]]:
        try:
            with os.scandir(folder) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError as error:
            fault = f"cannot be read: {error.strerror}"
            for owner in owners:
                owner.files[_relative(folder, owner)] = FileInfo(0, False, None, fault, True)
            if not owners:
                self.found.faults[folder] = fault
            return {}
        return {} if "pyvenv.cfg" in entries else dict(sorted(entries.items()))

    def _file(self, folder: str, item: os.DirEntry[str], owners: tuple[SkillFolder, ...]) -> None:
        if item.name == MANIFEST:
            self.found.manifests.add(folder)
        if owners:
            info = _inspect(item)
            for owner in owners:
                owner.files[_relative(item.path, owner)] = info
        elif not item.is_symlink():
            self.found.loose[item.path] = _NOT_INSPECTED
        else:
            info = self.found.loose[item.path] = _inspect(item)
            if info.fault and not info.is_folder:
                if _holds_skills(folder):
                    self.found.faults[item.path] = info.fault
            elif info.link and info.is_folder and (item.name == "skills" or _has_entry(info.link)):
                self.linked.add(info.link)


def _listing(folder: str) -> list[str]:
    return os.listdir(folder) if os.access(folder, os.R_OK) else []


def _relative(path: str, owner: SkillFolder) -> str:
    return path[len(owner.root) :].lstrip(os.sep).replace(os.sep, "/")


def _inspect(item: os.DirEntry[str]) -> FileInfo:
    link = os.path.realpath(item.path) if item.is_symlink() else None
    try:
        status = item.stat()
    except OSError as error:
        faults = {errno.ELOOP: "is a symlink loop", errno.ENOENT: "is a dangling symlink"}
        why = faults.get(error.errno or 0, f"cannot be read: {error.strerror}")
        return FileInfo(0, False, link, why)
    if stat.S_ISDIR(status.st_mode):
        loops = link is not None and item.path.startswith(os.path.join(link, ""))
        return FileInfo(0, False, link, "is a symlink loop" if loops else None, True)
    fault = None
    if not stat.S_ISREG(status.st_mode):
        fault = not_regular(status.st_mode)
    elif status.st_mode & 0o444 != 0o444 and not os.access(item.path, os.R_OK):
        fault = "cannot be read: Permission denied"
    return FileInfo(status.st_size, bool(status.st_mode & 0o111), link, fault)
