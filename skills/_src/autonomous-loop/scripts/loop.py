#!/usr/bin/env python3
"""Keep the record of a long task, and hold the work to its agreement.

Run init once, then gate and record in turn, and report when gate says stop.
Exit codes: 0 fine; 1 the loop is stopped; 2 bad input or usage, with the record unchanged.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

if __name__ == "__main__":
    # An installed skill must stay as it was installed.
    sys.dont_write_bytecode = True

import agreement
import commands
from console import InputError, run, settings

WHICH_CHECKPOINT = "default: the last good checkpoint, or else the last"


def agent_keys(table: str) -> list[str]:
    return [key for key, row in settings().tables[table].items() if row.get("by_agent")]


def build_parser() -> argparse.ArgumentParser:
    # Suppressed, so that a command does not erase a --state given before it.
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--state",
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="the folder of this run's record and checkpoints (required)",
    )
    parser = argparse.ArgumentParser(
        description=__doc__,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        parents=[common],
    )
    subparsers = parser.add_subparsers(dest="command", required=True)

    init = subparsers.add_parser(
        "init", allow_abbrev=False, parents=[common], help="check and freeze the agreement"
    )
    init.add_argument(
        "agreement",
        metavar="AGREEMENT.json",
        help='needs "goal", "criteria": [{"id", "text"}] and "limits" with one or more of '
        f"{', '.join(settings().tables['measure'])}; should also list "
        f"{', '.join(agreement.EXPECTED_LISTS)}; see templates/agreement.md",
    )
    init.set_defaults(handler=commands.init)

    record = subparsers.add_parser(
        "record", allow_abbrev=False, parents=[common], help="log one round"
    )
    record.add_argument("--action", required=True, metavar="TEXT", help="what the round did")
    record.add_argument("--progress", action="append", metavar="EVIDENCE", help="proof of advance")
    record.add_argument(
        "--met", action="append", metavar="ID", help="a criterion; needs --progress"
    )
    record.add_argument(
        "--unmet", action="append", metavar="ID", help="a criterion that broke again"
    )
    record.add_argument("--error", action="append", metavar="KEY", help="one key for one blocker")
    record.add_argument("--tokens", metavar="N", help="tokens used in this round")
    record.add_argument("--calls", metavar="N", help="tool calls made in this round")
    record.add_argument("--cost", metavar="X", help="money spent in this round")
    record.add_argument("--estimated", action="store_true", help="the amounts are estimates")
    record.add_argument(
        "--artifact", action="append", metavar="PATH", help="a result for resume to check"
    )
    record.add_argument("--next", metavar="TEXT", help="the next action")
    record.add_argument("--decision", action="append", metavar="TEXT", help="a choice, and why")
    record.add_argument("--assumption", action="append", metavar="TEXT", help="taken as given")
    record.add_argument("--discard", action="append", metavar="TEXT", help="why an approach failed")
    record.add_argument("--cause", choices=list(settings().tables["cause"]), help="of a stall")
    record.add_argument("--stall", choices=agent_keys("stall"), help="a sign that only you see")
    record.add_argument("--risk", action="append", metavar="TEXT", help="an open risk")
    record.add_argument("--needs-approval", action="append", metavar="TEXT", help="for later work")
    record.add_argument("--running", action="append", metavar="TEXT", help="a job still running")
    record.add_argument(
        "--close", action="append", metavar="TEXT", help="a risk, approval, job or error that ended"
    )
    record.set_defaults(handler=commands.record)

    gate = subparsers.add_parser(
        "gate",
        allow_abbrev=False,
        parents=[common],
        help=f"decide: {', '.join(settings().tables['decision'])}",
    )
    gate.add_argument("--json", action="store_true", help="print the decision as JSON")
    gate.set_defaults(handler=commands.decide)

    stop = subparsers.add_parser(
        "stop", allow_abbrev=False, parents=[common], help="record a stop that only you see"
    )
    stop.add_argument("--reason", required=True, choices=agent_keys("stop"), help="why")
    stop.add_argument("--detail", metavar="TEXT", help="what happened")
    stop.set_defaults(handler=commands.stop)

    checkpoint = subparsers.add_parser(
        "checkpoint", allow_abbrev=False, parents=[common], help="save files to restore"
    )
    checkpoint.add_argument("paths", nargs="+", metavar="PATH", help="files and folders")
    checkpoint.add_argument("--good", metavar="EVIDENCE", help="proof that this state is good")
    checkpoint.add_argument("--note", metavar="TEXT", help="what it holds")
    checkpoint.add_argument("--no-restore-test", action="store_true", help="skip the trial restore")
    checkpoint.set_defaults(handler=commands.checkpoint)

    compare = subparsers.add_parser(
        "compare", allow_abbrev=False, parents=[common], help="list what differs from a checkpoint"
    )
    compare.add_argument("id", nargs="?", metavar="ID", help=WHICH_CHECKPOINT)
    compare.set_defaults(handler=commands.compare)

    rollback = subparsers.add_parser(
        "rollback",
        allow_abbrev=False,
        parents=[common],
        help="restore a checkpoint, saving what it replaces",
    )
    rollback.add_argument("id", nargs="?", metavar="ID", help=WHICH_CHECKPOINT)
    rollback.add_argument("--approved-by", required=True, metavar="TEXT", help="who allowed it")
    rollback.set_defaults(handler=commands.rollback)

    resume = subparsers.add_parser(
        "resume",
        allow_abbrev=False,
        parents=[common],
        help="hold the record against the disk, and name the next step",
    )
    resume.add_argument(
        "--approved-by",
        metavar="TEXT",
        help="who allowed going on after a stop, a blocker or changed artifacts",
    )
    resume.add_argument("--json", action="store_true", help="print the decision as JSON")
    resume.set_defaults(handler=commands.resume)

    amend = subparsers.add_parser(
        "amend", allow_abbrev=False, parents=[common], help="change a limit while stopped"
    )
    amend.add_argument(
        "--limit", required=True, action="append", metavar="NAME=VALUE", help="the new total"
    )
    amend.add_argument("--approved-by", required=True, metavar="TEXT", help="who allowed it")
    amend.set_defaults(handler=commands.amend)

    report = subparsers.add_parser(
        "report", allow_abbrev=False, parents=[common], help="print the stop report"
    )
    report.add_argument("--next", metavar="TEXT", help="the next step of the work")
    report.add_argument("--needs", metavar="TEXT", help="the approval and resources needed")
    report.add_argument(
        "--close", action="append", metavar="TEXT", help="a risk, approval, job or error that ended"
    )
    report.set_defaults(handler=commands.print_report)
    return parser


def main() -> int:
    args = build_parser().parse_args()
    if not getattr(args, "state", ""):
        raise InputError("--state is missing; give the folder of this run, as in --state .loop")
    return int(args.handler(Path(args.state).expanduser().resolve(), args))


if __name__ == "__main__":
    run(main)
