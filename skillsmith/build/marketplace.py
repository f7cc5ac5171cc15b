"""`.claude-plugin/marketplace.json`: one plugin for each language."""

import json
from collections.abc import Mapping

from skillsmith.build.manifest import Record, digest
from skillsmith.workspace.settings import Marketplace

PATH = ".claude-plugin/marketplace.json"


def render_marketplace(settings: Marketplace, records: Mapping[str, Record]) -> bytes:
    names = sorted(records)
    plugins = [
        {
            "name": f"{settings.name}-{lang.lower()}",
            "description": f"{settings.description} Language: {lang}.",
            "source": "./",
            "strict": False,
            "skills": [f"./skills/{name}" for name in names if records[name].lang == lang],
        }
        for lang in sorted({record.lang for record in records.values()})
    ]
    data = {
        "name": settings.name,
        "owner": {"name": settings.owner},
        "metadata": {"description": settings.description},
        "plugins": plugins,
    }
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def is_rendered(settings: Marketplace, records: Mapping[str, Record], data: bytes) -> bool:
    """Whether `data` is exactly what a build would write for the skills that `data` lists."""
    listed = {name: records[name] for name in records if f'/{name}"'.encode() in data}
    return digest(data) == digest(render_marketplace(settings, listed))
