"""A plugin: a folder that a host installs whole, as its manifests or a marketplace describe it."""

import json
import os
from collections.abc import Iterator
from typing import Any, NamedTuple

from skillsmith.workspace.files import Workspace, is_within

# The folders that hold a plugin.json or a marketplace.json, beside those named `.HOST-plugin`.
_MANIFEST_FOLDERS = {".agents/plugins": "codex", ".github/plugin": "copilot", ".plugin": "copilot"}
_TOP_MANIFESTS = {"gemini-extension.json": "gemini", "plugin.json": "copilot"}


class Plugin(NamedTuple):
    """As one manifest or marketplace entry describes it."""

    root: str
    name: str
    host: str
    skills: tuple[str, ...]
    """The folders that it lists as skills or as holding skills. Most plugins list none."""
    hook_files: tuple[str, ...]
    """The files that may configure its hooks and servers."""

    def lists(self, skill: str) -> bool:
        return any(is_within(skill, folder) for folder in self.skills)


def plugins_declared_in(workspace: Workspace, folder: str) -> list[Plugin]:
    """The plugin that the folder is, and the local plugins of the marketplace that it is."""
    plugins = []
    for path, host in _manifests(workspace, folder):
        data = _json_object(workspace, path)
        if not path.endswith("marketplace.json"):
            # Other products have a plugin.json too, but only in a folder without skills.
            if path != os.path.join(folder, "plugin.json") or _has_skills(workspace, folder, data):
                plugins.append(_plugin(folder, data, host, path))
            continue
        base = _text(data.get("metadata"), "pluginRoot")
        for entry in data["plugins"] if isinstance(data.get("plugins"), list) else ():
            source = entry.get("source") if isinstance(entry, dict) else None
            if _text(source, "source") == "local":
                source = _text(source, "path")
            if isinstance(source, str):
                root = os.path.join(folder, "" if source.startswith(".") else base, source)
                plugins.append(_plugin(os.path.normpath(root), entry, host, path))
    return [plugin for plugin in plugins if is_within(plugin.root, folder)]


def manifest_place(name: str) -> tuple[str, str] | None:
    """For a relative path with `/`: the folder that the manifest describes, and its host."""
    folder, _, file = name.rpartition("/")
    if file in ("plugin.json", "marketplace.json"):
        for inner, host in _MANIFEST_FOLDERS.items():
            if f"/{folder}".endswith(f"/{inner}"):
                return folder.removesuffix(inner).rstrip("/"), host
        root, _, inner = folder.rpartition("/")
        if inner.startswith(".") and inner.endswith("-plugin"):
            return root, inner[1:-7]
    return (folder, _TOP_MANIFESTS[file]) if file in _TOP_MANIFESTS else None


def plugin_around(path: str) -> str | None:
    """The folder that a manifest or a file of hooks belongs to. None for any other file."""
    folder, name = os.path.split(path)
    if name == "hooks.json":
        return os.path.dirname(folder) if os.path.basename(folder) == "hooks" else None
    place = manifest_place(path.replace(os.sep, "/")) if name.endswith(".json") else None
    # Other products have a plugin.json at their top too.
    return os.path.normpath(place[0]) if place and place[0] != folder.replace(os.sep, "/") else None


def _manifests(workspace: Workspace, folder: str) -> Iterator[tuple[str, str]]:
    names = workspace.names(folder) or {}
    inner = {name: name[1:-7] for name in names if name[0] == "." and name.endswith("-plugin")}
    inner |= {name: host for name, host in _MANIFEST_FOLDERS.items() if name.split("/")[0] in names}
    for name, host in inner.items():
        for file in ("plugin.json", "marketplace.json"):
            if workspace.exists(path := os.path.normpath(os.path.join(folder, name, file))):
                yield path, host
    for name, host in _TOP_MANIFESTS.items():
        if name in names:
            yield os.path.join(folder, name), host


def _has_skills(workspace: Workspace, folder: str, manifest: dict[str, Any]) -> bool:
    return "skills" in manifest or workspace.exists(os.path.join(folder, "skills"))


def _json_object(workspace: Workspace, path: str) -> dict[str, Any]:
    """A broken manifest still marks its folder as a plugin."""
    try:
        data = json.loads(workspace.text(path))
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def _text(data: Any, key: str) -> str:
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, str) else ""


def _plugin(root: str, data: dict[str, Any], host: str, manifest: str) -> Plugin:
    def paths(value: Any) -> tuple[str, ...]:
        names = value if isinstance(value, list) else [value]
        return tuple(os.path.normpath(os.path.join(root, n)) for n in names if isinstance(n, str))

    hook_files = paths(["hooks/hooks.json", "hooks.json", ".mcp.json"]) + paths(data.get("hooks"))
    if any(isinstance(data.get(key), dict) for key in ("hooks", "mcpServers")):
        hook_files += (manifest,)
    name = _text(data, "name") or os.path.basename(root)
    return Plugin(root, name, host, paths(data.get("skills")), hook_files)
