"""Writes a page between its markers in a user's file."""

from skillsmith.build.compare import Difference, diff
from skillsmith.build.render import File
from skillsmith.core.errors import Refusal
from skillsmith.core.location import Location, display_path
from skillsmith.workspace.markers import MarkedFile, write_update


def write_page(update: MarkedFile, *, force: bool) -> list[str]:
    """Returns notices. A hand edit is shown, whether it is refused or discarded."""
    if update.data is None or all(block.state != "edited" for block in update.blocks):
        write_update(update)
        return []
    wanted = File(update.data, Location(str(update.path)))
    # CLAUDE.md is often a symlink to AGENTS.md.
    shown = diff(Difference("edited", update.path.resolve(), wanted))
    try:
        write_update(update, force=force)
    except Refusal as error:
        faults, _, advice = str(error).rpartition("\n")
        raise Refusal(f"{faults}:\n{shown}\n{advice}") from None
    return [f"discarded the edit of {display_path(update.path)}:\n{shown}"]
