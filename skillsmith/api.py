"""The Python API. docs/python-api.md describes it; everything else in the package is internal."""

from skillsmith.build.compare import Difference
from skillsmith.build.run import BuildResult, build
from skillsmith.errors import Refusal, SkillsmithError, SourceError
from skillsmith.finding import Finding
from skillsmith.lint.run import Report, lint
from skillsmith.location import Location

__all__ = [
    "BuildResult",
    "Difference",
    "Finding",
    "Location",
    "Refusal",
    "Report",
    "SkillsmithError",
    "SourceError",
    "build",
    "lint",
]
