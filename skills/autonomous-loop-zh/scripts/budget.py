"""What a run has used of each limit. Fractions keep 0.1 + 0.6 at exactly 70% of 1."""

from __future__ import annotations

import time
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from console import settings, word
from punctuation import aside
from state import Record


@dataclass(frozen=True)
class Use:
    name: str
    used: Fraction | None
    limit: Fraction | None
    unreported: int = 0
    estimated: bool = False
    metered: bool = False

    @property
    def percent(self) -> Fraction:
        return 100 * self.used / self.limit if self.used and self.limit else Fraction(0)

    @property
    def share(self) -> str:
        return word("percent", number=int(self.percent))

    def __str__(self) -> str:
        limit = figure(self.limit)
        if self.used is None:
            return word("use_unknown", measure=label(self.name), limit=limit)
        used = rounded(self.name, self.used)
        return aside(word(f"use_{self.name}", used=used, limit=limit), self.share)


def label(name: str) -> str:
    return str(settings().tables["measure"][name]["label"])


def figure(amount: Fraction | float | None) -> str:
    """An amount in full, as a limit is shown."""
    if amount is None:
        return "-"
    exact = Fraction(str(amount))
    return f"{Decimal(exact.numerator) / exact.denominator:f}".replace(".", word("decimal_mark"))


def rounded(name: str, amount: Fraction | None) -> str:
    """An amount to the places that suit its measure. Some use never reads as none."""
    if amount is None:
        return word("unknown")
    places = settings().tables["measure"][name].get("places", 0)
    near = round(amount, places)
    return figure(near) if near or not amount else f"< {figure(Fraction(1, 10**places))}"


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
        readings = [meter["used"][name] for meter in record["meters"] if name in meter["used"]]
        # What a transcript shows takes the place of the agent's own figure.
        own = [entry for entry in rounds if not (readings and entry["metered"])]
        known = [entry for entry in own if name in entry["amounts"]]
        total = sum((Fraction(str(entry["amounts"][name])) for entry in known), Fraction(0))
        estimated = any(entry["estimated"] for entry in known)
        used = total + sum(readings) if known or readings or not rounds else None
        found.append(
            Use(name, used, caps.get(name), len(own) - len(known), estimated, bool(readings))
        )
    return found


def limited(record: Record) -> list[Use]:
    return [use for use in uses(record) if use.limit is not None]


def seconds_left(record: Record) -> float | None:
    for use in limited(record):
        if use.name == "minutes" and use.limit is not None:
            return max(0.0, float(use.limit - (use.used or 0)) * 60)
    return None


def last_round(record: Record) -> bool:
    """A small limit on rounds is reached without ever passing the share for wrapping up."""
    done = len(record["rounds"])
    return done > 0 and limits(record).get("rounds") == done + 1


def gaps(record: Record) -> list[str]:
    """A sentence for each limit that some rounds gave no figure for."""
    return [
        word("unreported", measure=label(use.name), count=use.unreported)
        for use in limited(record)
        if use.unreported
    ]
