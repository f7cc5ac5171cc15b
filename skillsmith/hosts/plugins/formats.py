"""Reads `<host>.yaml`. docs/plugins.md describes its keys."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from skillsmith.core.finding import Severity
from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse


class ObjectFormat(NamedTuple):
    """One kind of JSON object. A key such as `author.name` lies in an inner object."""

    required: Sequence[str] = ()
    types: Mapping[str, str] = {}
    choices: Mapping[str, Sequence[str]] = {}
    other_keys: Sequence[str] = ()
    dropped: Sequence[str] = ()
    name: Mapping[str, str] = {}
    same_name: bool = False
    paths: Mapping[str, str] = {}
    dot_slash: Severity | None = None
    globs: bool = False
    sources: Mapping[str, Sequence[str]] = {}


class HookFormat(NamedTuple):
    plugin_files: Sequence[str]
    project_files: Sequence[str]
    layouts: Sequence[str]
    events: Sequence[str]
    types: Mapping[str, str]
    plugin_root: Sequence[str]
    project_root: Sequence[str] = ()
    also_events_of: str = ""
    kinds: Mapping[str, Sequence[str]] = {}
    commands: Sequence[str] = ("command",)
    runs_in_plugin: bool = False
    never_set: Mapping[str, str] = {}


class AgentFormat(NamedTuple):
    project_folder: str = ""
    ignored_keys: Mapping[str, str] = {}


class PluginFormat(NamedTuple):
    title: str
    severity: Severity
    warns_of_unknown_keys: bool
    plugin: ObjectFormat
    marketplace: ObjectFormat
    entry: ObjectFormat
    hooks: HookFormat
    agents: AgentFormat


@cache
def format_names() -> list[str]:
    names = os.listdir(os.path.dirname(__file__))
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


@cache
def load_format(host: str) -> PluginFormat:
    root = parse(Path(__file__).with_name(f"{host}.yaml").read_text("utf-8")).root
    data = to_data(root) if root else {}

    def fields(part: str) -> dict[str, Any]:
        return {key.replace("-", "_"): value for key, value in data.get(part, {}).items()}

    return PluginFormat(
        data["title"],
        data["severity"],
        data.get("warns-of-unknown-keys", False),
        ObjectFormat(**fields("plugin")),
        ObjectFormat(**fields("marketplace")),
        ObjectFormat(**fields("entry")),
        HookFormat(**fields("hooks")),
        AgentFormat(**fields("agents")),
    )
