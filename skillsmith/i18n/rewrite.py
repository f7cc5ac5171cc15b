"""Rewrites an author's files: all are checked before the first is replaced."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.core.suggest import listed
from skillsmith.i18n.splice import Change, Layout
from skillsmith.source.edits import Edit, Saved
from skillsmith.source.reader import Reader
from skillsmith.source.side_files import read_side_file
from skillsmith.workspace.atomic import write_file
from skillsmith.workspace.textfile import MAX_BYTES, decode


def layout_of(path: Path) -> Layout:
    text = Saved(path).text
    return Layout(text, Reader(path, [], text).root)


def changed_side_file(path: Path, changes: Sequence[Change]) -> bytes:
    """The new content. It is parsed again to check that only the wanted entries changed."""
    saved = Saved(path)
    saved.end_with_newline()
    problems: list[Problem] = []
    reader = Reader(path, problems, saved.text)
    expected = _entries(reader)
    if problems:
        raise SourceError(problems)
    for change in changes:
        expected[change.key] = expected.get(change.key, {"from": "", "text": ""}) | change.fields
    # A literal block cannot hold every character, and may swallow a comment below it.
    for blocks in (True, False):
        data = saved.edited(Layout(saved.text, reader.root, blocks=blocks).edits(changes))
        faults: list[Problem] = []
        if _entries(Reader(path, faults, decode(data).text)) == expected and not faults:
            return data
    names = listed(change.key for change in changes)
    advice = "write out its aliases and tags, or make the change by hand"
    message = f"{names} cannot be changed without harm to the rest of this file; {advice}"
    raise SourceError([Problem(Location(str(path)), message)])


def _entries(reader: Reader) -> dict[str, dict[str, str]]:
    lang = reader.path.suffixes[-2][1:]
    entries = read_side_file(reader, lang).entries
    return {key: {"from": entry.source, "text": entry.text} for key, entry in entries.items()}


def changed_sibling(path: Path, text: str, original: str) -> bytes:
    """A translated file with new text, between the blank lines that it or its original has."""
    saved = Saved(path)
    model = saved.text if saved.text.strip() else original
    head = model[: len(model) - len(model.lstrip("\n"))]
    return saved.edited([Edit(0, len(saved.text), head + text + model[len(model.rstrip()) :])])


def save(
    changes: Mapping[Path, Sequence[Change]], siblings: Mapping[Path, bytes] | None = None
) -> None:
    # Write siblings first, so that a kill cannot leave a digest for a file that was not written.
    files = dict(siblings or {})
    files |= {path: changed_side_file(path, wanted) for path, wanted in changes.items()}
    for path, data in files.items():
        if len(data) > MAX_BYTES:
            message = f"{path.name} would grow past the limit of {MAX_BYTES // 2**20} MiB"
            raise SourceError([Problem(Location(str(path)), message)])
    for path, data in files.items():
        write_file(path, data)
