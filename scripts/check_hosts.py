#!/usr/bin/env python3
"""Checks skillsmith's predictions against the real hosts. Run it with the project's environment.

The hosts are installed into .tools/, or into $SKILLSMITH_TOOLS, and run offline with a temporary
HOME. Exit 1: a prediction is wrong, a recorded verdict is out of date, or a skill in skills/ does
not load or is blocked by Hermes's guard. Exit 2: a host could not be installed or run.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

REPO = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(REPO / "tests"))

from hosts import probes  # noqa: E402
from installer import InstallFailed, offline  # noqa: E402
from real_hosts import trials  # noqa: E402
from real_hosts.observe import HostFailed  # noqa: E402

from skillsmith.core.errors import SkillsmithError  # noqa: E402
from skillsmith.hosts import host_names  # noqa: E402


class Check:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.failed = False

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.work))

    def fail(self, message: str) -> None:
        self.failed = True
        print(f"  {message}", flush=True)

    def compare(self, title: str, trial: Iterable[trials.Answer]) -> list[trials.Answer]:
        answers = list(trial)
        wrong = [answer for answer in answers if answer.seen != answer.predicted]
        print(f"{title}: {len(answers) - len(wrong)} of {len(answers)} as predicted", flush=True)
        for answer in wrong:
            self.fail(f"{answer.subject}: saw {answer.seen}, predicted {answer.predicted}")
        return answers

    def probes(self, host: str, data: dict[str, Any]) -> None:
        """Leaves what was seen in `data`."""
        folders = probes.lay_out(data["skills"], self.scratch())
        trial = trials.loading(host, folders, self.scratch())
        for name, loads, _ in self.compare(f"{host}, loading the probes", trial):
            others = set(data["skills"][name]["refused"]) - {host}
            data["skills"][name]["refused"] = sorted(others if loads else {*others, host})
        for special in (special for special in trials.SPECIALS if special.host == host):
            trial = special.run(data[special.kind], self.scratch())
            for name, seen, _ in self.compare(f"{host}, {special.kind} probes", trial):
                data[special.kind][name][special.verdict] = seen

    def skills(self, host: str, title: str, batches: list[dict[str, Path]], ours: bool) -> None:
        loading = (a for batch in batches for a in trials.loading(host, batch, self.scratch()))
        for answer in self.compare(f"{host}, loading {title}", loading):
            if ours and not answer.seen:
                self.fail(f"{answer.subject} does not load")
        if host != "hermes":
            return
        fetches = (a for batch in batches for a in trials.fetches(batch, self.scratch()))
        self.compare(f"{host}, fetching {title}", fetches)
        blocking = (a for batch in batches for a in trials.blocking(batch, self.scratch()))
        for answer in self.compare(f"{host}, guarding {title}", blocking):
            if ours and answer.seen:
                self.fail(f"{answer.subject} is blocked; see `skillsmith lint --host hermes`")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", type=Path, help="other skills, in place of the probes")
    add("--host", action="append", choices=host_names(), help="only this host; may be repeated")
    add("--mix", type=int, default=0, metavar="N", help="also N random mixtures of the probes")
    add("--seed", type=int, default=1, help="for --mix")
    add("--record", action="store_true", help="write the verdicts into tests/hosts/probes.json")
    return parser.parse_args()


def run(check: Check, options: argparse.Namespace) -> None:
    data = probes.read()
    batches = trials.gather(options.paths or [REPO / "skills"], check.scratch())
    if not batches:
        check.fail("found no skills to try")
    mixtures = probes.mixed(data["skills"], options.mix, options.seed)
    mixed = probes.lay_out(mixtures, check.scratch())
    for host in options.host or host_names():
        if not options.paths:
            check.probes(host, data)
        if mixed:
            trial = trials.loading(host, mixed, check.scratch())
            shown = (answer._replace(subject=str(mixtures[answer.subject])) for answer in trial)
            check.compare(f"{host}, loading mixtures", shown)
        title = "the given skills" if options.paths else "our skills"
        check.skills(host, title, batches, ours=not options.paths)
    if options.record:
        probes.save(data)
    elif data != probes.read():
        check.fail("the verdicts in tests/hosts/probes.json are out of date; use --record")


def main() -> int:
    options = parse_arguments()
    if not offline():
        print("notice: unshare does not work here, so the hosts keep the network", file=sys.stderr)
    with tempfile.TemporaryDirectory() as work:
        check = Check(Path(work).resolve())
        try:
            run(check, options)
        except (InstallFailed, HostFailed, SkillsmithError) as error:
            print(f"error: {error}", file=sys.stderr)
            return 2
    return int(check.failed)


if __name__ == "__main__":
    sys.exit(main())
