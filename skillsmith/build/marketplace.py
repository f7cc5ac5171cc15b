"""`.claude-plugin/marketplace.json`: one plugin for each language."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from skillsmith.build.manifest import Record, digest
from skillsmith.core.errors import SourceError
from skillsmith.subjects.marketplace_names import why_name_is_refused
from skillsmith.workspace.settings import Marketplace, Settings

PATH = ".claude-plugin/marketplace.json"


def check_name(settings: Settings) -> None:
    name = settings.marketplace.name
    if reason := why_name_is_refused(name, settings.marketplace.owner):
        raise SourceError([settings.problem(name, reason)])


def needs_strict(project: Path) -> bool:
    """Beside any plugin.json, Claude Code loads nothing from an entry with `strict: false`."""
    return (project / PATH).with_name("plugin.json").exists()


def render_marketplace(
    settings: Marketplace,
    records: Mapping[str, Record],
    version: str | None = None,
    strict: bool = False,
) -> bytes:
    names = sorted(records)
    versioned = {"version": version} if version else {}
    plugins = [
        {
            "name": f"{settings.name}-{lang.lower()}",
            "description": f"{settings.description} Language: {lang}.",
            **versioned,
            "source": "./",
            "strict": strict,
            "skills": [f"./skills/{name}" for name in names if records[name].lang == lang],
        }
        for lang in sorted({record.lang for record in records.values()})
    ]
    data = {
        "name": settings.name,
        "owner": {"name": settings.owner},
        "metadata": {"description": settings.description, **versioned},
        "plugins": plugins,
    }
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def is_rendered(settings: Marketplace, records: Mapping[str, Record], data: bytes) -> bool:
    """Whether a build would write `data` for the skills, and the version, that `data` names."""
    listed = {name: records[name] for name in records if f'/{name}"'.encode() in data}
    found = re.search(r'"version": "([^"]*)"', data.decode(errors="replace"))
    wanted = render_marketplace(settings, listed, found and found[1], b'"strict": true' in data)
    return digest(data) == digest(wanted)
