#!/usr/bin/env python3
"""Write briefs for workers, check their reports, and decide on retries.

Exit codes: 0 fine; 1 overlapping tasks or a malformed report; 2 bad input or usage.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

if __name__ == "__main__":
    # An installed skill must stay as it was installed.
    sys.dont_write_bytecode = True

import briefs
import inputs
import verdict
from console import InputError, run, say, say_json, settings, warn
from punctuation import labelled

MAX_REPORT_BYTES = 1024 * 1024


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)

    brief = commands.add_parser(
        "brief",
        allow_abbrev=False,
        help="turn tasks into briefs",
        description='Print a JSON list of {"goal", "context"}, one for each task. '
        "Exit 1, and print no brief, when the paths of two tasks overlap.",
    )
    brief.add_argument(
        "tasks",
        metavar="TASKS.json",
        help='a list of {"goal": TEXT, "paths": [PATH or GLOB], "constraints": [TEXT]}; '
        "only the goal is required; - reads standard input",
    )
    brief.set_defaults(handler=write_briefs)

    check = commands.add_parser(
        "check",
        allow_abbrev=False,
        help="judge a worker's report",
        description="Say what to do with a report: accept, review or recover. "
        "Exit 1 when it is malformed.",
    )
    check.add_argument("report", metavar="REPORT.md", help="the report; - reads standard input")
    check.add_argument("--repo", metavar="DIR", help="hold the branch and files against git")
    check.add_argument("--base", metavar="REF", help="the commit at which the worker began")
    check.add_argument("--ui", action="store_true", help="the task was a UI fix")
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.set_defaults(handler=check_report)

    retry = commands.add_parser(
        "next",
        allow_abbrev=False,
        help="decide what follows a failure",
        description=f"Print one of: {', '.join(settings().tables['action'])}.",
    )
    retry.add_argument(
        "--failure", required=True, choices=list(settings().tables["failure"]), help="how it failed"
    )
    retry.add_argument(
        "--retries",
        required=True,
        type=int,
        metavar="N",
        help="retries made so far; 0 after the first attempt",
    )
    retry.add_argument("--evidence", metavar="TEXT", help="why a try past the limit will work")
    retry.add_argument("--fixed-model", action="store_true", help="no other model can be chosen")
    retry.add_argument("--json", action="store_true", help="print the result as JSON")
    retry.set_defaults(handler=decide_retry)
    return parser


def write_briefs(args: argparse.Namespace) -> int:
    tasks = briefs.read_tasks(args.tasks)
    conflicts = briefs.conflicts(tasks)
    for conflict in conflicts:
        warn(conflict)
    if conflicts:
        return 1
    for notice in briefs.unchecked(tasks):
        warn(notice)
    say_json([{"goal": task.goal, "context": briefs.context(task)} for task in tasks])
    return 0


def check_report(args: argparse.Namespace) -> int:
    if args.base is not None and args.repo is None:
        raise InputError("--base names a commit; add --repo DIR")
    result = verdict.judge(
        inputs.read_text(args.report, MAX_REPORT_BYTES),
        repo=None if args.repo is None else Path(args.repo),
        base=args.base,
        ui=args.ui,
    )
    facts = {"status": result.status, "verification": result.level, "branch": result.branch}
    if args.json:
        say_json({**facts, "next": result.next, "problems": result.problems, "notes": result.notes})
    else:
        lines = [labelled(result.next, result.advice)]
        lines += [labelled(key, value) for key, value in facts.items() if value]
        lines += [labelled("problem", problem) for problem in result.problems]
        lines += [labelled("note", note) for note in result.notes]
        say("\n".join(lines))
    return 1 if result.problems else 0


def decide_retry(args: argparse.Namespace) -> int:
    params, tables = settings().params, settings().tables
    retries = inputs.count(args.retries, "--retries")
    evidence = (args.evidence or "").strip() or None
    failure = tables["failure"][args.failure]
    limit = min(params["max_retries"], params[failure.get("limit", "max_retries")])
    action = failure["action"]
    if retries >= limit and not evidence:
        action = "abandon"
    elif args.fixed_model:
        action = failure.get("with_fixed_model", action)
    advice = tables["action"][action]["advice"]
    if args.json:
        say_json({"action": action, "advice": advice, "limit": limit, "evidence": evidence})
    else:
        say(labelled(action, advice))
        if evidence:
            say(labelled("evidence", evidence))
    return 0


def main() -> int:
    args = build_parser().parse_args()
    return int(args.handler(args))


if __name__ == "__main__":
    run(main)
