"""Reads in which languages and where a source is built."""

import os
import posixpath
from collections.abc import Collection
from pathlib import Path, PureWindowsPath

from skillsmith.parsing.yaml.nodes import Mapping, Node, find
from skillsmith.source.model import SOURCES_FOLDER, Editions
from skillsmith.source.reader import Reader


def read_editions(
    reader: Reader, sources: Path, translated: Collection[str], base: Editions | None
) -> Editions:
    """`translated` are the languages of the source's own side files."""
    root = reader.root
    lang = reader.language(find(root, "lang"), base.lang if base else "en")
    languages = [lang, *(base.languages if base else ())]
    if base and (listed := find(root, "languages")) is not None:
        languages = [reader.language(node, lang) for node in reader.items(listed)]
        if not languages:
            reader.report(listed, "languages is empty; list at least one, such as [en]")
    name = find(root, "name")
    return Editions(
        name=reader.path.parent.name,
        sources=sources,
        lang=lang,
        languages=tuple(dict.fromkeys([*languages, *translated])),
        outputs=_outputs(reader, find(root, "output"), sources.parent.parent, lang),
        declared_name=reader.prose(name, "name") if name else None,
    )


def _outputs(reader: Reader, node: Node | None, project: Path, lang: str) -> dict[str, str]:
    given = {lang: node} if node else {}
    if isinstance(node, Mapping):
        fields = reader.fields(node, "output").values()
        given = {reader.language(reader.key_of(value), lang): value for value in fields}
    outputs = {}
    for tag, value in given.items():
        if written := reader.prose(value, "output"):
            if fault := output_fault(project, posixpath.normpath(written)):
                reader.report(value, f"output {written} {fault}")
            else:
                outputs[tag] = posixpath.normpath(written)
    return outputs


def output_fault(project: Path, path: str) -> str | None:
    """Why no skill can be built in this folder. The text reads on from the path."""
    parts = path.casefold().split("/")
    if "\\" in path or not path.isprintable():
        return "has a backslash or a control character; write paths with /"
    if parts[0] in ("", "..", "~") or PureWindowsPath(path).drive:
        return "leaves the project; write a path from the folder that holds skills/"
    if parts in (["."], ["skills"]):
        return "would hold the sources; name the skill's own folder, such as skills/pdf/forms"
    is_reserved = any(part == ".git" or part.startswith(".skillsmith-") for part in parts)
    if is_reserved or parts[:2] == ["skills", SOURCES_FOLDER]:
        return "is inside the sources, or a folder of git's or skillsmith's own"
    for above in (project / parent for parent in Path(path).parents[:-1]):
        shown = above.relative_to(project).as_posix()
        if above.is_symlink() and shown != "skills":
            return f"passes the symlink {shown}; write the folder that it leads to"
        if os.path.lexists(above) and not above.is_dir():
            return f"passes {shown}, which is a file"
    return None
