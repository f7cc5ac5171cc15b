"""Runs beside Hermes, under a temporary HOME. Answers one question about a folder of skills."""

import json
import shutil
import sys
from pathlib import Path


def loads(folders: list[Path]) -> list[str]:
    """A skill loads when the model's index offers it and `skill_view` opens it."""
    from agent import prompt_builder
    from tools.skills_tool import skill_view

    loaded = []
    for folder in folders:
        installed = Path.home() / ".hermes/skills" / folder.name
        shutil.copytree(folder, installed, symlinks=True)
        prompt_builder.clear_skills_system_prompt_cache(clear_snapshot=True)
        offered = prompt_builder.build_skills_system_prompt()
        if offered and json.loads(skill_view(folder.name))["success"]:
            loaded.append(folder.name)
        shutil.rmtree(installed)
    return loaded


def guard(folders: list[Path]) -> dict[str, list[tuple[str, int, str]]]:
    """The findings that block an install from a community source."""
    from tools.skills_guard import scan_skill

    return {
        folder.name: [
            (finding.file, finding.line, finding.pattern_id)
            for finding in scan_skill(folder).findings
            if finding.severity in ("high", "critical")
        ]
        for folder in folders
    }


def fetches(folders: list[Path]) -> dict[str, list[str] | None]:
    """The paths that the GitHub installer would ask for; None where it gives up at once."""
    from tools.skills_hub import _referenced_support_paths

    texts = {f.name: (f / "SKILL.md").read_text("utf-8", "replace") for f in folders}
    paths = {name: _referenced_support_paths(text) for name, text in texts.items()}
    return {name: None if found is None else sorted(found) for name, found in paths.items()}


if __name__ == "__main__":
    question = {"loads": loads, "guard": guard, "fetches": fetches}[sys.argv[1]]
    print(json.dumps(question(sorted(Path(sys.argv[2]).iterdir()))))
