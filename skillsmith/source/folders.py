"""Finds a project and its source folders."""

import os
from collections.abc import Iterable
from pathlib import Path

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import hint
from skillsmith.source.model import SOURCES_FOLDER

HOW_TO_START = "start a source with `skillsmith new NAME`"


def find_project(start: Path) -> Path | None:
    """The nearest folder at or above `start` that has `skills/_src`."""
    folders = (start, *start.parents)
    return next((one for one in folders if (one / "skills" / SOURCES_FOLDER).is_dir()), None)


def require_project(start: Path) -> Path:
    if (project := find_project(start)) is None:
        raise SkillsmithError(f"no skills/{SOURCES_FOLDER} folder here or above; {HOW_TO_START}")
    return project


def source_folders(sources: Path, names: Iterable[str] = ()) -> list[Path]:
    """The source folders in a `_src` folder: those named, or else all."""
    visible = (folder for folder in sorted(sources.iterdir()) if folder.name[0] not in "_.")
    known = {folder.name: folder for folder in visible if _holds_source(folder)}
    wanted = dict.fromkeys(Path(name).name for name in names)
    for name in wanted:
        if name not in known:
            advice = hint(name, known)
            raise SkillsmithError(f"{display_path(sources)} has no source {name}{advice}")
    return [known[name] for name in wanted or known]


def source_names(sources: Path) -> list[str]:
    return [folder.name for folder in source_folders(sources)] if sources.is_dir() else []


def _holds_source(folder: Path) -> bool:
    """Raises for a dangling symlink: a build would take it for deleted and remove its output."""
    if folder.is_symlink() and not folder.exists():
        raise SkillsmithError(f"{display_path(folder)} is a dangling symlink; mend or remove it")
    return folder.is_dir() and bool(source_files(folder))


def source_files(folder: Path) -> list[str]:
    """skill.yaml and its likely misspellings."""
    return [name for name in os.listdir(folder) if name.lower() in ("skill.yaml", "skill.yml")]
