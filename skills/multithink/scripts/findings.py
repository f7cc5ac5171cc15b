#!/usr/bin/env python3
"""Classify the findings of independent reviews by their evidence, never by vote."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

# Set before the sibling imports, so that no cache is written into the installed skill.
sys.dont_write_bytecode = True

import audit  # noqa: E402
import classifier  # noqa: E402
import console  # noqa: E402
import dossier  # noqa: E402
import exchange  # noqa: E402
import intake  # noqa: E402
import markup  # noqa: E402
import records  # noqa: E402
import report  # noqa: E402
import storage  # noqa: E402
from console import word  # noqa: E402
from documents import Library  # noqa: E402
from punctuation import aside, labelled, series  # noqa: E402


def run_classify(args: argparse.Namespace) -> int:
    verdicts = classifier.classify(records.load(args.records).positions, Library(args.records))
    if args.json:
        findings = [verdict.as_json() for verdict in verdicts]
        console.say_json({"version": storage.VERSION, "findings": findings})
        return 0
    for verdict in verdicts:
        state = series([verdict.class_ or "null", *report.standing_of(verdict)])
        console.say(markup.line(labelled(verdict.id, state)))
        console.say(f"  {markup.line(verdict.reason_text)}")
        for sign, lookups in (("+", verdict.support), ("-", verdict.opposition)):
            for lookup in lookups:
                cited = lookup.citation
                quoted = word("quoted", document=cited.document, quote=cited.quote)
                console.say(f"  {sign} {markup.line(aside(quoted, lookup.text))}")
    return 0


def run_exchange(args: argparse.Namespace) -> int:
    loaded = records.load(args.records)
    log = exchange.begin(loaded, classifier.classify(loaded.positions, Library(args.records)))
    console.say_json(log.payload)
    console.warn(labelled(word("cap"), markup.line(str(log.cap))))
    if intake.agreed_cap(loaded) is None:
        console.warn(word("ask_for_cap"))
    return 0


def run_report(args: argparse.Namespace) -> int:
    gathered = dossier.gather(args.records, args.report)
    report.write(gathered, args.force)
    outputs = (args.report, gathered.flat_path, gathered.summary_path)
    console.say(labelled(word("written"), series(map(str, outputs))))
    if not gathered.answer:
        console.say(word("add_answer"))
    return 0


def run_audit(args: argparse.Namespace) -> int:
    results = audit.run(dossier.gather(args.records, args.report), args.files)
    if args.json:
        checks = [
            {"check": check, "status": result.status, "details": result.details}
            for check, result in results.items()
        ]
        console.say_json({"version": storage.VERSION, "checks": checks})
    else:
        for check, result in results.items():
            console.say(labelled(check, result.status))
            for detail in result.details:
                console.say(f"  {markup.line(detail)}")
    return 1 if any(result.fails for result in results.values()) else 0


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=word("help_findings"), allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("records", metavar="RECORDS", type=Path, help=word("help_records"))

    classify = commands.add_parser(
        "classify",
        allow_abbrev=False,
        parents=[common],
        help=word("help_classify"),
        description=word("about_classify"),
    )
    classify.add_argument("--json", action="store_true", help=word("help_json"))
    classify.set_defaults(run=run_classify)

    send = commands.add_parser(
        "exchange",
        allow_abbrev=False,
        parents=[common],
        help=word("help_exchange"),
        description=word("about_exchange"),
    )
    send.set_defaults(run=run_exchange)

    write = commands.add_parser(
        "report",
        allow_abbrev=False,
        parents=[common],
        help=word("help_report"),
        description=word("about_report"),
    )
    write.add_argument("report", metavar="REPORT", type=Path, help=word("help_packed"))
    write.add_argument("--force", action="store_true", help=word("help_force"))
    write.set_defaults(run=run_report)

    check = commands.add_parser(
        "audit",
        allow_abbrev=False,
        parents=[common],
        help=word("help_audit"),
        description=word("about_audit"),
    )
    check.add_argument("report", metavar="REPORT", type=Path, help=word("help_packed"))
    check.add_argument(
        "files", metavar="FILE", type=Path, nargs="*", default=[], help=word("help_originals")
    )
    check.add_argument("--json", action="store_true", help=word("help_json"))
    check.set_defaults(run=run_audit)

    return parser


def main() -> int:
    args = make_parser().parse_args()
    try:
        return int(args.run(args))
    except storage.Refusal as refusal:
        console.warn(word("refused", reason=refusal))
        return 1


if __name__ == "__main__":
    console.run(main)
