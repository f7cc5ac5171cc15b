"""The verdict on each command whose script cannot import one of the skill's own files."""

from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import command_evidence, passage_of
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.path_evidence import in_sample
from skillsmith.structure.commands import Invocation, invocations
from skillsmith.structure.import_paths import FailingImport, failing_import
from skillsmith.subjects.folder import Folder, once_per_folder

_SETS_THE_PATH = pattern(r"PYTHONPATH|NODE_OPTIONS|install (?:-e|--editable|\.)")


@once_per_folder
def import_verdicts(folder: Folder) -> list[tuple[Verdict, FailingImport]]:
    found = []
    for run in invocations(folder):
        program = run.line.program
        is_run = run.script in folder.scripts and (program.runner or run.line.has_flags)
        if is_run and (failing := failing_import(folder, run)):
            claim = Claim("command", run.line.at(program.word), program.word.text)
            found.append((decide(claim, "failing-import", _evidence(folder, run)), failing))
    return found


def _evidence(folder: Folder, run: Invocation) -> Iterator[Evidence | None]:
    line = run.line
    yield when(not run.sure, "excuse", "it may run another script of that name")
    yield in_sample(folder, passage_of(line))
    is_set = any(_SETS_THE_PATH.search(document.text) for document in folder.documents)
    yield when(is_set, "excuse", "a document changes where imports are looked for")
    before = line.block.text[: line.offset + line.program.word.start].rpartition("\n")[2]
    has_loader = line.program.runner.startswith("node") and " -" in before
    yield when(has_loader, "excuse", "an option of node may change how imports are found")
    is_bare = line.block.kind != "code" and not line.program.runner
    yield when(is_bare, "excuse", "it does not say how the script is started")
    yield from command_evidence(line)
