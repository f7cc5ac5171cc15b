"""`skillsmith capture`."""

import click

from skillsmith.cli.terminal import emit, notice, progress
from skillsmith.core.suggest import counted

_MOST_NAMED = 50


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--mcp", is_flag=True, help="COMMAND starts a stdio MCP server; list its tools.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="The time limit for each help screen, or each answer of a server.",
)
@click.option(
    "--depth",
    type=click.IntRange(0, 50),
    default=6,
    show_default=True,
    metavar="N",
    help="How many levels of subcommands to read.",
)
def capture(command: tuple[str, ...], mcp: bool, timeout: float, depth: int) -> int:
    """Run a program's help, and print a file for lint --against.

    This runs COMMAND with your environment: with --help, and then with each subcommand that it
    lists and --help. Capture only programs that you trust.

    \b
    skillsmith capture -- gh > gh.json
    skillsmith capture --mcp -- node server.js > tools.json
    """
    from skillsmith.jobs.capturing.program import capture_program
    from skillsmith.jobs.capturing.server import capture_server

    if mcp:
        result = capture_server(command, timeout)
        summary = f"ran {command[0]} as an MCP server, and listed {counted(result.found, 'tool')}"
    else:
        with progress("Help screens") as advance:
            result = capture_program(command, timeout, depth, advance)
        summary = f"ran {command[0]}, and read {counted(result.found, 'help screen')}"
    emit(result.text)
    for message in result.unread[:_MOST_NAMED]:
        notice(message)
    if len(result.unread) > _MOST_NAMED:
        notice('the file names the other unread screens, each with a "gap"')
    unread = f"; {len(result.unread):,} could not be read, so their flags are not checked"
    notice(summary + unread * bool(result.unread))
    return 0
