"""`skillsmith test`."""

import signal
import sys
from typing import TYPE_CHECKING

import click

from skillsmith.cli.terminal import complain, emit, has_colour, notice, progress
from skillsmith.core.errors import SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import listed

if TYPE_CHECKING:
    from skillsmith.jobs.testing.results import ExampleResult


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(readable=False))
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="How to print the results.",
)
@click.option("--update", is_flag=True, help="Rewrite expected output to what the commands print.")
@click.option(
    "--timeout",
    "seconds",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    default=30,
    show_default=True,
    help="End a command after this time.",
)
def test(paths: tuple[str, ...], style: str, update: bool, seconds: float) -> int:
    """Run the examples that the skills at or under each PATH mark as tests.

    This runs the commands of each `console test` block, in a temporary copy of the skill. That is
    no protection from a hostile skill: test only skills that you trust.
    """
    from skillsmith.jobs.testing.run import run_examples
    from skillsmith.report import examples as render

    # A cancelled job must end the commands and remove the copy, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with progress("Running examples") as advance:

        def observe(result: "ExampleResult", done: int, total: int) -> None:
            if style == "text":
                emit(render.render_result(result, colour=has_colour(sys.stdout)))
            elif style == "github":
                emit(render.render_github(result))
            # On a terminal, the lines of text already show how far the run is.
            if advance and not (style == "text" and sys.stdout.isatty()):
                advance(done, total)

        report = run_examples(paths, seconds=seconds, update=update, observe=observe)
    emit(render.render_json(report) if style == "json" else render.render_closing(report))
    for folder in report.behind:
        complain(render.behind_message(folder))
    if report.problems:
        complain("the output may be behind its source; mend the source, and run `skillsmith build`")
        raise SourceError(report.problems)
    if not report.results and not report.behind:
        where = listed(map(display_path, report.skills))
        raise SkillsmithError(f"no example found in {where}; mark one with ```console test")
    if report.results and not report.is_offline:
        notice("this system cannot cut commands off from the network, so they could reach it")
    return 1 if report.count("failed") or report.behind else 0
