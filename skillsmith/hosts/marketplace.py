"""`.claude-plugin/marketplace.json`, held to what `claude plugin validate` accepts."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from skillsmith.core.finding import Hit, Level
from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Node, Sequence, find
from skillsmith.parsing.yaml.parse import YamlError, parse
from skillsmith.subjects.folder import Folder, once_per_folder

PATH = ".claude-plugin/marketplace.json"

_KINDS = {dict: "an object", list: "a list", str: "a string", bool: "true or false"}
_TOP = {"name": str, "owner": dict, "plugins": list, "metadata": dict, "description": str}
_TEXTS = dict.fromkeys(("name", "description", "version", "category", "license"), str)
_PLUGIN = {**_TEXTS, "author": dict, "strict": bool, "keywords": list, "tags": list}
_REMOTE = {
    "github": ("repo",),
    "url": ("url",),
    "git-subdir": ("url", "path"),
    "npm": ("package",),
    "archive": ("url",),
    "command": ("command",),
}
_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]*"


@dataclass(frozen=True)
class _JsonValue:
    """A value in marketplace.json, with the keys that lead to it. An absent one is None."""

    folder: Folder
    data: Any = None
    keys: tuple[str | int, ...] = ()

    def get(self, key: str) -> "_JsonValue":
        data = self.data.get(key) if isinstance(self.data, dict) else None
        return _JsonValue(self.folder, data, (*self.keys, key))

    def items(self) -> Iterator["_JsonValue"]:
        for index, data in enumerate(self.data if isinstance(self.data, list) else ()):
            yield _JsonValue(self.folder, data, (*self.keys, index))

    def hit(self, message: str, severity: Level | None = None) -> Hit:
        node = _nodes(self.folder) if self.keys else None
        for key in self.keys:
            if isinstance(node, Sequence) and isinstance(key, int):
                node = node.items[key]
            else:
                node = find(node, str(key)) or node
        return Hit(self.folder.at(PATH, node.start if node else 0), message, severity)

    def __str__(self) -> str:
        steps = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.keys)
        return "".join(steps).lstrip(".") or "marketplace.json"


@once_per_folder
def _content(folder: Folder) -> _JsonValue | Hit:
    """The top-level object, or the fault that stands in its way."""
    file, decoded = _JsonValue(folder), folder.decoded(PATH)
    if decoded is None:
        return file.hit(f"{file} {folder.why_unreadable(PATH)}", "warning")
    if decoded.encoding:
        return file.hit(f"{file} is saved in {decoded.encoding}; save it as UTF-8", "warning")
    try:
        top = _JsonValue(folder, json.loads(decoded.text, parse_int=float))
    except json.JSONDecodeError as error:
        return Hit(folder.at(PATH, error.pos), f"{file} is not JSON: {error.msg}")
    except RecursionError:
        return file.hit(f"{file} is nested too deeply to read", "warning")
    return top if isinstance(top.data, dict) else file.hit(f"{file} must hold an object")


@once_per_folder
def _nodes(folder: Folder) -> Node | None:
    """JSON is YAML, and only that parser keeps positions."""
    try:
        return parse((folder.text(PATH) or "").replace("\t", " ")).root
    except YamlError:
        return None


def schema_faults(folder: Folder) -> Iterator[Hit]:
    """A fault for which the validator may not refuse the file is only a warning."""
    top = _content(folder)
    if isinstance(top, Hit):
        yield top
        return
    yield from _object_faults(top, _TOP, "name", "owner", "plugins")
    yield from _name_faults(top.get("name"))
    if isinstance(top.get("owner").data, dict):
        yield from _object_faults(top.get("owner"), {"name": str}, "name")
    names = set()
    for plugin in top.get("plugins").items():
        if not isinstance(plugin.data, dict):
            yield plugin.hit(f"{plugin} must be an object with a name and a source")
            continue
        yield from _object_faults(plugin, _PLUGIN, "name", "source")
        yield from _name_faults(name := plugin.get("name"))
        yield from _source_faults(plugin.get("source"), _plugin_root(top))
        for path in _skill_paths(plugin):
            if not _is_relative(path.data):
                yield path.hit(f"{path} must be a path that starts with ./")
        if isinstance(name.data, str):
            if name.data in names:
                yield name.hit(f"two plugins are named {name.data}; rename one")
            names.add(name.data)


def _plugin_root(top: _JsonValue) -> str | None:
    root = top.get("metadata").get("pluginRoot").data
    return root if isinstance(root, str) else None


def _skill_paths(plugin: _JsonValue) -> Iterable[_JsonValue]:
    skills = plugin.get("skills")
    return skills.items() if isinstance(plugin.data.get("skills", []), list) else [skills]


def _is_relative(path: Any) -> bool:
    return isinstance(path, str) and (path == "." or path.startswith("./"))


def _object_faults(owner: _JsonValue, kinds: dict[str, Any], *required: str) -> Iterator[Hit]:
    lacking = [key for key in required if owner.data.get(key) in (None, "")]
    yield from (owner.hit(f"{owner} has no {key}; add one") for key in lacking)
    for key, kind in kinds.items():
        if key in owner.data and key not in lacking and not isinstance(owner.data[key], kind):
            yield owner.get(key).hit(f"{owner.get(key)} must be {_KINDS[kind]}")


def _name_faults(name: _JsonValue) -> Iterator[Hit]:
    if name.data and isinstance(name.data, str) and not re.fullmatch(_NAME, name.data):
        advice = "start with an ASCII letter or digit, and add only those and . _ -"
        yield name.hit(f"Claude Code cannot install under the name {name.data}; {advice}")


def _source_faults(source: _JsonValue, plugin_root: str | None) -> Iterator[Hit]:
    path, kind = source.data, source.get("source").data
    if isinstance(kind, str) and kind in _REMOTE:
        yield from _object_faults(source, {}, *_REMOTE[kind])
    elif isinstance(source.data, dict):
        # A later release may know more kinds.
        message = f"{source}.source names no known kind{hint(str(kind), _REMOTE)}"
        yield source.hit(message, "warning" if isinstance(kind, str) else None)
    elif path in (None, ""):
        return
    elif not isinstance(path, str):
        yield source.hit(f"{source} must be a path or an object")
    elif ".." in path.split("/"):
        yield source.hit(f"the source {path} has .. in it; give it from the repository's root")
    elif not _is_relative(path) and (plugin_root is None or "/" in path):
        advice = "use an object for a remote one" if ":" in path else f"write ./{path.lstrip('/')}"
        yield source.hit(f"the source {path} does not start with ./; {advice}")


def missing_paths(folder: Folder) -> Iterator[Hit]:
    """Local sources and skills that are not there, which the validator lets pass."""
    top = _content(folder)
    if isinstance(top, Hit):
        return
    root = _plugin_root(top)
    for plugin in top.get("plugins").items():
        source = plugin.get("source").data
        if not isinstance(source, str) or ".." in source.split("/"):
            continue
        if not _is_relative(source):
            if root is None or "/" in source:
                continue
            source = f"{root}/{source}"
        if not folder.exists(source):
            yield plugin.get("source").hit(_absent(folder, "source", source))
            continue
        for path in _skill_paths(plugin):
            if _is_relative(path.data) and not folder.exists(f"{source}/{path.data}"):
                yield path.hit(_absent(folder, "skill", f"{source}/{path.data}"))


def _absent(folder: Folder, what: str, path: str) -> str:
    parts = [part for part in path.split("/") if part not in ("", ".")]
    siblings = folder.workspace.names(folder.path("/".join(parts[:-1]))) or ()
    advice = hint(parts[-1], siblings) if parts else ""
    return f"the {what} ./{'/'.join(parts)} does not exist{advice}"
