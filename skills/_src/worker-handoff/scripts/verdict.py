"""Judges a report: what is wrong with it, and what the lead does next."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

import checks
import claims
import measures
import phrases
import repository
import verification
from console import InputError, settings, word
from punctuation import series
from sections import Section, is_shortened, lines_of, split, title
from verification import Assignment, Findings


@dataclass
class Verdict:
    """Problems, in the report or in the work, give `recover`; notes do not."""

    status: str | None = None
    level: str | None = None
    branch: str | None = None
    needs_review: bool = False
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    work: Findings = field(default_factory=Findings)

    def doubt(self, note: str) -> None:
        self.needs_review = True
        self.notes.append(note)

    @property
    def claims_done(self) -> bool:
        return self.status is not None and settings().tables["status"][self.status]["done"]

    @property
    def next(self) -> str:
        if self.problems or self.level is None or not self.claims_done:
            return "recover"
        return "review" if self.needs_review else settings().tables["level"][self.level]["next"]

    @property
    def advice(self) -> str:
        if self.work.problems and (self.claims_done or self.status is None):
            return word("advice_failed")
        if len(self.problems) > len(self.work.problems):
            return word("advice_malformed")
        if not self.claims_done:
            return word(f"advice_{self.status}")
        return str(settings().tables["next"][self.next]["advice"])


def judge(
    report: str, repo: Path | None, base: str | None, ui: bool, job: Assignment | None
) -> Verdict:
    if repo and base is not None and repository.commit_of(repo, base) is None:
        raise InputError(word("unknown_commit", base=base, repo=repo))
    sections = split(report)
    verdict = Verdict()
    verdict.status, remark = _value(verdict, sections, "status", "status")
    if verdict.claims_done and re.match(r"\s*[^\W\d]|\?", remark):
        # "success with caveats" is another status.
        _refuse_value(verdict, "status", "status", f"{verdict.status}{remark}")
        verdict.status = None
    verdict.level, evidence = _value(verdict, sections, "verification", "level")
    if named := lines_of(sections, "branch"):
        verdict.branch = claims.branch(named)
    files = claims.changed_files(sections)
    if files and named and verdict.branch is None:
        verdict.notes.append(word("files_without_branch"))
    ref = repository.find_branch(repo, verdict.branch) if repo and verdict.branch else None
    if repo and job and (ref or not verdict.branch):
        verdict.work = verification.inspect(job, repo, ref, base)
    _weigh_measurements(verdict, sections)
    _weigh_checks(verdict, sections, evidence)
    changed = set(files or [])
    if repo and verdict.branch and ref is None:
        verdict.problems.append(word("unknown_branch", branch=verdict.branch))
    elif repo:
        changed |= _compare_with_git(verdict, repo, ref, base or verdict.work.start, files)
    changed = changed or set(claims.mentioned_files(lines_of(sections, "summary")))
    suffixes = tuple(settings().params["ui_suffixes"].split())
    is_ui = ui or any(path.lower().endswith(suffixes) for path in changed)
    if is_ui and verdict.level and not settings().tables["level"][verdict.level].get("live"):
        verdict.doubt(word("ui_not_live"))
    verdict.problems[:0] = verdict.work.problems
    verdict.notes[:0] = verdict.work.doubts
    verdict.needs_review |= bool(verdict.work.doubts)
    verdict.notes += verdict.work.notes
    _find_missing_parts(verdict, sections)
    if job is None and verdict.next == "accept":
        verdict.notes.append(word("only_read"))
    return verdict


def _find_missing_parts(verdict: Verdict, sections: list[Section]) -> None:
    absent = []
    for part, row in settings().tables["part"].items():
        if row["required"] and not lines_of(sections, part):
            verdict.problems.append(word("missing_part", heading=title(part)))
        elif not any(section.part == part for section in sections):
            absent.append(title(part))
    if absent:
        verdict.notes.append(word("missing_optional", headings=series(absent)))


def _value(
    verdict: Verdict, sections: list[Section], part: str, table: str
) -> tuple[str | None, str]:
    stated = [section.lines for section in sections if section.part == part and section.lines]
    readings = [claims.stated_value(lines, settings().tables[table]) for lines in stated]
    found = [reading for reading in readings if reading]
    if len({value for value, _ in found}) == 1:
        return found[0]
    if stated:
        _refuse_value(verdict, part, table, " / ".join(lines[0].text for lines in stated))
    return None, ""


def _refuse_value(verdict: Verdict, part: str, table: str, found: str) -> None:
    values = series(settings().tables[table])
    verdict.problems.append(word("bad_value", heading=title(part), values=values, found=found))


def _weigh_measurements(verdict: Verdict, sections: list[Section]) -> None:
    lines = [line.text for line in lines_of(sections, "measurements")]
    parsed = [measures.parse(line) for line in lines]
    answered = any(parsed) or any(map(phrases.says_none, lines))
    operators = " ".join(settings().tables["operator"])
    for line, measurement in zip(lines, parsed):
        if measurement is None and (not answered or measures.has_foreign_operator(line)):
            verdict.problems.append(word("bad_measurement", operators=operators, line=line))
        elif not phrases.says_none(line):
            holds = measures.holds(measurement) if measurement else None
            if holds is None:
                verdict.notes.append(word("unread_line", line=line))
            elif not holds:
                findings = verdict.problems if verdict.claims_done else verdict.notes
                findings.append(word("false_measurement", line=line))


def _weigh_checks(verdict: Verdict, sections: list[Section], evidence: str) -> None:
    results = checks.results(sections)
    failing = [result for result in results if checks.failed(result)]
    failures = [result.line for result in failing if result.certain]
    unread = [result.line for result in failing if not result.certain]
    unread += [
        line.text
        for part in ("checks", "verification")
        for line in lines_of(sections, part)
        if is_shortened(line.text) and line.text not in failures
    ]
    # The lead's own commands outweigh a line that is only unclear.
    if verdict.claims_done and not verdict.work.runs:
        for line in unread:
            verdict.doubt(word("unread_line", line=line))
    if verdict.claims_done:
        verdict.problems += [word("failed_check", line=line) for line in failures]
        verdict.notes += [
            word("unread_line", line=result.line) for result in results if checks.unclear(result)
        ]
    if verdict.level is None:
        return
    level = settings().tables["level"][verdict.level]
    if failures and not verdict.claims_done and not level.get("needs_no_evidence"):
        verdict.notes.append(word("doubtful_level", level=verdict.level, line=failures[0]))
    if level.get("needs_tests") and checks.tests_not_run(results):
        verdict.doubt(word("tests_not_run", level=verdict.level))
    explained = re.search(r"\w", evidence) or len(lines_of(sections, "verification")) > 1
    # Passing tests say nothing about a live check.
    shown_by_checks = not level.get("live") and any(map(checks.passed, results))
    if not (explained or shown_by_checks or level.get("needs_no_evidence")):
        verdict.notes.append(word("no_evidence", level=verdict.level))


def _compare_with_git(
    verdict: Verdict, repo: Path, ref: str | None, base: str | None, files: list[str] | None
) -> set[str]:
    """Add what git contradicts, and return the files that the branch is known to have changed."""
    changes = repository.changes(repo, ref, base)
    listed = [repository.from_root(path, repo) for path in files or []]
    touched = changes.committed | changes.uncommitted
    own = changes.committed if changes.start_known else set()

    def is_listed(path: str) -> bool:
        return any(_covers(claim, path) for claim in listed)

    unchanged = [claim for claim in listed if not any(_covers(claim, path) for path in touched)]
    moved = {name for move in changes.renamed.items() if any(map(is_listed, move)) for name in move}
    unlisted = [path for path in own - moved if not is_listed(path)]
    # Parallel workers may share a work tree, so only listed files are taken for this worker's.
    pending = [path for path in changes.uncommitted if is_listed(path)]
    stranded = [claim for claim in listed if verdict.claims_done and _is_stranded(claim, changes)]
    for findings, message, paths in (
        (verdict.problems, "not_changed", unchanged),
        (verdict.notes if files is None else verdict.problems, "not_listed", unlisted),
        (verdict.problems, "not_on_branch", stranded),
        (verdict.notes, "not_committed", [] if stranded else pending),
    ):
        if paths:
            findings.append(word(message, paths=series(sorted(paths))))
    if unlisted and files is not None and base is None:
        verdict.notes.append(word("try_base"))
    if not changes.start_known:
        verdict.notes.append(word("unknown_base", branch=verdict.branch))
        # Off the trunk, such a branch may as well be empty.
        verdict.needs_review |= ref is not None and not repository.is_trunk(repo, ref)
    elif ref and not own:
        verdict.doubt(word("empty_branch", branch=verdict.branch))
    return own


def _is_stranded(claim: str, changes: repository.Changes) -> bool:
    """Whether a merge would leave this behind. Litter in a committed folder does not count."""
    if claim in changes.uncommitted:
        return True
    committed = any(_covers(claim, path) for path in changes.committed)
    return not committed and any(_covers(claim, path) for path in changes.uncommitted)


def _covers(claim: str, path: str) -> bool:
    # Brackets in a listed path are part of its name, as in app/[post-id]/page.tsx.
    return path.startswith(claim + "/") or fnmatchcase(path, claim.replace("[", "[[]"))
