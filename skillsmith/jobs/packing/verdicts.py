"""What lint finds in each skill: errors that keep it from being packed, and files it will lack."""

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skillsmith.build.journal import current_manifest
from skillsmith.build.manifest import Record, folder_of
from skillsmith.core.finding import Finding
from skillsmith.lint.registry import OF_PROJECTS
from skillsmith.lint.run import lint
from skillsmith.source.load import read_source
from skillsmith.source.model import Source
from skillsmith.workspace.settings import up_to_repository

OUTSIDE_RULES = ("outside-path", "outside-import")


class LintVerdict(NamedTuple):
    errors: list[Finding]
    outside: list[Finding]
    """The places that name a file outside the skill's folder."""


def lint_verdicts(roots: Collection[Path]) -> dict[Path, LintVerdict]:
    """For a generated skill, errors in its source count too, such as a stale translation."""
    found = lint(roots, allow_empty=True, jobs=None, standard=True, advice=False).findings
    # A baseline hides old findings, but must not hide that a skill is outdated.
    behind = lint(roots, select=OF_PROJECTS, use_baseline=False, allow_empty=True).findings
    errors = [f for f in dict.fromkeys((*found, *behind)) if f.severity == "error"]
    records = _records(roots)
    read = cache(lambda folder: read_source(folder, []) if folder.is_dir() else None)

    def counts(finding: Finding, root: Path) -> bool:
        path = Path(finding.location.path)
        if root not in records or path.is_relative_to(root):
            return path.is_relative_to(root)
        skills, record = records[root]
        # While any source is invalid, lint cannot tell whether the others' output is current.
        if finding.rule == "invalid-source":
            return True
        source = read(Path(os.path.normpath(skills / record.sources / record.source)))
        return source is not None and _is_input(path, source, record.lang)

    outside = [f for f in found if f.rule in OUTSIDE_RULES and f.severity != "info"]
    return {
        root: LintVerdict(
            [finding for finding in errors if counts(finding, root)],
            [finding for finding in outside if Path(finding.location.path).is_relative_to(root)],
        )
        for root in roots
    }


def _records(roots: Collection[Path]) -> dict[Path, tuple[Path, Record]]:
    """Each generated skill's record, and the folder of the manifest that holds it."""
    parents = {root.parent for root in roots}
    above = {Path(folder, "skills") for one in parents for folder in up_to_repository(str(one))}
    return {
        folder_of(home, name).resolve(): (home, record)
        for home in sorted(parents | above)
        for name, record in current_manifest(home).skills.items()
    }


def _is_input(path: Path, source: Source, lang: str) -> bool:
    """Whether the skill that `source` builds in `lang` is made from this file."""
    tag = Path(path.stem).suffix.removeprefix(".")
    if tag != lang and tag in source.languages:
        return False
    used = {Path(unit.location.path) for unit in source.units.values()}
    original = path.with_stem(path.stem.removesuffix(f".{lang}"))
    return path.is_relative_to(source.folder) or original in used
