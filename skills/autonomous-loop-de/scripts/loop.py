#!/usr/bin/env python3
"""Keep the record of a long task, and check the work against its agreement."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

if __name__ == "__main__":
    # An installed skill must stay as it was installed.
    sys.dont_write_bytecode = True

import commands
import driver
import hook_commands
from console import InputError, run, settings, word


def agent_keys(table: str) -> list[str]:
    return [key for key, row in settings().tables[table].items() if row.get("by_agent")]


def add_record_options(record: argparse.ArgumentParser) -> None:
    record.add_argument("--action", required=True, metavar="TEXT", help=word("help_action"))
    record.add_argument(
        "--progress", action="append", metavar="EVIDENCE", help=word("help_progress")
    )
    record.add_argument("--met", action="append", metavar="ID", help=word("help_met"))
    record.add_argument("--unmet", action="append", metavar="ID", help=word("help_unmet"))
    record.add_argument("--error", action="append", metavar="KEY", help=word("help_error"))
    record.add_argument("--tokens", metavar="N", help=word("help_tokens"))
    record.add_argument("--calls", metavar="N", help=word("help_calls"))
    record.add_argument("--cost", metavar="X", help=word("help_cost"))
    record.add_argument("--estimated", action="store_true", help=word("help_estimated"))
    record.add_argument("--artifact", action="append", metavar="PATH", help=word("help_artifact"))
    record.add_argument("--next", metavar="TEXT", help=word("help_next"))
    record.add_argument("--decision", action="append", metavar="TEXT", help=word("help_decision"))
    record.add_argument("--assumption", action="append", metavar="TEXT", help=word("help_assumed"))
    record.add_argument("--discard", action="append", metavar="TEXT", help=word("help_discard"))
    record.add_argument(
        "--cause", choices=list(settings().tables["cause"]), help=word("help_cause")
    )
    record.add_argument("--stall", choices=agent_keys("stall"), help=word("help_stall"))
    record.add_argument("--risk", action="append", metavar="TEXT", help=word("help_risk"))
    record.add_argument(
        "--needs-approval", action="append", metavar="TEXT", help=word("help_later")
    )
    record.add_argument("--running", action="append", metavar="TEXT", help=word("help_running"))
    record.add_argument("--close", action="append", metavar="TEXT", help=word("help_close"))


def add_hook_commands(hooks: argparse.ArgumentParser, common: argparse.ArgumentParser) -> None:
    actions = hooks.add_subparsers(dest="action", required=True)
    install = actions.add_parser(
        "install", allow_abbrev=False, parents=[common], help=word("help_install")
    )
    install.add_argument(
        "--host", required=True, choices=["claude", "codex"], help=word("help_host")
    )
    install.set_defaults(handler=hook_commands.install)
    remove = actions.add_parser(
        "remove", allow_abbrev=False, parents=[common], help=word("help_remove")
    )
    remove.add_argument("--host", choices=["claude", "codex"], help=word("help_host"))
    remove.set_defaults(handler=hook_commands.remove)
    event = actions.add_parser(
        "event", allow_abbrev=False, parents=[common], help=word("help_event")
    )
    event.set_defaults(handler=hook_commands.event)


def build_parser() -> argparse.ArgumentParser:
    # Suppressed, so that a command does not erase a --state given before it.
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--state", metavar="DIR", default=argparse.SUPPRESS, help=word("help_state")
    )
    parser = argparse.ArgumentParser(
        description=word("help_loop"),
        epilog=word("help_exit"),
        allow_abbrev=False,
        parents=[common],
    )
    subparsers = parser.add_subparsers(dest="command", required=True)

    def command(name: str) -> argparse.ArgumentParser:
        about = word(f"help_{name}")
        return subparsers.add_parser(
            name, allow_abbrev=False, parents=[common], help=about, description=about
        )

    init = command("init")
    init.add_argument("agreement", metavar="AGREEMENT.json", help=word("help_agreement"))
    init.set_defaults(handler=commands.init)

    record = command("record")
    add_record_options(record)
    record.set_defaults(handler=commands.record)

    gate = command("gate")
    gate.add_argument("--json", action="store_true", help=word("help_json"))
    gate.set_defaults(handler=commands.decide)

    check = command("check")
    check.add_argument("ids", nargs="*", metavar="ID", help=word("help_which_checks"))
    check.set_defaults(handler=commands.check)

    stop = command("stop")
    stop.add_argument(
        "--reason", required=True, choices=agent_keys("stop"), help=word("help_reason")
    )
    stop.add_argument("--detail", metavar="TEXT", help=word("help_detail"))
    stop.set_defaults(handler=commands.stop)

    checkpoint = command("checkpoint")
    checkpoint.add_argument("paths", nargs="+", metavar="PATH", help=word("help_paths"))
    checkpoint.add_argument("--good", metavar="EVIDENCE", help=word("help_good"))
    checkpoint.add_argument("--note", metavar="TEXT", help=word("help_note"))
    checkpoint.add_argument("--no-restore-test", action="store_true", help=word("help_no_test"))
    checkpoint.set_defaults(handler=commands.checkpoint)

    compare = command("compare")
    compare.add_argument("id", nargs="?", metavar="ID", help=word("help_which_checkpoint"))
    compare.set_defaults(handler=commands.compare)

    rollback = command("rollback")
    rollback.add_argument("id", nargs="?", metavar="ID", help=word("help_which_checkpoint"))
    rollback.add_argument("--approved-by", required=True, metavar="TEXT", help=word("help_who"))
    rollback.set_defaults(handler=commands.rollback)

    resume = command("resume")
    resume.add_argument("--approved-by", metavar="TEXT", help=word("help_who"))
    resume.add_argument("--json", action="store_true", help=word("help_json"))
    resume.set_defaults(handler=commands.resume)

    amend = command("amend")
    amend.add_argument(
        "--limit", required=True, action="append", metavar="NAME=VALUE", help=word("help_limit")
    )
    amend.add_argument("--approved-by", required=True, metavar="TEXT", help=word("help_who"))
    amend.set_defaults(handler=commands.amend)

    report = command("report")
    report.add_argument("--next", metavar="TEXT", help=word("help_next"))
    report.add_argument("--needs", metavar="TEXT", help=word("help_needs"))
    report.add_argument("--close", action="append", metavar="TEXT", help=word("help_close"))
    report.set_defaults(handler=commands.print_report)

    add_hook_commands(command("hooks"), common)

    drive = command("run")
    drive.add_argument("words", nargs="+", metavar="COMMAND", help=word("help_command"))
    drive.set_defaults(handler=driver.drive)
    return parser


def main() -> int:
    args = build_parser().parse_args()
    if getattr(args, "state", ""):
        return int(args.handler(Path(args.state).expanduser().resolve(), args))
    if args.handler is hook_commands.remove:
        return int(args.handler(None, args))
    raise InputError(word("state_missing"))


if __name__ == "__main__":
    run(main)
