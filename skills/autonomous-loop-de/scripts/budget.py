"""What a run has used of each limit. Fractions keep 0.1 + 0.6 at exactly 70% of 1."""

from __future__ import annotations

import time
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from console import settings, word
from state import Record


@dataclass(frozen=True)
class Use:
    name: str
    used: Fraction | None
    limit: Fraction | None
    unreported: int = 0
    estimated: bool = False

    @property
    def percent(self) -> Fraction:
        return 100 * self.used / self.limit if self.used and self.limit else Fraction(0)

    def __str__(self) -> str:
        share = "" if self.used is None else f" ({int(self.percent)}%)"
        return f"{self.name} {figure(self.used)}/{figure(self.limit)}{share}"


def figure(amount: Fraction | None) -> str:
    if amount is None:
        return word("unknown")
    rounded = round(amount, 2 if amount >= 1 else 4)
    return f"{Decimal(rounded.numerator) / rounded.denominator:f}"


def limits(record: Record) -> dict[str, float]:
    amended = {amendment["name"]: amendment["new"] for amendment in record["amendments"]}
    return {**record["agreement"]["limits"], **amended}


def uses(record: Record) -> list[Use]:
    rounds = record["rounds"]
    until = record["halted_since"] or time.time()
    seconds = max(0.0, until - record["started"] - record["halted_seconds"])
    counted = {"rounds": Fraction(len(rounds)), "minutes": Fraction(seconds) / 60}
    caps = {name: Fraction(str(value)) for name, value in limits(record).items()}
    found = []
    for name in settings().tables["measure"]:
        if name in counted:
            found.append(Use(name, counted[name], caps.get(name)))
            continue
        known = [entry for entry in rounds if name in entry["amounts"]]
        total = sum((Fraction(str(entry["amounts"][name])) for entry in known), Fraction(0))
        estimated = any(entry["estimated"] for entry in known)
        used = total if known or not rounds else None
        found.append(Use(name, used, caps.get(name), len(rounds) - len(known), estimated))
    return found


def limited(record: Record) -> list[Use]:
    return [use for use in uses(record) if use.limit is not None]


def gaps(record: Record) -> list[str]:
    """A sentence for each limit that some rounds gave no figure for."""
    return [
        word("unreported", measure=use.name, count=use.unreported)
        for use in limited(record)
        if use.unreported
    ]
