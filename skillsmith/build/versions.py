"""Sets the project's version in hand-written manifests, and changes nothing else in them."""

import json
from collections.abc import Iterator
from pathlib import Path

from skillsmith.build.compare import Difference
from skillsmith.build.render import File
from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.parsing.yaml.nodes import Node, Scalar, Sequence, find
from skillsmith.parsing.yaml.parse import YamlError, parse
from skillsmith.source.edits import Edit, Saved
from skillsmith.workspace.settings import Settings


def version_changes(project: Path, settings: Settings) -> Iterator[Difference]:
    version = settings.build.version
    for name in dict.fromkeys(settings.build.versioned):
        path = project / name
        if not path.resolve().is_relative_to(project.resolve()) or not path.is_file():
            raise SourceError([settings.problem(name, f"{name} is no file in this project")])
        saved = Saved(path)
        if not (fields := _version_fields(path, saved.text)):
            raise SourceError([settings.problem(name, f"{name} has no version to set")])
        old = (field for field in fields if field.text != version)
        if edits := [Edit(field.start, field.end, json.dumps(version)) for field in old]:
            yield Difference("outdated", path, File(saved.edited(edits), Location(str(path))))


def _version_fields(path: Path, text: str) -> list[Scalar]:
    """The file's own version, and in a marketplace that of each plugin in this repository."""
    try:
        json.loads(text)
        root = parse(text.replace("\t", " ")).root  # JSON is YAML, whose nodes have positions
    except (ValueError, RecursionError, YamlError) as error:
        where = Location(str(path), getattr(error, "lineno", 1))
        raise SourceError([Problem(where, f"not valid JSON: {error}")]) from None
    plugins = find(root, "plugins")
    owners: list[Node | None] = [root, find(root, "metadata")]
    if isinstance(plugins, Sequence):
        owners += [entry for entry in plugins.items if isinstance(find(entry, "source"), Scalar)]
    return [field for owner in owners if isinstance(field := find(owner, "version"), Scalar)]
