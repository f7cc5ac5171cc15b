#!/usr/bin/env python3
"""Class the findings of independent reviews by their evidence, never by vote.

RECORDS is a JSON file; templates/records.md explains every key. The least it needs:

  {"findings": [{
    "id": "F1", "claim": "Retries never stop.", "stance": "asserts", "held_by": ["round0-1"],
    "source": [{"document": "client.py", "quote": "while True:"}],
    "location": "client.py:14", "reproduction": "grep -n 'while True' client.py",
    "counterevidence": {"checked": true, "would_overturn": "A break.", "citations": []},
    "independence": "rederived"}]}

Documents resolve from the folder of RECORDS, and arguments from the current directory.
Exit codes: 0 done, 1 a breach or a refusal, 2 bad usage or input.
"""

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
import markup  # noqa: E402
import records  # noqa: E402
import report  # noqa: E402
import storage  # noqa: E402
from citations import Library  # noqa: E402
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
        console.say(f"  {verdict.reason_text}")
        for sign, lookups in (("+", verdict.support), ("-", verdict.opposition)):
            for lookup in lookups:
                cited = lookup.citation
                quoted = console.word("quoted", document=cited.document, quote=cited.quote)
                console.say(f"  {sign} {markup.line(aside(quoted, lookup.text))}")
    return 0


def run_exchange(args: argparse.Namespace) -> int:
    loaded = records.load(args.records)
    log = exchange.begin(loaded, classifier.classify(loaded.positions, Library(args.records)))
    console.say_json(log.payload)
    console.warn(labelled(console.word("cap"), markup.line(str(log.cap))))
    return 0


def run_report(args: argparse.Namespace) -> int:
    gathered = dossier.gather(args.records, args.report)
    report.write(gathered, args.force)
    console.say(console.word("written", report=args.report, flat=gathered.flat_path))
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
    parser = argparse.ArgumentParser(
        description=__doc__,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("records", metavar="RECORDS", type=Path, help="the records, as JSON")

    classify = commands.add_parser(
        "classify",
        allow_abbrev=False,
        parents=[common],
        help="look up each quotation and class each finding",
        description="Drop the citations that are rejected or not found, and class each finding "
        "as insufficient, disputed, supported or unsupported. An incomplete record is a "
        "candidate, with the class null in place of supported. + marks support and - opposition.",
    )
    classify.add_argument("--json", action="store_true", help="print the result as JSON")
    classify.set_defaults(run=run_classify)

    send = commands.add_parser(
        "exchange",
        allow_abbrev=False,
        parents=[common],
        help="print the one permitted payload",
        description="Print the citations, locations and reproductions of the disputed findings, "
        "and keep them with the present classes in RECORDS.exchange.json. Exits 1 on a second "
        "run, when nothing is disputed, and when the cap is 0.",
    )
    send.set_defaults(run=run_exchange)

    write = commands.add_parser(
        "report",
        allow_abbrev=False,
        parents=[common],
        help="append the audit report and write the flat records",
        description="Put the audit report after the segments of REPORT, in place of an earlier "
        "one, and write the flat records to REPORT.findings.json.",
    )
    write.add_argument("report", metavar="REPORT", type=Path, help="made by segments.py pack")
    write.add_argument(
        "--force", action="store_true", help="replace an audit report that was edited by hand"
    )
    write.set_defaults(run=run_report)

    check = commands.add_parser(
        "audit",
        allow_abbrev=False,
        parents=[common],
        help="run the final verification",
        description="Check the segments, the records, the exchange, both outputs and the target. "
        "Each check is passed, skipped, unverified or breach. Exits 1 on any breach.",
    )
    check.add_argument("report", metavar="REPORT", type=Path, help="the finished report")
    check.add_argument(
        "files",
        metavar="FILE",
        type=Path,
        nargs="*",
        default=[],
        help="every review in packing order; with none, only digests are checked",
    )
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.set_defaults(run=run_audit)
    return parser


def main() -> int:
    args = make_parser().parse_args()
    try:
        return int(args.run(args))
    except storage.Refusal as refusal:
        console.warn(console.word("refused", reason=refusal))
        return 1


if __name__ == "__main__":
    console.run(main)
