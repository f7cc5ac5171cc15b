#!/usr/bin/env python3
"""Write briefs for workers, check their work, and decide on retries."""

from __future__ import annotations

import argparse
import sys

if __name__ == "__main__":
    # An installed skill must stay as it was installed.
    sys.dont_write_bytecode = True

import commands
from console import run, settings, word


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=word("help_main"), allow_abbrev=False)
    subparsers = parser.add_subparsers(dest="command", required=True)

    brief = subparsers.add_parser(
        "brief", allow_abbrev=False, help=word("help_brief"), description=word("about_brief")
    )
    brief.add_argument("tasks", metavar="TASKS.json", help=word("help_tasks"))
    brief.add_argument("--repo", metavar="DIR", help=word("help_brief_repo"))
    brief.add_argument("--task", action="append", metavar="ID", help=word("help_brief_task"))
    brief.set_defaults(handler=commands.write_briefs)

    check = subparsers.add_parser(
        "check", allow_abbrev=False, help=word("help_check"), description=word("about_check")
    )
    check.add_argument("report", metavar="REPORT.md", help=word("help_report"))
    check.add_argument("--repo", metavar="DIR", help=word("help_repo"))
    check.add_argument("--tasks", metavar="FILE", help=word("help_tasks_file"))
    check.add_argument("--task", metavar="ID", help=word("help_task"))
    check.add_argument(
        "--timeout",
        type=float,
        default=settings().params["verify_seconds"],
        metavar="SECONDS",
        help=word("help_timeout"),
    )
    check.add_argument("--base", metavar="REF", help=word("help_base"))
    check.add_argument("--ui", action="store_true", help=word("help_ui"))
    check.add_argument("--json", action="store_true", help=word("help_json"))
    check.set_defaults(handler=commands.check_report)

    retry = subparsers.add_parser(
        "next", allow_abbrev=False, help=word("help_next"), description=word("about_next")
    )
    retry.add_argument(
        "--failure",
        required=True,
        choices=list(settings().tables["failure"]),
        help=word("help_failure"),
    )
    retry.add_argument("--tasks", metavar="FILE", help=word("help_tasks_file"))
    retry.add_argument("--task", metavar="ID", help=word("help_task"))
    retry.add_argument("--retries", type=int, metavar="N", help=word("help_retries"))
    retry.add_argument("--evidence", metavar="TEXT", help=word("help_evidence"))
    retry.add_argument("--fixed-model", action="store_true", help=word("help_fixed_model"))
    retry.add_argument("--json", action="store_true", help=word("help_json"))
    retry.set_defaults(handler=commands.decide_retry)

    status = subparsers.add_parser("status", allow_abbrev=False, help=word("help_status"))
    status.add_argument("tasks", metavar="TASKS.json", help=word("help_tasks_file"))
    status.add_argument("--repo", metavar="DIR", help=word("help_brief_repo"))
    status.add_argument("--json", action="store_true", help=word("help_json"))
    status.set_defaults(handler=commands.show_status)
    return parser


def main() -> int:
    args = build_parser().parse_args()
    return int(args.handler(args))


if __name__ == "__main__":
    run(main)
