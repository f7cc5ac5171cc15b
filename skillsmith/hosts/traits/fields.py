"""Traits of the frontmatter's keys and values."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import partial

from skillsmith.core.suggest import listed
from skillsmith.hosts.keys import HOST_KEYS, SWITCHED_ON, USER_ONLY
from skillsmith.hosts.reading import View
from skillsmith.hosts.traits.model import Seen, Trait
from skillsmith.parsing.frontmatter import SPEC_KEYS, SPEC_LENGTHS
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, Sequence, descend

_SYSTEMS = {"macos": "darwin", "windows": "win32"}
_COMMENT = re.compile(r"[ \t]+#")
_FALSE = ("false", "no", "off", "0", "0.0")


def _missing(key: str, view: View) -> Iterator[Seen]:
    if view.root and view.get(key) is None:
        yield Seen(f"the frontmatter has no {key}")


def _null(key: str, view: View) -> Iterator[Seen]:
    if view.kind(view.get(key)) == "null":
        yield Seen(f"{key} has no value", key)


def _empty(key: str, view: View) -> Iterator[Seen]:
    if view.kind(view.get(key)) == "string" and not view.text(key):
        yield Seen(f"{key} is empty", key)


def _blank(key: str, view: View) -> Iterator[Seen]:
    if view.text(key).isspace():
        yield Seen(f"{key} is blank", key)


def _retyped(key: str, view: View) -> Iterator[Seen]:
    kind = view.kind(view.get(key)).replace("integer", "number")
    if kind in ("boolean", "number", "date"):
        yield Seen(f"{key} is unquoted, so it is read as a {kind}", key)


def _collection(key: str, view: View) -> Iterator[Seen]:
    kind = view.kind(view.get(*key.split(".")))
    if kind in ("list", "mapping"):
        yield Seen(f"{key} is a {kind}, not text", key.partition(".")[0])


def _too_long(key: str, view: View) -> Iterator[Seen]:
    text = view.text(key)
    if key == "name" and view.root:
        text = text.strip() or view.skill.folder_name
    if len(text) > (most := SPEC_LENGTHS[key]):
        yield Seen(f"{key} has {len(text):,} characters, and the limit is {most:,}", key)


def _normal(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def name_malformed(view: View) -> Iterator[Seen]:
    name = _normal(view.text("name").strip())
    if name and (name != name.lower() or not all(map(str.isalnum, name.split("-")))):
        yield Seen("name is not lower-case letters and digits with single hyphens between", "name")


def name_unlike_folder(view: View) -> Iterator[Seen]:
    name = view.text("name").strip()
    if name and _normal(name) != _normal(view.skill.folder_name):
        yield Seen(f"name differs from the folder's name, {view.skill.folder_name}", "name")


def name_gives_other_folder(view: View) -> Iterator[Seen]:
    words = re.findall(r"[a-z0-9._]+", view.text("name").lower())
    folder = "-".join(words).strip(".-")[:255] or "unnamed-skill"
    if folder != view.skill.folder_name:
        yield Seen(f"name gives the folder {folder}", "name")


def description_comment(view: View) -> Iterator[Seen]:
    node = view.get("description")
    if isinstance(node, Scalar) and not node.style and _COMMENT.match(view.yaml, node.end):
        yield Seen("an unquoted ` #` in description starts a comment", "description")


def _extra_keys(view: View, defined: bool) -> Iterator[Seen]:
    names = [key.text for key, _ in view.root.pairs] if view.root else []
    extra = [name for name in names if name not in SPEC_KEYS and (name in HOST_KEYS) == defined]
    if extra:
        yield Seen(f"the specification has no key {listed(extra)}", extra[0])


def metadata_not_mapping(view: View) -> Iterator[Seen]:
    node = view.get("metadata")
    is_bare = isinstance(node, Scalar) and not node.text and not node.style
    if not (node is None or isinstance(node, Mapping) or is_bare):
        yield Seen("metadata is not a mapping", "metadata")


def _is_set(view: View, node: Node | None) -> bool:
    """Whether Python takes the value for true."""
    if not isinstance(node, Scalar):
        return node is not None and bool(node.pairs if isinstance(node, Mapping) else node.items)
    if (kind := view.kind(node)) == "string":
        return bool(node.text)
    return kind != "null" and node.text.lower() not in _FALSE


def hermes_not_mapping(view: View) -> Iterator[Seen]:
    node = view.get("metadata", "hermes")
    if _is_set(view, node) and not isinstance(node, Mapping):
        yield Seen("metadata.hermes is not a mapping", "metadata")


def unquoted_date(view: View) -> Iterator[Seen]:
    for key in ("name", "description", "compatibility", "metadata"):
        node = view.get(key)
        for path, value in descend(node, (key,)) if node else ():
            if view.kind(value) == "date":
                yield Seen(f"{'.'.join(path)} is unquoted, so it is read as a date", key)


def _switched_on(key: str, view: View) -> Iterator[Seen]:
    node = view.get(*key.split("."))
    if view.kind(node) == "boolean" and _is_set(view, node):
        yield Seen(f"{key} is true", key.partition(".")[0])


def _words(view: View, key: str) -> list[str]:
    node = view.get(key)
    items = node.items if isinstance(node, Sequence) else [node]
    words = [item.text.strip().lower() if isinstance(item, Scalar) else "{...}" for item in items]
    return words if _is_set(view, node) else []


def other_platforms(view: View) -> Iterator[Seen]:
    names = _words(view, "platforms")
    if names and not any(sys.platform.startswith(_SYSTEMS.get(name, name)) for name in names):
        yield Seen(f"platforms leaves out this system, and names {listed(names)}", "platforms")


def _environments_within(known: tuple[str, ...], view: View) -> Iterator[Seen]:
    names = _words(view, "environments")
    if names and all(name in known for name in names):
        yield Seen(f"environments names only {listed(names)}", "environments")


def tools_not_text(view: View) -> Iterator[Seen]:
    node = view.get("allowed-tools")
    items = node.items if isinstance(node, Sequence) else [node]
    if view.kind(node) not in ("missing", "null") and any(view.kind(i) != "string" for i in items):
        yield Seen("allowed-tools is neither text nor a list of texts", "allowed-tools")


def unknown_shell(view: View) -> Iterator[Seen]:
    is_given = view.kind(view.get("shell")) not in ("missing", "null")
    if is_given and view.text("shell").strip().lower() not in ("bash", "powershell"):
        yield Seen("shell is neither bash nor powershell", "shell")


def name_beyond_ascii(view: View) -> Iterator[Seen]:
    name = view.text("name").strip() or view.skill.folder_name
    if view.root and not re.fullmatch(r"[A-Za-z0-9][\w.: -]*", name, re.ASCII):
        yield Seen("name has more than ASCII letters, digits, spaces and `-_.:`", "name")


def description_over_utf16_limit(view: View) -> Iterator[Seen]:
    """An emoji counts twice, and a final line break not at all."""
    length = len(view.text("description").rstrip("\n").encode("utf-16-le", "surrogatepass")) // 2
    if length > (most := SPEC_LENGTHS["description"]):
        yield Seen(
            f"description is {length:,} long in UTF-16, and the limit is {most:,}", "description"
        )


def description_bare(view: View) -> Iterator[Seen]:
    """Unlike `description-null`, this takes `~` and a comment for text."""
    if not re.search(r"(?m)^description:[ \t]*\S", view.yaml):
        yield from _null("description", view)


def openclaw_requires(view: View) -> Iterator[Seen]:
    if _is_set(view, view.get("metadata", "openclaw", "requires")):
        yield Seen("metadata.openclaw.requires is set", "metadata")


def hint_not_text(view: View) -> Iterator[Seen]:
    if (kind := view.kind(view.get("argument-hint"))) not in ("missing", "string"):
        yield Seen(f"argument-hint is unquoted, so it is read as a {kind}", "argument-hint")


def switch_not_boolean(view: View) -> Iterator[Seen]:
    for key in (USER_ONLY, "user-invocable"):
        if view.kind(view.get(key)) not in ("missing", "boolean"):
            yield Seen(f"{key} is neither true nor false, without quotes", key)


def user_only(view: View) -> Iterator[Seen]:
    if (value := view.text(USER_ONLY)).strip().lower() in SWITCHED_ON:
        yield Seen(f"{USER_ONLY} is {value}", USER_ONLY)


def only_for_paths(view: View) -> Iterator[Seen]:
    if _is_set(view, view.get("paths")):
        yield Seen("it has paths", "paths")


WITH_ARGUMENTS: dict[str, Trait] = {
    **{
        f"{key}-{state.__name__.lstrip('_')}": partial(state, key)
        for key in ("name", "description")
        for state in (_missing, _null, _empty, _blank, _retyped, _collection)
    },
    **{f"{key}-too-long": partial(_too_long, key) for key in SPEC_LENGTHS},
    "compatibility-collection": partial(_collection, "compatibility"),
    "short-description-collection": partial(_collection, "metadata.short-description"),
    "host-key": partial(_extra_keys, defined=True),
    "unknown-key": partial(_extra_keys, defined=False),
    "internal": partial(_switched_on, "metadata.internal"),
    "tools-null": partial(_null, "allowed-tools"),
    "kanban-only": partial(_environments_within, ("kanban",)),
    "some-environments": partial(_environments_within, ("kanban", "docker", "s6")),
}
