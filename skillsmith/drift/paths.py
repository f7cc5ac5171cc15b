"""The verdict on each link and each path that a folder's documents name."""

import os
import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift.decision import TABLE, Claim, Evidence, Verdict, decide, when
from skillsmith.drift.link_evidence import link_evidence
from skillsmith.drift.links import LocalLink, local_links
from skillsmith.drift.mentions import Mention, mentions
from skillsmith.drift.path_evidence import in_sample, leads_into_a_skill, path_evidence
from skillsmith.drift.path_owners import teaches_skills
from skillsmith.structure.paths import found_above, skill_holding
from skillsmith.subjects.file_roles import is_for_people, is_legal_notice, is_record
from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.subjects.plugin import plugins_declared_in

_STEP_OUT = pattern(r"[(`]\.\./([\w.-]+)/")

Reference = LocalLink | Mention


@once_per_folder
def path_verdicts(folder: Folder) -> list[tuple[Reference, Verdict]]:
    found: list[tuple[Reference, Verdict]] = [
        *((local, _link_verdict(folder, local)) for local in local_links(folder) if local.written),
        *((mention, _mention_verdict(folder, mention)) for mention in mentions(folder)),
    ]
    if folder.shipping.kind == "project":
        found = _with_project_paths(folder, found)
    noted: set[str] = set()
    return [(path, _as_dependency(folder, path, verdict, noted)) for path, verdict in found]


def _with_project_paths(
    folder: Folder, found: list[tuple[Reference, Verdict]]
) -> list[tuple[Reference, Verdict]]:
    """A path that nothing ties to the skill's own folder may still be one of the repository."""
    from skillsmith.drift.project_paths import project_path_verdicts

    by_place = {pair[0].location[:3]: pair for pair in found}
    for mention, verdict in project_path_verdicts(folder):
        earlier = by_place.get(mention.location[:3])
        if earlier is None or earlier[1].row is TABLE[-1]:
            by_place[mention.location[:3]] = mention, verdict
    return list(by_place.values())


def _as_dependency(folder: Folder, path: Reference, verdict: Verdict, noted: set[str]) -> Verdict:
    """A working path into another skill is a dependency, which is noted once."""
    is_there = verdict.rule == "outside-path" and path.target.state == "found"
    if not is_there or folder.standard or verdict.level != "warning":
        return verdict
    if not (sibling := skill_holding(folder, folder.path(path.target.name))):
        is_custom = folder.root == folder.top and _siblings_link_out(folder)
        custom = when(is_custom, "contrary", "the skills beside it rely on the repository too")
        return decide(verdict.claim, verdict.rule, [*verdict.evidence, custom])
    works = Evidence("contrary", f"it works wherever the skill {sibling} is installed too")
    if sibling in noted:
        return Verdict(verdict.claim, verdict.rule, (works,))
    noted.add(sibling)
    return decide(verdict.claim, verdict.rule, [*verdict.evidence, works])


@once_per_folder
def _siblings_link_out(folder: Folder) -> bool:
    """Where several skills share files, the repository is meant to be installed whole."""
    around, workspace = os.path.dirname(folder.root), folder.workspace
    others = [name for name in workspace.names(around) or () if name != folder.folder_name]
    routers = (workspace.text(os.path.join(around, name, "SKILL.md")) for name in others[:50])
    steps = (step for text in routers for step in _STEP_OUT.findall(text))
    return any(not workspace.exists(os.path.join(around, step, "SKILL.md")) for step in steps)


def doubted(folder: Folder, rule: str) -> Iterator[tuple[Reference, Verdict]]:
    return (pair for pair in path_verdicts(folder) if pair[1].rule == rule)


def _link_verdict(folder: Folder, local: LocalLink) -> Verdict:
    claim, target = Claim("link", local.location, local.written), local.target
    if target.state == "unknown":
        return decide(claim, "broken-link", [_unknown(local)])
    if target.state == "missing":
        # An agent works in the repository's root, so a project skill's link may start there.
        if folder.shipping.kind == "project" and (above := found_above(folder, local.written)):
            return _found_at(folder, claim, "broken-link", above)
        return decide(claim, "broken-link", link_evidence(folder, local))
    evidence: list[Evidence | None] = [Evidence("strong", "it is a link")]
    if target.state == "wrong-case":
        # In a guide to writing skills, a fence that closes early lets a sample's links out.
        proof = when(not teaches_skills(folder), "proof", f"the file is {target.name}")
        return decide(claim, "wrong-case", [*evidence, proof])
    if not target.outside or _travels(folder, local):
        return Verdict(claim, "outside-path" * target.outside)
    if folder.travels_with(folder.path(target.name)):
        evidence.append(Evidence("strong", "a plugin's README is for people, not for the agent"))
    evidence += [in_sample(folder, local.passage()), _is_only_cited(folder, local)]
    return decide(claim, "outside-path", evidence)


def _is_only_cited(folder: Folder, local: LocalLink) -> Evidence | None:
    """A folder, a record or a notice holds no instructions, and a page for people needs none."""
    name = local.target.name
    is_cited = is_record(name) or folder.workspace.names(folder.path(name)) is not None
    here = folder.relative(local.document.path)
    is_cited = is_cited or is_legal_notice(name) or (here != folder.entry and is_for_people(here))
    is_cited = is_cited and not folder.standard and not skill_holding(folder, folder.path(name))
    return when(is_cited, "contrary", "it is only cited")


def _mention_verdict(folder: Folder, mention: Mention) -> Verdict:
    claim, target = Claim("path", mention.location, mention.written), mention.target
    if target.state == "unknown":
        return decide(claim, "missing-file", [_unknown(mention)])
    if target.state == "found":
        if not target.outside or _travels(folder, mention):
            return Verdict(claim, "outside-path" * target.outside)
        rule = "outside-path"
    elif target.state == "wrong-case":
        evidence = [*path_evidence(folder, mention), _users_namesake(folder, mention)]
        return decide(claim, "wrong-case", evidence)
    elif original := _in_the_original(folder, mention):
        return _found_at(folder, claim, "missing-file", original)
    elif above := found_above(folder, target.name):
        # `{baseDir}/x` means the skill's folder, even where only the plugin around it has an x.
        if not target.anchored:
            return _found_at(folder, claim, "missing-file", above)
        shipped = when(folder.travels_with(above), "contrary", f"{folder.relative(above)} exists")
        return decide(claim, "outside-path", [*path_evidence(folder, mention), shipped])
    else:
        is_anothers = leads_into_a_skill(mention) and not target.anchored
        rule = "outside-path" if is_anothers else "missing-file"
    return decide(claim, rule, path_evidence(folder, mention))


def _in_the_original(folder: Folder, mention: Mention) -> str | None:
    """An edition of a skill for one host may name a file of the original by its whole path."""
    whole = f"skills/{folder.folder_name}/{mention.target.name}"
    start = mention.written.removesuffix(whole)
    is_whole = start != mention.written and re.fullmatch(r"(?:\$\{?\w+\}?/)?", start)
    return found_above(folder, whole) if is_whole and not folder.standard else None


def _found_at(folder: Folder, claim: Claim, rule: str, path: str) -> Verdict:
    return Verdict(claim, rule, (Evidence("layout", f"it is {folder.relative(path)}"),))


def _unknown(reference: Reference) -> Evidence:
    return Evidence("excuse", f"it {reference.target.why_unknown}")


def _travels(folder: Folder, reference: Reference) -> bool:
    """A plugin's README is written for people who browse it, and is no part of any skill."""
    path = folder.path(reference.target.name)
    is_plugins_readme = folder.shipping.kind == "plugin" and path == os.path.join(
        folder.shipping.boundary, "README.md"
    )
    in_router = reference.document is folder.router
    if folder.travels_with(path):
        return not (is_plugins_readme and in_router)
    # People read a skill's README in the repository, where the link works.
    if not folder.standard and folder.is_for_browsing(folder.relative(reference.document.path)):
        return True
    copies = (os.path.join(copy, reference.target.name) for copy in _copies_in_plugins(folder))
    return any(folder.workspace.exists(os.path.normpath(copy)) for copy in copies)


@once_per_folder
def _copies_in_plugins(folder: Folder) -> list[str]:
    """A build may copy a skill into the repository's plugins, together with what it links to."""
    roots = () if folder.standard else folder.shipping.roots
    plugins = (plugin for root in roots for plugin in plugins_declared_in(folder.workspace, root))
    copies = (os.path.join(plugin.root, "skills", folder.folder_name) for plugin in plugins)
    return [copy for copy in copies if copy != folder.root and folder.workspace.exists(copy)]


def _users_namesake(folder: Folder, mention: Mention) -> Evidence | None:
    """As when a page named memory.md is about the user's MEMORY.md."""
    first, slash, rest = mention.written.partition("/")
    if slash and first.isupper() and mention.target.name == f"{first.lower()}/{rest}":
        return Evidence("excuse", f"{first} stands for the folder's whole path")
    passage = mention.passage()
    if "/" in mention.written or passage is None:
        return None
    is_sent_to = (
        mention.document is folder.router or passage.says("pointer") or passage.says("read")
    )
    is_the_topic = mention.written in (folder.text(mention.target.name) or "")
    return when(not is_sent_to or is_the_topic, "excuse", "it may be a file of the user's")
