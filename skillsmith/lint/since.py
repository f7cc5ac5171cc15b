"""`lint --since`: compares a run with the same run on an earlier commit."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.finding import Finding
from skillsmith.core.location import display_path
from skillsmith.lint.examine import examine, run_scope, settle
from skillsmith.lint.fingerprints import Fingerprint, fingerprints, unmatched
from skillsmith.lint.gathering import Workload, gather
from skillsmith.lint.outcome import Outcome
from skillsmith.lint.policy import Choices, Policies, Policy
from skillsmith.lint.registry import load_rule
from skillsmith.subjects.change import Changeset
from skillsmith.workspace.files import is_within
from skillsmith.workspace.git import repository_root
from skillsmith.workspace.settings import DocsEntry
from skillsmith.workspace.snapshot import Snapshot, moved_folders, snapshot


@contextmanager
def compared_with(ref: str, work: Workload, given: list[str]) -> Iterator["Comparison"]:
    paths = [os.path.realpath(path) for path in given]
    root = repository_root(paths[0] if os.path.isdir(paths[0]) else os.path.dirname(paths[0]))
    for path in (path for path in paths if not is_within(path, root)):
        where = f"{display_path(path)} is outside {display_path(root)}"
        raise SkillsmithError(f"--since takes paths of one repository, and {where}")
    with snapshot(root, ref) as past:
        yield Comparison(past, work, paths)


@dataclass(frozen=True)
class Comparison:
    past: Snapshot
    work: Workload
    paths: list[str]

    def check_change(self, outcomes: list[Outcome]) -> Outcome:
        """What another rule already reports on the same words is left to that rule."""
        work = self.work
        places = (*self.paths, *work.found.starts, *work.coverage.documents)
        outcome = run_scope(Changeset(work.workspace, self.past, places), "change", work)
        taken: dict[tuple[str, int], list[range]] = {}
        for finding in settle(outcomes, work):
            path, line, column, length = finding.location
            if finding.severity != "info":
                taken.setdefault((path, line), []).append(range(column, column + length))
        return outcome.keeping(
            lambda new: not any(_overlaps(new, one) for one in taken.get(new.location[:2], ()))
        )

    def only_new(
        self,
        findings: list[Finding],
        choices: Choices,
        against: str | Path | None,
        command: str | None,
        advice: bool,
        jobs: int | None,
    ) -> list[Finding]:
        """Advice of the commit excuses only advice, so a fault that became serious is new."""
        rules = {one.rule for one in findings if load_rule(one.rule).scope != "change"}
        rules.discard("rule-crashed")
        if not rules:
            return findings
        if "unused-suppression" not in rules:
            choices = choices._replace(select=tuple(sorted(rules)))
        earlier = self._earlier_findings(choices, against, command, advice, jobs)
        new = dict(zip(findings, fingerprints(findings, self.past.root), strict=True))
        serious = [one for one in earlier if one.severity != "info" and one.rule in rules]
        new = self._without(new, serious)
        notes = {one: entry for one, entry in new.items() if one.severity == "info"}
        left = self._without(notes, [one for one in earlier if one.severity == "info"])
        return [one for one in new if one in left or one not in notes]

    def _earlier_findings(
        self,
        choices: Choices,
        against: str | Path | None,
        command: str | None,
        advice: bool,
        jobs: int | None,
    ) -> list[Finding]:
        if not (paths := self._earlier_paths()):
            return []
        if against and is_within(program := os.path.realpath(against), self.past.root):
            against = self.past.past(program)
        policies = _PresentPolicies(choices, self.past)
        try:
            work = gather(paths, policies, against, command, allow_empty=False)
            return settle(examine(work, advice, False, jobs)[0], work)
        except SkillsmithError:  # It had nothing that could be checked, so every finding is new.
            return []

    def _earlier_paths(self) -> list[str]:
        past = self.past
        paths = [path for path in map(past.past, self.paths) if os.path.exists(path)]
        now = (*self.paths, *self.work.found.starts)
        for old, new in past.moved.items():
            before, after = os.path.join(past.past_root, old), os.path.join(past.root, new)
            is_ours = any(is_within(os.path.normpath(after), path) for path in now)
            if is_ours and not any(is_within(os.path.normpath(before), path) for path in paths):
                paths.append(os.path.normpath(before))
        return paths

    def _without(
        self, new: dict[Finding, Fingerprint], earlier: list[Finding]
    ) -> dict[Finding, Fingerprint]:
        past = self.past
        names = {**moved_folders(past.moved), **past.moved}
        before, after = (f"{display_path(root)}/" for root in (past.past_root, past.root))

        def as_it_is_now(entry: Fingerprint) -> Fingerprint:
            about = entry.about.replace(before, after.removeprefix("./"))
            about = re.sub(r"[\w./-]*\w", lambda word: names.get(word[0], word[0]), about)
            return entry._replace(path=names.get(entry.path, entry.path), about=about)

        known = list(map(as_it_is_now, fingerprints(earlier, past.past_root)))
        new, known = unmatched(*unmatched(new, known), "text")
        # A message may name its own file or folder, and so change when that moves.
        moved = set(names.values())
        return unmatched(new, [entry for entry in known if entry.path in moved], "about")[0]


def _overlaps(finding: Finding, columns: range) -> bool:
    _, _, column, length = finding.location
    return max(column, columns.start) < min(column + length, columns.stop)


class _PresentPolicies(Policies):
    """Today's settings for the commit's files, so that turning a rule on fails no pull request."""

    def __init__(self, choices: Choices, past: Snapshot) -> None:
        super().__init__(choices)
        self._past = past
        self._moved: dict[Policy, Policy] = {}

    def of(self, folder: str) -> Policy:
        past = self._past
        if is_within(folder, past.past_root):
            name = os.path.relpath(folder, past.past_root)
            folder = os.path.normpath(os.path.join(past.root, name))
        policy = super().of(folder)
        settings = policy.settings
        if settings.path and is_within(str(settings.path), past.root) and policy not in self._moved:
            path = Path(past.past(str(settings.path)))
            docs = filter(None, (_as_far_as_it_existed(one, path.parent) for one in settings.docs))
            programs = (one for one in settings.programs if (path.parent / one.against).exists())
            moved = settings._replace(path=path, docs=tuple(docs), programs=tuple(programs))
            self._moved[policy] = Policy(moved, self._choices)
        return self._moved.get(policy, policy)


def _as_far_as_it_existed(entry: DocsEntry, base: Path) -> DocsEntry | None:
    paths = tuple(one for one in entry.paths if glob.glob(one, root_dir=base, recursive=True))
    return entry._replace(paths=paths) if paths and (base / entry.against).exists() else None
