"""The scripts that documents start without naming an interpreter."""

from skillsmith.core.location import Location
from skillsmith.drift.command_evidence import POSIX_SHELLS, is_in_a_diagram, passage_of
from skillsmith.structure.commands import invocations
from skillsmith.subjects.folder import JAVASCRIPT, once_per_folder
from skillsmith.subjects.skill import Skill


@once_per_folder
def direct_runs(skill: Skill) -> dict[str, Location]:
    """Each with its first such command. A bare path in prose or in a listing is only a mention."""
    found: dict[str, Location] = {}
    for line, script, sure in invocations(skill):
        program, block = line.program, line.block
        written = program.word.text
        if program.runner or not sure or script.endswith(".ps1") or "/" not in written:
            continue
        if script not in skill.scripts:
            continue
        if block.kind == "code":
            looks_like_a_command = line.has_flags or written.startswith("./")
            looks_like_a_command = looks_like_a_command and not is_in_a_diagram(line)
            runs = block.info in POSIX_SHELLS if block.info else looks_like_a_command
        else:
            has_arguments, is_told = bool(program.arguments), bool(passage_of(line).says("run"))
            if written.startswith("./"):
                runs = has_arguments or is_told
            else:
                # "Run `scripts/x.py FILE`" leaves the interpreter to the reader.
                runs = has_arguments and is_told and not script.endswith((".py", *JAVASCRIPT))
        if runs:
            found.setdefault(script, line.at(program.word))
    return found
