"""What the documents mention at all, for the checks that go from code to docs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillsmith.analysis.commands import invocations
from skillsmith.analysis.usage import may_declare_anything, surface_of
from skillsmith.location import Location
from skillsmith.skill.folder import Folder, once_per_folder
from skillsmith.skill.manual import Manual

if TYPE_CHECKING:
    from skillsmith.surfaces.model import Command, Place


def visible_commands(folder: Folder) -> Iterator[tuple[str, tuple[str, ...], Command]]:
    """Each command of the scripts that documents run, with its script and path."""
    run = (
        [folder.program]
        if isinstance(folder, Manual)
        else [item.script for item in invocations(folder)]
    )
    for script in dict.fromkeys(run):
        surface = surface_of(folder, script) if may_declare_anything(folder, script) else None
        for path, command in surface.root.paths() if surface and surface.root else ():
            if not command.hidden:
                yield script, path, command


def is_mentioned(folder: Folder, name: str) -> bool:
    text = _all_text(folder)
    return (
        name in text
        and re.search(rf"(?<![A-Za-z0-9-]){re.escape(name)}(?![A-Za-z0-9_-])", text) is not None
    )


@once_per_folder
def mentioned_flags(folder: Folder) -> frozenset[str]:
    return frozenset(re.findall(r"(?<![\w-])--?[\w-]+", _all_text(folder), re.ASCII))


def location_of(folder: Folder, place: Place) -> Location:
    return Location(folder.path(place.file), place.line, place.column)


@once_per_folder
def _all_text(folder: Folder) -> str:
    return "\n".join(document.text for document in folder.documents)
