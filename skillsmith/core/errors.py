"""Failures that are the user's to mend. Any other exception is a bug of ours."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from skillsmith.core.location import Location, display_path


class SkillsmithError(Exception):
    """Bad usage, settings or input."""

    exit_code = 2


class Refusal(SkillsmithError):
    """Going on would lose somebody's work, or ship something broken."""

    exit_code = 1


class Problem(NamedTuple):
    location: Location
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class SourceError(SkillsmithError):
    """Every mistake that one run found in the files it read."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def os_message(error: OSError) -> str:
    """The file as a user would name it, and the cause without its number."""
    if isinstance(error.filename, str | os.PathLike):
        return f"{display_path(os.fspath(error.filename))}: {error.strerror}"
    return str(error)
