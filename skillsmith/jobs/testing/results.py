"""What became of each example."""

from dataclasses import dataclass
from typing import Literal

from skillsmith.core.errors import Problem
from skillsmith.core.location import Location
from skillsmith.jobs.testing.examples import ExampleCommand

Cause = Literal["output", "exit-code", "timeout", "output-limit", "left-behind", "unreadable"]
Status = Literal["passed", "failed", "updated"]


@dataclass(frozen=True)
class Failure:
    cause: Cause
    message: str
    location: Location
    command: ExampleCommand | None = None
    output: str = ""
    exit_code: int | None = None
    renewed: tuple[str, ...] | None = None
    """The expected output with which the command would pass, if there is any."""
    source: Location | None = None
    """In a generated skill, the place to change."""


@dataclass(frozen=True)
class ExampleResult:
    skill: str
    """The skill's folder."""
    location: Location
    status: Status
    failures: tuple[Failure, ...] = ()
    """After an update, the differences that it removed."""
    note: str = ""


@dataclass(frozen=True)
class ExampleReport:
    results: tuple[ExampleResult, ...]
    skills: tuple[str, ...]
    is_offline: bool
    """Whether the commands were cut off from the network."""
    behind: tuple[str, ...] = ()
    """The generated folders that do not hold what their sources give."""
    problems: tuple[Problem, ...] = ()
    """The mistakes in the sources."""

    def count(self, status: Status) -> int:
        return sum(result.status == status for result in self.results)

    @property
    def without_examples(self) -> list[str]:
        tested = {result.skill for result in self.results}
        return [skill for skill in self.skills if skill not in tested]
