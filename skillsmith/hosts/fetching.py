"""Which of a skill's files the installers bring along.

Hermes's GitHub installer takes SKILL.md and the paths that it finds there, and nothing else.
"""

from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.skill import Skill

FOLDERS = ("references", "templates", "scripts", "assets", "examples")
_PATH_TAIL = pattern(r"""[^\s`'"<>)]+""")
_NEEDED_BY_NO_AGENT = ("readme", "license", "licence", "notice", "copying", "changelog", ".")


class NamedPath(NamedTuple):
    path: str
    offset: int
    length: int


@once_per_folder
def mentions(skill: Skill) -> list[NamedPath]:
    """The first mention of each path that the installer would ask for."""
    text = (skill.text(skill.entry) or "").replace("\\", "/")
    found: dict[str, NamedPath] = {}
    # Every folder's name ends in "s", so one search finds them all.
    slash = text.find("s/")
    while slash >= 0:
        resume = slash + 2
        start = _start_of_path(text, slash + 1) if text.endswith(FOLDERS, 0, slash + 1) else None
        if start is not None and (tail := _PATH_TAIL.match(text, resume)):
            written, resume = text[start : tail.end()].rstrip(".,:;"), tail.end()
            path = _as_requested(written)
            found.setdefault(path, NamedPath(path, start, len(written)))
        slash = text.find("s/", resume)
    return list(found.values())


def _start_of_path(text: str, slash: int) -> int | None:
    start = next(slash - len(name) for name in FOLDERS if text.endswith(name, 0, slash))
    before = text[max(start - 2, 0) : start]
    stands_free = not before or before[-1].isspace() or before.endswith(("`", "'", '"', "]("))
    return start if stands_free else None


def _as_requested(written: str) -> str:
    path = written.partition("#")[0].partition("?")[0]
    if "%" in path:
        from urllib.parse import unquote

        path = unquote(path)
    return "/".join(part for part in path.split("/") if part not in ("", "."))


def unfetchable(skill: Skill) -> Iterator[tuple[NamedPath, str]]:
    """The paths that make the whole install fail, each with a reason that reads on from it."""
    for mention in mentions(skill):
        info = skill.files.get(mention.path)
        if ".." in mention.path.split("/"):
            yield mention, "has .. in it"
        elif info and info.link:
            yield mention, "is a symlink"
        elif info is None and skill.workspace.names(skill.path(mention.path)) is not None:
            yield mention, "is a folder"
        elif info is None and not skill.exists(mention.path):
            yield mention, "is no file of this skill"


def unfetched(skill: Skill) -> list[str]:
    """The files that an agent may need, and that the installer leaves behind."""
    if len(skill.own) < 2:
        return []
    fetched = {skill.entry, *(mention.path for mention in mentions(skill))}
    text = (skill.text(skill.entry) or "").lower()
    return [name for name in skill.own if name not in fetched and _is_needed(name, text)]


def _is_needed(name: str, router: str) -> bool:
    folder, _, rest = name.partition("/")
    if name.rpartition("/")[2].lower().startswith(_NEEDED_BY_NO_AGENT):
        return False
    return bool(rest and folder in FOLDERS) or name.lower() in router


def left_out_by_npx(skill: Skill) -> list[str]:
    return [name for name in skill.own if name.rpartition("/")[2] == "metadata.json"]
