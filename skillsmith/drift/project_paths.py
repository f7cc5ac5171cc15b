"""The verdict on each path into the repository that a project's own documents name."""

import os
import posixpath
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.mentions import Mention
from skillsmith.drift.passage import Passage
from skillsmith.drift.path_evidence import in_sample
from skillsmith.drift.script_paths import script_path_verdicts
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.commands import SHELL_LANGUAGES, command_lines
from skillsmith.structure.instructions import instructions
from skillsmith.structure.paths import ANYBODYS_NAMES, Target, is_placeholder
from skillsmith.structure.project_files import project_files, starting_folders
from skillsmith.subjects.file_roles import is_sample
from skillsmith.subjects.folder import SCRIPTS, Folder, once_per_folder
from skillsmith.subjects.skill import Skill

# A file with a suffix, or a folder with a final slash. A line number or a symbol may follow.
_PATH = pattern(r"(?:[\w.@-]+/)+(?:[\w.@-]*\w\.[A-Za-z]\w{0,9})?(?=$|#|:\w|::)")
_PUBLISHED = pattern(r"\n *(?:license|author|version|origin|source|homepage):")
_PLUGIN = ".claude-plugin"
_DATA = (".json", ".jsonl", ".yaml", ".yml", ".toml", ".csv", ".txt", ".log", ".db")
_LONGEST = 300
_FEW_MISSING = 3


def project_path_verdicts(folder: Folder) -> Iterator[tuple[Mention, Verdict]]:
    for document in instructions(folder) if folder.shipping.kind == "project" else ():
        claims = list(_claims(folder, document)) if "/" in document.text else []
        states = {mention.written: mention.target.state for mention, _ in claims}
        missing = {written for written, state in states.items() if state == "missing"}
        is_mostly_missing = len(missing) >= max(_FEW_MISSING, len(states) / 2)
        made = _made_or_optional([mention for mention, _ in claims if mention.written in missing])
        for mention, is_run in claims:
            claim = Claim("path", mention.location, mention.written)
            if mention.target.state == "found":
                yield mention, Verdict(claim)
            elif passage := mention.passage():
                others = [
                    when(mention.written in made, "contrary", "a passage writes it or may lack it"),
                    when(
                        is_mostly_missing, "contrary", "most of the document's paths do not exist"
                    ),
                ]
                evidence = _evidence(folder, mention, passage, is_run, others)
                rule = "missing-file" if mention.target.state == "missing" else "wrong-case"
                yield mention, decide(claim, rule, evidence)


def _claims(folder: Folder, document: Document) -> Iterator[tuple[Mention, bool]]:
    """Code spans that hold only a path, and scripts that commands run. True marks the latter."""
    found = {}
    for span in document.spans:
        is_label = (
            span.block.text[max(span.start - _LONGEST, 0) : span.start].rstrip("`").endswith("[")
        )
        if not is_label and (path := _PATH.match(span.text[:_LONGEST])):
            found[document.locate(span.block, span.start, len(path[0]))] = path[0], False
    for block in document.blocks:
        is_shell = block.info in SHELL_LANGUAGES if block.kind == "code" else "`" in block.text
        may_run = is_shell and any(suffix in block.text for suffix in SCRIPTS)
        for line in command_lines(folder, document, block) if may_run else ():
            word = line.program.word
            is_run = line.program.runner or line.program.arguments or word.text.startswith("./")
            is_script = word.text.endswith(SCRIPTS) and _PATH.fullmatch(word.text[:_LONGEST])
            if is_run and is_script and not line.folder:
                found[line.at(word, 0, len(word.text))] = word.text, True
    for at, (written, is_run) in sorted(found.items()):
        if not written.startswith("../") and (target := _target(folder, document, written, is_run)):
            yield Mention(document, document.offset_of(at), written, target, at), is_run


def _target(folder: Folder, document: Document, written: str, is_run: bool) -> Target | None:
    """None unless the path starts in a folder that the repository has."""
    bases, name = starting_folders(folder, document), written.removeprefix("./")
    found = [one for base in bases if (one := folder.workspace.find(base, name))]
    if best := min(found, key=lambda one: not one.exact, default=None):
        return Target("found" if best.exact else "wrong-case", folder.relative(best.path))
    first, slash, _ = name.partition("/")
    # A path into the skill or its siblings is weighed as in any other skill.
    ours = (base for base in bases if base in folder.shipping.roots or not folder.entry)
    ours = (base for base in ours if first in folder.workspace.subfolders(base))
    if slash and (base := next(ours, None)):
        return Target("missing", folder.relative(os.path.join(base, name)))
    if is_run and not folder.entry:
        return Target("missing", folder.relative(os.path.join(bases[-1], name)))
    return None


def _made_or_optional(missing: list[Mention]) -> set[str]:
    passages = ((mention.written, mention.passage()) for mention in missing)
    return {
        written
        for written, passage in passages
        if passage and (passage.says("output") or passage.says("optional"))
    }


def _evidence(
    folder: Folder, mention: Mention, passage: Passage, is_run: bool, others: list[Evidence | None]
) -> Iterator[Evidence | None]:
    path, is_folder = folder.path(mention.target.name), mention.written.endswith("/")
    yield for_other_projects(folder)
    misplaced = script_path_verdicts(folder) if is_run and isinstance(folder, Skill) else []
    is_ours = any(one.verdict.claim.location[:2] == mention.location[:2] for one in misplaced)
    yield when(is_ours, "excuse", "it means a bundled script, which wrong-script-path judges")
    yield when(is_placeholder(mention.written), "excuse", "it is a pattern or a placeholder")
    yield in_sample(folder, passage) or wording.marked_wrong(passage)
    is_ignored = folder.workspace.is_git_ignored(path, is_folder)
    yield when(is_ignored, "excuse", "git ignores it, so a tool makes it")
    meanings = ("example", "output", "optional", "past", "absent")
    contrary = [*filter(None, others), *wording.contrary(passage, *meanings)]
    contrary += wording.contrary(passage, "foreign") if folder.entry else ()
    if contrary:
        yield from contrary
        return
    yield _in_another_package(folder, mention)
    yield when(is_run, "strong", "a command runs it")
    if mention.target.state == "wrong-case":
        yield Evidence("layout", f"it leads to {mention.target.name}")
    elif moved := moved_to(folder, mention.target.name):
        yield Evidence("layout", f"the repository has {moved}")
    else:
        yield when(_fits_the_layout(folder, path), "layout", "the repository has files like it")
    yield None if is_run else wording.no_vocabulary(passage)


@once_per_folder
def for_other_projects(folder: Folder) -> Evidence | None:
    """Signs that a skill is only kept here, and describes the work in whatever project uses it."""
    if not folder.entry:
        return None
    root, workspace = folder.shipping.roots[0], folder.workspace
    if folder.router and _PUBLISHED.search(folder.router.text, 0, folder.router.body_start):
        return Evidence("excuse", "the skill has a licence, an author or a version of its own")
    published = (os.path.join(root, "skills", folder.folder_name), os.path.join(root, _PLUGIN))
    is_published = any(map(workspace.exists, published))
    return when(is_published, "excuse", "the repository publishes its skills")


def _fits_the_layout(folder: Folder, path: str) -> bool:
    """Tools keep their state in hidden folders and data files, which a clone need not have."""
    name = _in_repository(folder, path)
    suffix = os.path.splitext(name)[1]
    if not folder.entry:
        return True
    beside = folder.workspace.names(os.path.dirname(path)) or ()
    is_kept = suffix and suffix not in _DATA and not name.startswith(".")
    return bool(is_kept) and any(one.endswith(suffix) for one in beside)


def _in_another_package(folder: Folder, mention: Mention) -> Evidence | None:
    if (files := project_files(folder)) is None:
        return Evidence("excuse", "the repository is too large to search")
    name = posixpath.normpath(mention.written)
    ending = os.sep + os.path.normpath(name)
    twin = next((at for at in files.get(posixpath.basename(name), ()) if at.endswith(ending)), None)
    return when(twin, "excuse", f"it may mean {_in_repository(folder, twin)}" if twin else "")


def moved_to(folder: Folder, missing: str) -> str | None:
    """The one file of the repository with the same name, or one beside it with another suffix."""
    parent, name = os.path.split(folder.path(missing))
    stem, suffix = os.path.splitext(name)
    if not suffix or suffix in _DATA or name.lower() in ANYBODYS_NAMES:
        return None
    beside = folder.workspace.names(parent) or ()
    same = [os.path.join(parent, one) for one in beside if os.path.splitext(one)[0] == stem]
    same = same or (project_files(folder) or {}).get(name, [])
    found = _in_repository(folder, same[0]) if len(same) == 1 else ""
    is_hidden = found.startswith(".") != _in_repository(folder, parent).startswith(".")
    return found if found and not is_hidden and not is_sample(found) else None


def _in_repository(folder: Folder, path: str) -> str:
    return os.path.relpath(path, folder.shipping.boundary).replace(os.sep, "/")
