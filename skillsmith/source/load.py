"""Loads whole sources, with what they extend and the siblings that they name."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import find
from skillsmith.source import prose
from skillsmith.source.assemble import assemble
from skillsmith.source.editions import read_editions
from skillsmith.source.files import is_utf8
from skillsmith.source.folders import source_files, source_names
from skillsmith.source.frontmatter import names_in
from skillsmith.source.model import SHARED_FOLDER, Editions, Source
from skillsmith.source.reader import Reader
from skillsmith.source.side_files import read_side_files, side_paths, translation_mistakes
from skillsmith.workspace import bundled

_BUNDLED = "bundled:"
_LONGEST_CHAIN = 20


def load_sources(folders: Iterable[Path]) -> list[Source]:
    """Raises one SourceError with the problems of all sources."""
    problems: list[Problem] = []
    sources = [read_source(folder, problems) for folder in folders]
    if problems:
        raise SourceError(problems)
    return [source for source in sources if source]


def load_source(folder: Path, sources: Path | None = None) -> Source:
    """`sources` is the `_src` folder for which a draft in another place is meant."""
    problems: list[Problem] = []
    source = _read(folder, sources or folder.parent, problems, ())
    if problems or source is None:
        raise SourceError(problems)
    return source


def read_source(folder: Path, problems: list[Problem]) -> Source | None:
    """As much of a source as can be read. Its mistakes are added to `problems`."""
    return _read(folder, folder.parent, problems, ())


def _read(
    folder: Path, sources: Path, problems: list[Problem], extending: tuple[Path, ...]
) -> Source | None:
    path = folder / "skill.yaml"
    if not os.path.lexists(path) and (meant := source_files(folder)):
        problems.append(Problem(Location(str(folder / meant[0])), f"rename this file {path.name}"))
        return None
    if not is_utf8(folder.name):
        problems.append(Problem(Location(str(path)), "its folder's name is not UTF-8; rename it"))
        return None
    reader = Reader(path, problems)
    side_files = read_side_files(folder, "skill", problems)
    if reader.broken or not reader.check_format():
        return None
    base, chain = None, (*extending, sources / folder.name)
    if find(reader.root, "extends") is not None:
        upstream = _extended(reader, chain)
        base = _read(upstream, upstream.parent, problems, chain) if upstream else None
        if base is None:
            return None
    source = assemble(reader, read_editions(reader, sources, side_files, base), side_files, base)
    is_in_one_language = all(unit.lang == source.lang for unit in source.units.values())
    if is_in_one_language and (side := side_files.pop(source.lang, None)):
        message = f"{source.lang} is the source's own language; it needs no side file"
        problems.append(Problem(Location(str(side.path)), message))
    shared = {u.shared[0] for u in source.units.values() if u.shared and not source.inherits(u)}
    shared_side_files = {
        (name, lang): side
        for name in sorted(shared)
        for lang, side in read_side_files(sources / SHARED_FOLDER, name, problems).items()
    }
    source = replace(source, shared_side_files=shared_side_files, siblings=_siblings(source))
    for lang in source.languages:
        problems += translation_mistakes(source, lang)
    return source


def _extended(reader: Reader, chain: tuple[Path, ...]) -> Path | None:
    """The folder that `extends` names. `chain` ends with the source that is being read."""
    node = find(reader.root, "extends")
    if node is None or not (written := reader.prose(node, "extends")):
        return None
    home = bundled.SOURCES if written.startswith(_BUNDLED) else chain[-1].parent
    name = written.removeprefix(_BUNDLED).strip()
    if name not in source_names(home):
        known = [_BUNDLED + other for other in source_names(bundled.SOURCES)]
        known += [other for other in source_names(chain[-1].parent) if other != chain[-1].name]
        reader.report(node, f"there is no source {written} to extend{hint(written, known)}")
    elif home / name in chain:
        names = [folder.name for folder in chain[chain.index(home / name) :]]
        reader.report(node, f"extends forms a cycle: {' -> '.join([*names, name])}")
    elif len(chain) > _LONGEST_CHAIN:
        reader.report(node, f"over {_LONGEST_CHAIN} sources extend one another")
    else:
        return home / name
    return None


def _siblings(source: Source) -> dict[str, Editions]:
    """Inherited text names the project's own skill of that name, if there is one."""
    texts = (unit.text for unit in source.units.values() if unit.templated and "{" in unit.text)
    names = {*names_in(source.frontmatter), *(name for text in texts for name in prose.names(text))}
    siblings = dict(source.base.siblings) if source.base else {}
    for name in (name for name in names if name.startswith(prose.SIBLING)):
        folder = source.sources / name.removeprefix(prose.SIBLING)
        if (folder / "skill.yaml").exists():
            siblings[name] = _editions((folder,))
    return siblings


def _editions(chain: tuple[Path, ...]) -> Editions:
    """Those of the last source in `chain`. Its mistakes are reported when it is loaded itself."""
    folder = chain[-1]
    reader = Reader(folder / "skill.yaml", [])
    upstream = _extended(reader, chain)
    base = _editions((*chain, upstream)) if upstream else None
    return read_editions(reader, folder.parent, side_paths(folder, "skill", []), base)
