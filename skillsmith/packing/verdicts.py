"""Says which lint errors stand against each skill."""

import os
from collections.abc import Collection
from pathlib import Path

from skillsmith.build.journal import current_manifest
from skillsmith.build.manifest import Record
from skillsmith.finding import Finding
from skillsmith.lint.run import lint
from skillsmith.source.load import read_source
from skillsmith.source.model import SHARED_FOLDER


def lint_errors(skills: Path, roots: Collection[Path]) -> dict[Path, list[Finding]]:
    """A generated skill also answers for the errors in its source, such as a stale translation."""
    errors = [f for f in lint(roots, allow_empty=True, jobs=None).findings if f.severity == "error"]
    records = current_manifest(skills).skills
    languages = {record.lang for record in records.values()}

    def counts(finding: Finding, root: Path) -> bool:
        path = Path(finding.location.path)
        record = records.get(root.name) if root.parent == skills else None
        if record is None or path.is_relative_to(root):
            return path.is_relative_to(root)
        # While any source is invalid, lint cannot tell whether the others' output is current.
        return finding.rule == "invalid-source" or _is_in_source(path, skills, record, languages)

    return {root: [finding for finding in errors if counts(finding, root)] for root in roots}


def _is_in_source(path: Path, skills: Path, record: Record, languages: Collection[str]) -> bool:
    sources = Path(os.path.normpath(skills / record.sources))
    tag = Path(path.stem).suffix.removeprefix(".")
    if tag != record.lang and tag in languages:
        return False
    if not path.is_relative_to(sources / SHARED_FOLDER):
        return path.is_relative_to(sources / record.source)
    source = read_source(sources / record.source, [])
    units = source.units.values() if source else ()
    used = {Path(unit.location.path) for unit in units}
    return path in used or path.with_stem(path.stem.removesuffix(f".{tag}")) in used
