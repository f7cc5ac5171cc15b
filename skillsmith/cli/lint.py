"""`skillsmith lint`."""

import re
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skillsmith.cli.explain import complete_rule
from skillsmith.cli.terminal import complain, emit, has_colour, notice, progress, show
from skillsmith.core.location import display_path
from skillsmith.core.printable import one_line
from skillsmith.core.suggest import counted
from skillsmith.hosts import host_names

if TYPE_CHECKING:
    from skillsmith.lint.run import Report

_FILE = click.Path(dir_okay=False, path_type=Path)
_MOST_FIX_PASSES = 5
_PASSED_ON = (
    "config",
    "against",
    "command",
    "baseline",
    "allow_empty",
    "jobs",
    "standard",
    "since",
)
_rules_option = partial(
    click.option, metavar="RULE,...", multiple=True, shell_complete=complete_rule
)


def _complete_host(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    return [name for name in host_names() if name.startswith(start)]


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(readable=False))
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "sarif", "github"]),
    default="text",
    help="How to print the findings.",
)
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option(
    "-v", "--verbose", is_flag=True, help="Add advice (info), and why each claim was skipped."
)
@click.option("--standard", is_flag=True, help="Require each skill to work alone, on every host.")
@click.option("--why", metavar="FILE:LINE", help="Explain what lint makes of the claims on a line.")
@click.option("--summary", is_flag=True, help="Print a count for each rule, not the findings.")
@click.option(
    "--host",
    "hosts",
    metavar="NAME",
    multiple=True,
    shell_complete=_complete_host,
    help="Turn this host's own strictness into warnings.",
)
@_rules_option("--select", help="Run only these rules or families.")
@_rules_option("--ignore", help="Leave out these rules or families.")
@click.option("--config", type=_FILE, help="Take the settings from this file.")
@click.option(
    "--against",
    type=_FILE,
    help="Check the documents at PATH against a program: its source, its saved --help text, or an "
    "MCP tools/list reply.",
)
@click.option("--command", metavar="NAME", help="The name by which the documents run that program.")
@click.option(
    "--since",
    metavar="REF",
    help="Report only what this git commit did not have, and what the change left behind.",
)
@click.option("--baseline", type=_FILE, help="Report only the findings that are not in this file.")
@click.option("--write-baseline", is_flag=True, help="Record today's findings in the baseline.")
@click.option("--fix", is_flag=True, help="Make the repairs that are certain.")
@click.option("--diff", is_flag=True, help="Show those repairs and change nothing; exit 1 if any.")
@click.option("--allow-empty", is_flag=True, help="Pass when no PATH belongs to a skill.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.option(
    "-j", "--jobs", type=click.IntRange(1), help="Processes to use; by default all cores."
)
def lint(paths: tuple[str, ...], **options: Any) -> int:
    """Check the skills and sources at or under each PATH, by default the current folder."""
    from skillsmith.lint import run

    _check_usage(options)
    if options["why"] is not None:
        return _why(options)
    options["verbose"] |= options["style"] == "text" and _selects_only_info(options["select"])
    with progress("Checking skills") as advance:
        check = partial(
            run.lint,
            paths,
            **{name: options[name] for name in _PASSED_ON},
            select=_names(options["select"]),
            ignore=_names(options["ignore"]),
            hosts=_names(options["hosts"]),
            use_baseline=not options["write_baseline"],
            cache=not options["no_cache"],
            progress=advance,
            advice=options["verbose"] or options["style"] in ("json", "sarif"),
        )
        report = check()
        if options["fix"] and not options["diff"]:
            report = _fix(report, check)
    if options["diff"]:
        return _preview(report)
    if options["write_baseline"]:
        return _record(report)
    if report.dead_entries:
        found = "1 entry" if report.dead_entries == 1 else f"{report.dead_entries:,} entries"
        notice(f"the baseline has {found} for faults that are gone; --write-baseline drops them")
    emit(_render(report, options["style"], options["verbose"], options["summary"]))
    return report.exit_code(options["strict"])


def _check_usage(options: dict[str, Any]) -> None:
    is_data = options["style"] in ("json", "sarif")
    if options["command"] and not options["against"]:
        raise click.UsageError("--command goes with --against")
    if options["diff"] and options["write_baseline"]:
        raise click.UsageError("--diff changes nothing, so it cannot go with --write-baseline")
    if options["since"] is not None and options["write_baseline"]:
        raise click.UsageError("--since hides findings, so it cannot go with --write-baseline")
    if options["why"] and (options["fix"] or options["diff"] or options["write_baseline"]):
        raise click.UsageError("--why only explains; leave out --fix, --diff and --write-baseline")
    for option in ("summary", "diff", "write_baseline", "why"):
        if options[option] and is_data:
            raise click.UsageError(f"--{option.replace('_', '-')} prints no {options['style']}")


def _names(values: tuple[str, ...]) -> list[str]:
    return [name for value in values for name in value.replace(",", " ").split()]


def _selects_only_info(values: tuple[str, ...]) -> bool:
    """Such a run would otherwise print nothing, whatever it finds."""
    from skillsmith.lint.registry import families, load_rule

    names = _names(values)
    return bool(names) and all(n in families() and load_rule(n).severity == "info" for n in names)


def _why(options: dict[str, Any]) -> int:
    from skillsmith.lint.policy import Choices
    from skillsmith.lint.why import verdicts_on
    from skillsmith.report.why import render_why

    # A column may follow, as in the place that a finding prints.
    if not (place := re.fullmatch(r"(.+?):([1-9][0-9]{0,8})(?::[0-9]+)?", options["why"])):
        raise click.UsageError("--why takes FILE:LINE, such as skills/tidy/SKILL.md:12")
    choices = Choices(standard=options["standard"], config=options["config"])
    found = verdicts_on(place[1], int(place[2]), choices, options["against"], options["command"])
    emit(render_why(found))
    return 0


def _fix(report: "Report", check: Callable[[], "Report"]) -> "Report":
    """One repair can bring another to light, so go on until none is left."""
    from skillsmith.lint import fixes

    made: Counter[str] = Counter()
    failed: set[str] = set()
    for _ in range(_MOST_FIX_PASSES):
        before = made.total()
        for repair in fixes.plan_repairs(report.findings):
            try:
                if repair.path not in failed and fixes.apply(repair):
                    made[repair.path] += repair.fixes
            except OSError as error:
                failed.add(repair.path)
                complain(f"cannot fix {one_line(display_path(repair.path))}: {error.strerror}")
        if made.total() == before:
            break
        report = check()
    for path, count in made.items():
        notice(f"fixed {one_line(display_path(path))} ({counted(count, 'repair')})")
    return report


def _preview(report: "Report") -> int:
    from skillsmith.lint.fixes import plan_repairs
    from skillsmith.report.diff import render_diff

    repairs = plan_repairs(report.findings)
    for repair in repairs:
        emit(render_diff(repair, exact=not sys.stdout.isatty()))
    notice(f"--fix would change {counted(len(repairs), 'file')}")
    return int(bool(repairs))


def _record(report: "Report") -> int:
    from skillsmith.lint.baseline import write_baselines

    if not report.coverage.baselines:
        raise click.UsageError(
            "--write-baseline needs --baseline FILE, or baseline in the settings"
        )
    for path, count in write_baselines(report.findings, report.coverage).items():
        show(f"Recorded {counted(count, 'finding')} in {display_path(path)}.")
    places = (finding.location.path for finding in report.findings if finding.severity != "info")
    if left := sum(report.coverage.baseline_of(path) is None for path in places):
        notice(f"left out {counted(left, 'finding')} under settings that name no baseline")
    return 0


def _render(report: "Report", style: str, verbose: bool, summary: bool) -> str:
    from skillsmith.report import machine

    if style == "json":
        return machine.render_json(report, verbose=verbose)
    if style == "sarif":
        return machine.render_sarif(report)
    from skillsmith.report import text

    if style == "github":
        annotations = machine.render_github(report, verbose=verbose)
        return annotations + (text.render_summary(report, verbose=verbose) if summary else "")
    if summary:
        return text.render_summary(report, verbose=verbose)
    return text.render_text(report, verbose=verbose, colour=has_colour(sys.stdout))
