"""The Python API. docs/python-api.md describes it; everything else in the package is internal."""

from skillsmith.build.compare import Difference
from skillsmith.build.run import BuildResult, build
from skillsmith.core.errors import Refusal, SkillsmithError, SourceError
from skillsmith.core.finding import Finding
from skillsmith.core.location import Location
from skillsmith.lint.run import Report, lint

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
