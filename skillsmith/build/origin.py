"""Maps a line of generated output back to the place in the source that produced it."""

from pathlib import Path

from skillsmith.build.render import Output
from skillsmith.build.wording import Wording
from skillsmith.core.location import Location
from skillsmith.source.model import Source
from skillsmith.workspace import bundled
from skillsmith.workspace.textfile import decode, read_text


def origin_of(output: Output, name: str, line: int, column: int) -> Location | None:
    """What comes from a shipped skill is changed in the source that extends that skill."""
    place = _written_at(output, name, line, column)
    if place and is_from_shipped_base(output.source, place):
        return Location(str(output.source.path))
    return place


def is_from_shipped_base(source: Source, place: Location) -> bool:
    return source.sources != bundled.SOURCES and Path(place.path).is_relative_to(bundled.SOURCES)


def _written_at(output: Output, name: str, line: int, column: int) -> Location | None:
    file = output.files.get(name)
    if file is None:
        return None
    if file.copied:
        return Location(file.origin.path, line, column)
    in_file = f"content.{name}." if any(f.path == name for f in output.source.files) else ""
    lines = decode(file.data).text.split("\n")
    shown = lines[line - 1].replace("\\|", "|") if line <= len(lines) else ""
    wording = Wording(output.source, output.lang)
    candidates = []
    for unit in output.source.units.values():
        if not unit.id.startswith(in_file) or (not in_file and unit.id.startswith("content.")):
            continue
        path, first = wording.origin(unit)
        rows = wording.of(unit).split("\n")
        for row, text in enumerate(map(str.strip, rows)):
            start = shown.find(text) if text else -1
            if start >= 0 and not unit.id.startswith("word."):
                under_the_finding = start < column <= start + len(text)
                neighbours = _shared_neighbours(lines, line - 1, rows, row)
                rank = under_the_finding, len(text), neighbours
                candidates.append((rank, path, first, row))
    if not candidates:
        return _by_key(output, shown) or Location(file.origin.path, file.origin.line)
    _, path, first, row = max(candidates, key=lambda candidate: candidate[0])
    return Location(path, _line_in(path, first, row, shown[column - 1 :]))


def _shared_neighbours(lines: list[str], index: int, rows: list[str], row: int) -> int:
    """How many surrounding lines match too. This tells identical lines apart."""
    steps = (s for s in range(-5, 6) if 0 <= row + s < len(rows) and 0 <= index + s < len(lines))
    return sum(rows[row + step].strip() in lines[index + step] for step in steps)


def _by_key(output: Output, shown: str) -> Location | None:
    """Find a passed-through frontmatter key, which has the same name in the source."""
    key = shown.strip().partition(":")[0] + ":"
    for number, text in enumerate(read_text(output.source.path).split("\n"), 1):
        if len(key) > 1 and text.strip().startswith(key):
            return Location(str(output.source.path), number)
    return None


def _line_in(path: str, first: int, row: int, rest: str) -> int:
    if not path.endswith(".yaml"):
        return first + row
    lines = read_text(Path(path)).split("\n")
    head = lines[first - 1].rstrip()
    if head.endswith(("|", "|-", "|+", "|2-")):
        return first + 1 + row
    # Folded and quoted text is wrapped freely, so look for the word that the finding is on.
    word = rest.split()[0] if rest.split() else ""
    depth = len(head) - len(head.lstrip())
    for number, text in enumerate(lines[first - 1 :], first):
        if number > first and text.strip() and len(text) - len(text.lstrip()) <= depth:
            break
        if word in text:
            return number
    return first
