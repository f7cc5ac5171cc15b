"""Creates sources: the `new` job, and the steps that `import` shares with it."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from string import Template

from skillsmith.build.journal import current_manifest
from skillsmith.build.locales import load_locale
from skillsmith.core.errors import Refusal, SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.parsing.yaml import emit
from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse
from skillsmith.source import keys, schema
from skillsmith.source.folders import find_project
from skillsmith.source.model import SOURCES_FOLDER
from skillsmith.source.tags import language_tag
from skillsmith.workspace import atomic
from skillsmith.workspace.bundled import TEMPLATES
from skillsmith.workspace.contents import Content
from skillsmith.workspace.textfile import read_text

SCHEMAS_FOLDER = "_schemas"


def new_source(name: str, lang: str) -> Path:
    """Write a source into the current project, and return its skill.yaml."""
    check_name(name)
    lang = language_tag(lang)
    sources = sources_folder(".")
    target = sources / name
    check_free(target)
    output = sources.parent / name
    is_empty = output.is_dir() and not output.is_symlink() and not any(output.iterdir())
    ours = current_manifest(sources.parent).skills
    if os.path.lexists(output) and not is_empty and name not in ours:
        shown = display_path(output)
        raise Refusal(f"{shown} exists; choose another name, or run `skillsmith import {shown}`")
    load_locale(lang, sources.parent.parent)
    with drafted(sources, {"skill.yaml": Content(_starter(name, lang).encode())}, name) as draft:
        write_schemas(sources)
        draft.rename(target)
    return target / "skill.yaml"


def check_name(name: str) -> None:
    if not re.fullmatch(keys.SKILL_NAME, name):
        cleaned = "-".join(re.findall("[a-z0-9]+", name.lower()))
        example = f", as in {cleaned}" if cleaned else ""
        advice = f"use lower-case ASCII letters, digits and single hyphens{example}"
        raise SkillsmithError(f"'{name}' cannot be a skill's name; {advice}")
    if len(name) > keys.MAX_NAME:
        raise SkillsmithError(f"the name has {len(name)} characters; the limit is {keys.MAX_NAME}")


def _starter(name: str, lang: str) -> str:
    root = parse(read_text(TEMPLATES / "new" / "words.yaml")).root
    by_language = to_data(root) if root else {}
    words = by_language.get(lang.partition("-")[0], by_language["en"])
    values = {key: emit.quote(text.replace("{name}", name)) for key, text in words.items()}
    title = emit.quote(name.replace("-", " ").capitalize())
    template = Template(read_text(TEMPLATES / "new" / "source.yaml.in"))
    text = template.substitute(values, name=name, lang=emit.key(lang), title=title)
    return schema_comment(schema.SOURCE) + text


def sources_folder(start: str | Path) -> Path:
    """skills/_src of the project at or above `start`, or where a new project would have it."""
    here = Path(start).resolve()
    return (find_project(here) or _new_project_root(here)) / "skills" / SOURCES_FOLDER


def _new_project_root(here: Path) -> Path:
    """The root for a new project. Inside a skills/ folder, reuse it rather than nest another."""
    places = (here, *here.parents)
    top = next((place for place in places if os.path.lexists(place / ".git")), here)
    within = (place for place in places if place.name == "skills" and top in place.parents)
    return here if (here / "skills").is_dir() else next((place.parent for place in within), here)


def check_free(target: Path) -> None:
    """Raise a Refusal if a source or a built translation has this name, in any letter case."""
    sources, name = target.parent, target.name.casefold()
    for other in map(sources.joinpath, os.listdir(sources) if sources.is_dir() else ()):
        if other.name.casefold() == name:
            raise Refusal(f"{display_path(other)} exists, and a source is never overwritten")
        if name.startswith(f"{other.name.casefold()}-"):
            side_file = f"skill.{name[len(other.name) + 1 :]}.yaml"
            if any(path.name.casefold() == side_file for path in other.glob("skill.*.yaml")):
                raise Refusal(f"{target.name} is built as a translation of {other.name}")


@contextmanager
def drafted(sources: Path, files: Mapping[str, Content], name: str) -> Iterator[Path]:
    """A temporary source folder, hidden from builds. It is deleted unless the caller moves it."""
    new_folders = [folder for folder in (sources, sources.parent) if not folder.exists()]
    try:
        with atomic.temporary(sources) as temporary:
            with atomic.blamed_on(sources):
                temporary.mkdir(parents=True)
            for path, content in files.items():
                file = temporary / name / path
                with atomic.blamed_on(sources / name / path):
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content.data)
                    file.chmod(content.mode)
            yield temporary / name
    finally:
        for folder in new_folders:
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()


def schema_comment(file_name: str) -> str:
    """The first line of a file in a source folder, which points editors to its schema."""
    return f"# yaml-language-server: $schema=../{SCHEMAS_FOLDER}/{file_name}\n"


def write_schemas(sources: Path) -> None:
    for name, text in schema.schemas().items():
        path, data = sources / SCHEMAS_FOLDER / name, text.encode()
        if not path.is_file() or path.read_bytes() != data:
            atomic.write_file(path, data)
