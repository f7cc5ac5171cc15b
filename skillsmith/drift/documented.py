"""What the documents mention at all, for the checks that go from code to docs."""

import re
from collections.abc import Iterator

from skillsmith.core.location import Location
from skillsmith.drift.usage import may_declare_anything
from skillsmith.interfaces.model import Command, Position
from skillsmith.structure.commands import invocations
from skillsmith.subjects.folder import Folder, once_per_folder


def visible_commands(folder: Folder) -> Iterator[tuple[str, tuple[str, ...], Command]]:
    """Each command of the scripts that documents run, with its script and path."""
    # Only a skill's documents are meant to describe all of its scripts.
    own = folder.scripts if folder.entry else ()
    bundled = (item.script for item in invocations(folder) if item.script in own)
    run = [folder.program] if folder.program else bundled
    for script in dict.fromkeys(run):
        interface = folder.interface(script) if may_declare_anything(folder, script) else None
        for path, command in interface.root.paths() if interface and interface.root else ():
            if not command.hidden:
                yield script, path, command


def is_mentioned(folder: Folder, name: str) -> bool:
    if re.fullmatch(r"--?[\w-]+", name, re.ASCII):
        return name in mentioned_flags(folder)
    whole = rf"{re.escape(name)}(?<![A-Za-z0-9-]{re.escape(name)})(?![A-Za-z0-9_-])"
    return name in _all_text(folder) and re.search(whole, _all_text(folder)) is not None


@once_per_folder
def mentioned_flags(folder: Folder) -> frozenset[str]:
    return frozenset(re.findall(r"-(?<![\w-]-)[\w-]+", _all_text(folder), re.ASCII))


def location_of(folder: Folder, place: Position) -> Location:
    return Location(folder.path(place.file), place.line, place.column)


@once_per_folder
def _all_text(folder: Folder) -> str:
    return "\n".join(document.text for document in folder.documents)
