"""The files, skills, flags, environment variables and keys that a change took out of the code."""

import posixpath
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import nearest
from skillsmith.interfaces.environment import variables_read
from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.subjects.change import Changeset
from skillsmith.subjects.folder import MARKDOWN, SCRIPTS, Folder
from skillsmith.workspace.discovery import ENTRY

Kind = Literal["file", "skill", "flag", "environment variable", "key"]

_DATA = (".json", ".yaml", ".yml", ".toml", ".ini", ".cfg")
_NO_SETTINGS = pattern(
    r"lock|(?:^|/)(?:\.|(?:package|plugin|marketplace|tsconfig)\.json|pyproject)"
)
_KEY_IN_DATA = pattern(r"""(?:^[ \t-]*|[{,]\s*)["']?([A-Za-z][\w-]+)["']? *[:=]""", re.M)
_KEY_IN_CODE = pattern(
    r"""(?:[\w\])]\[|\.(?:get|pop|setdefault)\(\s*)["']([A-Za-z][\w-]+)["']"""
    r"""|["']([A-Za-z][\w-]+)["']: |\b(?:config|cfg|settings)\??\.([A-Za-z]\w+)\b(?!\()"""
)
_VARIABLE_IN_SAMPLE = pattern(r"^(?:# ?|export )?([A-Z][A-Z0-9_]+)=", re.M)


class Removal(NamedTuple):
    kind: Kind
    name: str
    """For a file, its earlier path."""
    file: str
    """The file that had it, as it is named now if it still exists."""
    successor: str | None


def removals(change: Changeset) -> Iterator[Removal]:
    for name in change.gone:
        yield Removal("file", name, name, change.past.moved.get(name))
    yield from _skills(change)
    for old in change.edited:
        new = change.past.present_name(old) or old
        before, after = _names(change.before, old), _names(change.after, new)
        for name, kind in before.items():
            if name not in after:
                added = [one for one in after if one not in before and after[one] == kind]
                lost = [one for one in before if one not in after and before[one] == kind]
                successor = added[0] if len(added) == len(lost) == 1 else nearest(name, added)
                yield Removal(kind, name, new, successor)


def _skills(change: Changeset) -> Iterator[Removal]:
    entries = [name for name in (*change.gone, *change.edited) if posixpath.basename(name) == ENTRY]
    for entry in entries:
        now = change.past.present_name(entry)
        old, new = _skill_name(change.before, entry), now and _skill_name(change.after, now)
        if old and old != new and old not in _callable_names(change.after):
            yield Removal("skill", old, entry, new)


def _skill_name(folder: Folder, entry: str) -> str:
    written = read_frontmatter(folder.text(entry) or "").text("name").strip()
    return written or posixpath.basename(posixpath.dirname(entry))


def _callable_names(folder: Folder) -> set[str]:
    """A skill may live on as a command, an agent, a plugin or a skill in another place."""

    def find() -> set[str]:
        entries = (name for name in folder.files if posixpath.basename(name) == ENTRY)
        parts = {part.partition(".")[0] for name in folder.files for part in name.split("/")}
        return parts | {_skill_name(folder, entry) for entry in entries}

    return folder.remember("callable names", find)


def _names(folder: Folder, name: str) -> dict[str, Kind]:
    if name.lower().endswith(MARKDOWN) or re.search(r"(?:^|/)(?:examples|samples)/", name):
        return {}
    text, found = folder.text(name) or "", dict[str, Kind]()
    if name.endswith(_DATA) and not _NO_SETTINGS.search(name):
        found |= dict.fromkeys(_KEY_IN_DATA.findall(text), "key")
    elif ".env" in posixpath.basename(name):
        found |= dict.fromkeys(_VARIABLE_IN_SAMPLE.findall(text), "environment variable")
    elif name.endswith(SCRIPTS) or text.startswith("#!"):
        found |= {"".join(groups): "key" for groups in _KEY_IN_CODE.findall(text)}
        found |= {one.name: "environment variable" for one in variables_read(name, folder)}
        root = interface.root if (interface := folder.interface(name)) else None
        options = (option for one in (root.walk() if root else ()) for option in one.options)
        flags = (flag for one in options if not one.builtin for flag in one.names)
        found |= {flag: "flag" for flag in flags if flag.startswith("--")}
    return found


def is_still_in_code(change: Changeset, removal: Removal) -> bool:
    """In the skill that had it, or else anywhere in the repository, however it is spelt."""
    skill, after = change.skill_of(removal.file), change.after
    stem = removal.name.lstrip("-")
    spellings = (removal.name, stem.replace("-", "_")) if "-" in stem else (removal.name,)
    whole = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, spellings))})(?![\w-])")
    inside = f"{skill}/" if skill else ""
    names = [name for name in after.files if name.startswith(inside)]
    # A parser that knows the flag is gone outweighs a variable that kept its name.
    is_known_gone = removal.kind == "flag" and bool(after.interface(removal.file))
    for name in (name for name in names if not name.lower().endswith(MARKDOWN)):
        text = after.text(name) or ""
        for found in whole.finditer(text) if any(one in text for one in spellings) else ():
            if found[0] == removal.name or not (is_known_gone and name == removal.file):
                return True
    return False
