"""`.claude-plugin/marketplace.json`, held to what `claude plugin validate` accepts."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Mapping, Node, Sequence
from skillsmith.parsing.yaml.parse import YamlError, parse
from skillsmith.subjects.folder import Folder, once_per_folder

PATH = ".claude-plugin/marketplace.json"

Keys = tuple[str | int, ...]
_KINDS = {dict: "an object", list: "a list", str: "a string", bool: "true or false"}
_TOP = {"name": str, "owner": dict, "plugins": list, "metadata": dict, "description": str}
_PLUGIN = {
    **dict.fromkeys(("name", "description", "version", "category", "license"), str),
    "author": dict,
    "strict": bool,
    "keywords": list,
    "tags": list,
}
_REMOTE = {
    "github": ("repo",),
    "url": ("url",),
    "git-subdir": ("url", "path"),
    "npm": ("package",),
    "archive": ("url",),
    "command": ("command",),
}
_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]*"


class MarketplaceFault(NamedTuple):
    where: Keys | Location
    message: str
    proven: bool = True


@once_per_folder
def _content(folder: Folder) -> Any:
    """The parsed JSON, or the Fault that stands in its way."""
    decoded = folder.decoded(PATH)
    if decoded is None:
        return MarketplaceFault((), f"marketplace.json {folder.why_unreadable(PATH)}", proven=False)
    if decoded.encoding:
        return MarketplaceFault(
            (), f"marketplace.json is saved in {decoded.encoding}; save it as UTF-8", False
        )
    try:
        return json.loads(decoded.text, parse_int=float)
    except json.JSONDecodeError as error:
        return MarketplaceFault(
            folder.at(PATH, error.pos), f"marketplace.json is not JSON: {error.msg}"
        )
    except RecursionError:
        return MarketplaceFault((), "marketplace.json is nested too deeply to read", proven=False)


@once_per_folder
def _nodes(folder: Folder) -> Node | None:
    """JSON is YAML, and only that parser keeps positions."""
    try:
        return parse((folder.text(PATH) or "").replace("\t", " ")).root
    except YamlError:
        return None


def place(folder: Folder, where: Keys | Location) -> Location:
    if isinstance(where, Location):
        return where
    node = _nodes(folder) if where else None
    for key in where:
        if isinstance(node, Mapping):
            node = node.get(str(key)) or node
        elif isinstance(node, Sequence) and isinstance(key, int):
            node = node.items[key]
    return folder.at(PATH, node.start if node else 0)


def _label(keys: Keys) -> str:
    return "".join(f"[{k}]" if isinstance(k, int) else f".{k}" for k in keys).lstrip(".")


def schema_faults(folder: Folder) -> Iterator[MarketplaceFault]:
    data = _content(folder)
    if not isinstance(data, dict):
        yield (
            data
            if isinstance(data, MarketplaceFault)
            else MarketplaceFault((), "marketplace.json must hold an object")
        )
        return
    yield from _object_faults(data, (), _TOP, ("name", "owner", "plugins"))
    yield from _name_faults(data, ())
    if isinstance(data.get("owner"), dict):
        yield from _object_faults(data["owner"], ("owner",), {"name": str}, ("name",))
    names = set()
    for keys, plugin in _plugins(data):
        if not isinstance(plugin, dict):
            yield MarketplaceFault(
                keys, f"{_label(keys)} must be an object with a name and a source"
            )
            continue
        yield from _object_faults(plugin, keys, _PLUGIN, ("name", "source"))
        yield from _name_faults(plugin, keys)
        yield from _source_faults(plugin.get("source"), (*keys, "source"), _plugin_root(data))
        for where, path in _skill_paths(plugin, keys):
            if not _is_relative(path):
                yield MarketplaceFault(where, f"{_label(where)} must be a path that starts with ./")
        if isinstance(name := plugin.get("name"), str):
            if name in names:
                yield MarketplaceFault((*keys, "name"), f"two plugins are named {name}; rename one")
            names.add(name)


def _plugins(data: Any) -> Iterator[tuple[Keys, Any]]:
    plugins = data.get("plugins") if isinstance(data, dict) else None
    for index, plugin in enumerate(plugins if isinstance(plugins, list) else ()):
        yield ("plugins", index), plugin


def _plugin_root(data: dict[str, Any]) -> str | None:
    metadata = data.get("metadata")
    root = metadata.get("pluginRoot") if isinstance(metadata, dict) else None
    return root if isinstance(root, str) else None


def _skill_paths(plugin: dict[str, Any], keys: Keys) -> list[tuple[Keys, Any]]:
    skills = plugin.get("skills", [])
    if isinstance(skills, list):
        return [((*keys, "skills", index), path) for index, path in enumerate(skills)]
    return [((*keys, "skills"), skills)]


def _is_relative(path: Any) -> bool:
    return isinstance(path, str) and (path == "." or path.startswith("./"))


def _object_faults(
    data: dict[str, Any], keys: Keys, kinds: dict[str, Any], required: tuple[str, ...]
) -> Iterator[MarketplaceFault]:
    for key in required:
        if data.get(key) in (None, ""):
            yield MarketplaceFault(
                keys, f"{_label(keys) or 'marketplace.json'} has no {key}; add one"
            )
    for key, kind in kinds.items():
        is_reported = key in required and data.get(key) in (None, "")
        if key in data and not is_reported and not isinstance(data[key], kind):
            yield MarketplaceFault((*keys, key), f"{_label((*keys, key))} must be {_KINDS[kind]}")


def _name_faults(data: dict[str, Any], keys: Keys) -> Iterator[MarketplaceFault]:
    name = data.get("name")
    if name and isinstance(name, str) and not re.fullmatch(_NAME, name):
        advice = "start with an ASCII letter or digit, and add only those and . _ -"
        yield MarketplaceFault(
            (*keys, "name"), f"Claude Code cannot install under the name {name}; {advice}"
        )


def _source_faults(source: Any, keys: Keys, plugin_root: str | None) -> Iterator[MarketplaceFault]:
    if isinstance(source, dict):
        kind = source.get("source")
        if isinstance(kind, str) and kind in _REMOTE:
            yield from _object_faults(source, keys, {}, _REMOTE[kind])
        else:
            # A later release may know more kinds.
            message = f"{_label(keys)}.source names no known kind{hint(str(kind), _REMOTE)}"
            yield MarketplaceFault(keys, message, proven=not isinstance(kind, str))
    elif source in (None, ""):
        return
    elif not isinstance(source, str):
        yield MarketplaceFault(keys, f"{_label(keys)} must be a path or an object")
    elif ".." in source.split("/"):
        yield MarketplaceFault(
            keys, f"the source {source} has .. in it; give it from the repository's root"
        )
    elif not _is_relative(source) and (plugin_root is None or "/" in source):
        advice = (
            "use an object for a remote one" if ":" in source else f"write ./{source.lstrip('/')}"
        )
        yield MarketplaceFault(keys, f"the source {source} does not start with ./; {advice}")


def missing_paths(folder: Folder) -> Iterator[MarketplaceFault]:
    """Local sources and skills that are not there, which the validator lets pass."""
    data = _content(folder)
    for keys, plugin in _plugins(data):
        source = plugin.get("source") if isinstance(plugin, dict) else None
        if not isinstance(source, str) or ".." in source.split("/"):
            continue
        root = _plugin_root(data)
        if not _is_relative(source):
            if root is None or "/" in source:
                continue
            source = f"{root}/{source}"
        if not folder.exists(source):
            yield MarketplaceFault((*keys, "source"), _absent(folder, "source", source))
            continue
        for where, path in _skill_paths(plugin, keys):
            if _is_relative(path) and not folder.exists(f"{source}/{path}"):
                yield MarketplaceFault(where, _absent(folder, "skill", f"{source}/{path}"))


def _absent(folder: Folder, what: str, path: str) -> str:
    parts = [part for part in path.split("/") if part not in ("", ".")]
    siblings = folder.workspace.names(folder.path("/".join(parts[:-1]))) or ()
    advice = hint(parts[-1], siblings) if parts else ""
    return f"the {what} ./{'/'.join(parts)} does not exist{advice}"
