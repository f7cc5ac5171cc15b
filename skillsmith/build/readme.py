"""The table and the count of skills in a project's README, between markers."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from skillsmith.build.compare import Difference, Kind
from skillsmith.build.layouts import lay_out
from skillsmith.build.render import File, Output
from skillsmith.build.wording import Wording
from skillsmith.core.location import Location, relative_path
from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.workspace.discovery import ENTRY, discover
from skillsmith.workspace.markers import plan_update
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes

_MARKER = re.compile(rb"skillsmith:(?:begin|end)\s+(?:skills|count)\s")
_HEADERS = ("Skill", "What it does", "Languages")


def readme_changes(
    project: Path, outputs: Iterable[Output], generated: Collection[Path]
) -> list[Difference]:
    """`generated` are the folders that this build writes or removes."""
    paths = [project / name for name in sorted(os.listdir(project)) if name.lower() == "readme.md"]
    if not (marked := list(filter(_has_markers, paths))):
        return []
    rows = sorted([*_built(project, outputs), *_hand_written(project, generated)])
    columns = len(_HEADERS) if any("," in row[-1] for row in rows) else len(_HEADERS) - 1
    cells = [[re.sub(r"(?<!\\)\|", r"\|", cell) for cell in row[:columns]] for row in rows]
    table = lay_out("table", headers=_HEADERS[:columns], rows=cells)
    changes = []
    for path in marked:
        update = plan_update(path, {"skills": table, "count": str(len(rows))}, inline=True)
        if update.data is not None:
            edits = [block.location.line for block in update.blocks if block.state == "edited"]
            wanted = File(update.data, Location(str(path)))
            kind: Kind = "edited" if edits else "outdated"
            changes.append(Difference(kind, path, wanted, line=min(edits, default=1)))
    return changes


def _has_markers(path: Path) -> bool:
    try:
        return _MARKER.search(read_bytes(path)) is not None
    except Unreadable:
        return False


def _link(text: str, folder: Path, project: Path, entry: str = ENTRY) -> str:
    return f"[{text}]({quote(relative_path(folder / entry, project))})"


def _built(project: Path, outputs: Iterable[Output]) -> Iterator[tuple[str, str, str]]:
    for output in outputs:
        source, lang = output.source, output.lang
        if lang == source.languages[0]:
            about = source.units.get("summary") or source.units["description"]
            editions = (_link(t, source.output_folder(t), project) for t in source.languages)
            name = _link(source.skill_name(lang), source.output_folder(lang), project)
            yield name, Wording(source, lang).line(about), ", ".join(editions)


def _hand_written(project: Path, generated: Collection[Path]) -> Iterator[tuple[str, str, str]]:
    home = project / "skills"
    for root, place in discover([home]).skills.items():
        folder = home / relative_path(root, os.path.realpath(home))
        is_listed = place.top == root and root.isprintable()
        if is_listed and Path(os.path.normpath(folder)) not in generated:
            with suppress(Unreadable):
                found = read_frontmatter(decode(read_bytes(folder / place.entry)).text)
                about = " ".join(found.text("description").split())
                yield _link(folder.name, folder, project, place.entry), about, ""
