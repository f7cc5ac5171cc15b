"""The test job: finds the skills and their examples, and runs each document's in one copy."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from skillsmith.core.errors import SourceError
from skillsmith.core.location import Location
from skillsmith.core.suggest import listed
from skillsmith.jobs.testing.examples import Example, read_examples
from skillsmith.jobs.testing.generated import GeneratedSkills, with_their_output
from skillsmith.jobs.testing.placeholders import with_skill_folder
from skillsmith.jobs.testing.results import ExampleReport, ExampleResult, Failure, Status
from skillsmith.jobs.testing.sandbox import Sandbox, offline_prefix, sandbox_for
from skillsmith.jobs.testing.shell import is_complete, run_commands
from skillsmith.jobs.testing.update import update_document, why_not_updated
from skillsmith.jobs.testing.verdicts import failures_of
from skillsmith.lint.policy import Choices, Policies
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.subjects.selection import in_test_folder, select_skills
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import SkillFolder, discover, no_skill_found
from skillsmith.workspace.files import Workspace

Observer = Callable[[ExampleResult, int, int], None]
"""Is told each result, with the number of examples that are done and the number of all."""


@dataclass(frozen=True)
class _Page:
    skill: SkillFolder
    document: Document
    examples: list[Example]


def run_examples(
    paths: Sequence[str], *, seconds: float, update: bool, observe: Observer
) -> ExampleReport:
    given = list(paths) or ["."]
    found = with_their_output(discover(given))
    workspace, named = Workspace(), list(map(os.path.realpath, given))
    selected, _ = select_skills(workspace, found.skills, named)
    policies = Policies(Choices())

    def is_wanted(folder: str) -> bool:
        return not policies.of(folder).excludes(folder, is_folder=True)

    skills = [skill for skill in selected if is_wanted(skill.root)]
    if not skills:
        raise no_skill_found(given, found if selected else replace(found, skills={}))
    pages = [page for skill in skills for page in _pages(skill)]
    total = sum(len(page.examples) for page in pages)
    sources = {s for s in found.sources if is_wanted(s) and not in_test_folder(workspace, s, named)}
    tested = {skill.root: skill for skill in skills}
    generated = GeneratedSkills(replace(found, skills=tested, sources=sources))
    results: list[ExampleResult] = []
    for page in pages:
        ran = (generated.traced(page.skill, result) for result in _run_page(page, seconds))
        for result in _updated(page, list(ran), generated) if update else ran:
            results.append(result)
            observe(result, len(results), total)
    is_offline = bool(results and offline_prefix())
    behind = generated.behind(is_wanted)
    return ExampleReport(tuple(results), tuple(tested), is_offline, behind, generated.problems)


def _pages(folder: SkillFolder) -> Iterator[_Page]:
    skill = Skill(folder)
    for name, info in sorted(skill.files.items(), key=lambda item: item[0] != skill.entry):
        is_alias = info.link and skill.contains(info.link)
        if is_alias or info.is_folder or not skill.owns(name):
            continue
        if not name.lower().endswith(MARKDOWN):
            continue
        if document := skill.document(name):
            examples = list(read_examples(document, is_complete))
        else:
            document = Document(skill.path(name), "")
            examples = [Example(1, "", (), f"{name} {skill.why_unreadable(name)}")]
        if examples:
            yield _Page(folder, document, examples)


def _run_page(page: _Page, seconds: float) -> Iterator[ExampleResult]:
    with sandbox_for(page.skill) as sandbox:
        for example in page.examples:
            place = Location(page.document.path, example.line)
            failures = tuple(_failures(page, example, sandbox, seconds))
            note = ""
            if failures and sandbox.left_out:
                note = f"not copied, as symlinks out of the skill: {listed(sandbox.left_out)}"
            status: Status = "failed" if failures else "passed"
            yield ExampleResult(page.skill.root, place, status, failures, note)


def _failures(page: _Page, example: Example, sandbox: Sandbox, seconds: float) -> Iterator[Failure]:
    path = page.document.path
    if example.fault:
        yield Failure("unreadable", example.fault, Location(path, example.line))
    texts = [command.text for command in example.commands]
    texts, variables = with_skill_folder(texts, Skill(page.skill), sandbox.skill.as_posix())
    runs = run_commands(texts, variables, sandbox, seconds)
    for command, run in zip(example.commands, runs, strict=True):
        yield from failures_of(path, command, run, sandbox, seconds)


def _updated(
    page: _Page, results: list[ExampleResult], generated: GeneratedSkills
) -> list[ExampleResult]:
    reasons = {
        index: why_not_updated(result, generated.holds(page.skill))
        for index, result in enumerate(results)
        if result.failures
    }
    ready = [index for index, reason in reasons.items() if not reason]
    try:
        changed = [(page.examples[index], results[index]) for index in ready]
        if changed and not update_document(page.document, changed):
            reasons |= dict.fromkeys(ready, "the document was edited while its examples ran")
    except SourceError as error:
        reasons |= dict.fromkeys(ready, error.problems[0].message)
    for index, reason in reasons.items():
        result = results[index]
        note = "; ".join(filter(None, (f"not updated: {reason}", result.note)))
        results[index] = replace(result, note=note) if reason else replace(result, status="updated")
    return results
