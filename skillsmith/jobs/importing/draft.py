"""Lays a skill out as a source folder, and checks that building it reproduces the skill."""

import posixpath
import re
from collections.abc import Collection, Mapping
from itertools import accumulate, chain
from typing import Any

from skillsmith.build.locales import load_locale
from skillsmith.build.render import Output, render
from skillsmith.core.errors import Refusal
from skillsmith.core.location import Location
from skillsmith.core.suggest import listed
from skillsmith.jobs.importing.original import Original
from skillsmith.jobs.new import schema_comment
from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.parsing.yaml.emit import Plain, as_written, dump, key, quote
from skillsmith.source import schema
from skillsmith.source.files import is_scratch
from skillsmith.source.model import FORMAT, Source
from skillsmith.workspace.checkout import Checkout
from skillsmith.workspace.contents import Content
from skillsmith.workspace.textfile import decode

# Installers offer any SKILL.md as a skill, and the loader reads any skill.*.yaml as its own.
_RESERVED = re.compile(r"(?:.*/)?skill\.md|skill\.(?:.*\.)?y.*ml", re.I)


def source_files(
    skill: Original, name: str, lang: str, moved: Collection[str], output: str | None
) -> dict[str, Content]:
    """The files of the source folder, by path. Those `moved` out of the body stay translatable."""
    stored: dict[str, str] = {}
    steps = (accumulate(path.split("/"), posixpath.join) for path in skill.files)
    taken = {step.casefold() for step in chain(*steps)}
    for path in skill.files:
        top, slash, rest = path.partition("/")
        stored[path] = path
        if _RESERVED.fullmatch(path):
            stored[path] = _unused(path, ".in", taken)
        elif _RESERVED.fullmatch(top):
            stored[path] = _unused(top, ".in", taken) + slash + rest
    # The body's translations will be named like it: body.de.md.
    stems = {path.partition(".")[0] for path in taken}
    body = f"{'body' if 'body' not in stems else _unused('body', '-text', stems)}.md"
    files = _file_entries(stored) + [f"{key(path)}: {{translate: true}}" for path in moved]
    return {
        "skill.yaml": Content(_skill_yaml(skill, name, lang, body, files, output).encode()),
        body: Content(skill.body.encode()),
        **{stored[path]: content for path, content in skill.files.items()},
    }


def _unused(name: str, suffix: str, taken: Collection[str]) -> str:
    name += suffix
    return _unused(name, suffix, taken) if name.casefold() in taken else name


def _skill_yaml(
    skill: Original, name: str, lang: str, body: str, files: list[str], output: str | None
) -> str:
    def commented(field: str, data: Mapping[str, Any], indent: str = "") -> str:
        lines = [*skill.comments.get(field, []), *dump(data).split("\n")[:-1]]
        return "".join(f"{indent}{line}\n" for line in lines)

    text = schema_comment(schema.SOURCE)
    text += dump({"format": FORMAT, "lang": Plain(key(lang)), "verbatim": True})
    text += dump({"output": output} if output else {})
    folder = posixpath.basename(output or name)
    text += commented("name", {"name": skill.name} if skill.name not in (folder, None) else {})
    text += commented("description", {"description": skill.description})
    if skill.frontmatter:
        fields = skill.frontmatter.items()
        text += "frontmatter:\n" + "".join(commented(k, {k: value}, "  ") for k, value in fields)
    text += f"body: {body}\n"
    if files:
        text += "files:\n" + "".join(f"  {entry}\n" for entry in files)
    text += "# The hand-written folders that `build` may take over, while they are unchanged.\n"
    return text + dump({"imported": [skill.digest]})


def _file_entries(stored: Mapping[str, str]) -> list[str]:
    def entry(path: str) -> str:
        """The file's top folder, or its own path if a folder entry would skip it."""
        is_left_out = any(map(is_scratch, path.split("/")))
        return path if is_left_out else "".join(path.partition("/")[:2])

    entries = dict.fromkeys(entry(path) for path in sorted(stored) if stored[path] == path)
    return [f"{key(name)}:" for name in entries] + [
        f"{key(path)}: {{from: {quote(name)}}}" for path, name in stored.items() if name != path
    ]


def built(source: Source, lang: str) -> Output:
    project, where = source.sources.parent.parent, Location(str(source.path))
    locale = load_locale(lang, project, where) if source.needs_words else {}
    return render(source, lang, locale, {}, Checkout())


def body_of(output: Output) -> str:
    return re.split(r"\n---\r?\n", output.files["SKILL.md"].data.decode(), maxsplit=1)[1]


def prove(output: Output, skill: Original) -> None:
    """Raise a Refusal unless the output holds all of the skill."""
    data = output.files["SKILL.md"].data
    text = decode(data).text
    found = read_frontmatter(text)
    values = as_written(found.root, legacy=True) if found.root else {}
    wanted = {"description": skill.description, **skill.frontmatter}
    changed = [f"its {name}" for name, value in wanted.items() if values.get(name) != value]
    body = skill.body.encode()
    if not data.endswith(body) or text[found.body_start :] != decode(b"\n" + body).text[1:]:
        changed.append("its body")
    for path, content in skill.files.items():
        file = output.files.get(path)
        if file is None or (file.data, file.executable) != (content.data, content.executable):
            changed.append(path)
    if changed:
        raise Refusal(f"a build would change {listed(changed)}")
