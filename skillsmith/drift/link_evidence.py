"""Evidence on whether a link whose target is missing promises a file."""

import os
import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.links import LocalLink, local_links
from skillsmith.drift.path_evidence import in_sample, made_by_a_script, made_by_the_user
from skillsmith.drift.path_owners import in_a_quotation, teaches_skills
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.catalog import catalog
from skillsmith.structure.paths import ANYBODYS_NAMES, by_file_name, found_above, split_prefix
from skillsmith.structure.samples.fences import follows_a_broken_fence
from skillsmith.subjects.file_roles import (
    is_borrowed,
    is_maintainers_note,
    is_record,
    is_written_elsewhere,
)
from skillsmith.subjects.folder import MARKDOWN, Folder, once_per_folder
from skillsmith.workspace.files import is_within

_WHOLE_MANUAL, _MANY_TARGETS = 150_000, 5
_SETTINGS = (".yaml", ".yml", ".toml")
_CLONES = pattern(r"git clone .*(?:https://|\$)")
_FILE_OR_FOLDER = pattern(r"[^,;'\"=\\^]*(?:\.[A-Za-z]\w{0,11}|/)")


def link_evidence(folder: Folder, local: LocalLink) -> Iterator[Evidence | None]:
    passage, target = local.passage(), local.target
    path = split_prefix(folder, local.written)[0]
    is_bundled = _is_in_a_bundled_folder(folder, path)
    is_path = is_bundled or path.startswith("./") or _FILE_OR_FOLDER.fullmatch(path)
    yield when(not is_path, "excuse", "its target is a placeholder, not a file name")
    sample = in_sample(folder, passage) or _called_a_template(folder, local.document)
    is_ours = _names_one_of_our_files(folder, path)
    if not (target.anchored or is_ours):
        yield sample
    yield made_by_the_user(folder, target.name) or _generated(folder, local.document, target.name)
    yield _by_address(folder, local)
    if not folder.entry:
        from skillsmith.drift.site_files import supplied_by_the_site
        from skillsmith.drift.site_pages import link_left_to_the_build

        yield supplied_by_the_site(folder, local) or link_left_to_the_build(folder, local)
    yield Evidence("strong", "it is a link")
    if not is_bundled:
        yield in_a_quotation(f"{passage.before.rstrip()} ")
        is_made = folder.entry and made_by_a_script(folder, target.name)
        yield when(is_made, "contrary", "a script names it, and may make it")
    yield from wording.contrary(passage, "optional", "past")
    label = local.link.block.text[local.link.start : local.link.target_start]
    # Words before a link are about its label, which need not be the file.
    if (posixpath.basename(path) in label and not is_bundled) or teaches_skills(folder):
        for meaning in ("example", "output"):
            found = passage.says(meaning, labels=meaning == "output")
            yield when(found, "contrary", f"it is an {meaning}: {found}")
    yield not_kept_current(folder, local.document)
    is_boilerplate = local.written in _in_every_page(folder)
    yield when(is_boilerplate, "contrary", "it is part of the frame of a site's exported pages")
    yield _works_in_the_original(folder, local)
    is_loose = not is_ours and follows_a_broken_fence(
        local.document, local.document.offset_of(local.location)
    )
    yield when(is_loose, "contrary", "a broken fence above may have let it out of a sample")
    if above := found_above(folder, target.name):
        is_built = _is_listed_in_settings(folder, target.name)
        yield when(is_built, "contrary", f"a build may copy it from {folder.relative(above)}")
    elif not sample and not teaches_skills(folder):
        yield when(
            _must_be_bundled(folder, local, path), "proof", "it can only mean a bundled file"
        )


def _works_in_the_original(folder: Folder, local: LocalLink) -> Evidence | None:
    """A build may copy each skill into a plugin, away from the skills that it links to."""
    roots = _twins(folder) if local.target.outside and not folder.standard else ()
    works = any(folder.workspace.find(root, local.target.name) for root in roots)
    return when(works, "contrary", "the skill is a copy of one in which the link works")


@once_per_folder
def _twins(folder: Folder) -> list[str]:
    """The repository's other folders with the same name and the same SKILL.md."""
    members = catalog(folder).members if folder.entry else ()
    paths = (one.path for one in members if one.name == folder.folder_name)
    same = (path for path in paths if folder.workspace.text(path) == folder.text(folder.entry))
    return [root for root in map(os.path.dirname, same) if root != folder.root]


def _called_a_template(folder: Folder, document: Document) -> Evidence | None:
    """The line of SKILL.md that names the document ends by calling it one."""
    name = folder.relative(document.path)
    is_one = any(name in line for line in _lines_on_templates(folder))
    return when(is_one, "excuse", "SKILL.md calls its document a template")


@once_per_folder
def _lines_on_templates(folder: Folder) -> list[str]:
    lines = folder.router.lines if folder.router else ()
    return [line for line in lines if line.rstrip(" .|*").lower().endswith(" template")]


def _generated(folder: Folder, document: Document, name: str) -> Evidence | None:
    """A site's link may name a page without its suffix, or a whole folder of pages."""
    if folder.entry and name.startswith("references/"):
        return None  # most likely left out of a commit by mistake
    ignores, path = folder.workspace.is_git_ignored, folder.path(name)
    is_a_file = posixpath.splitext(name)[1]
    pages = [path] if is_a_file else [f"{path}.md", f"{path}.rst", folder.path(f"{name}/index.md")]
    is_here = folder.travels_with(path) or any(is_within(path, at) for at in folder.shipping.roots)
    is_generated = is_here and any(map(ignores, pages))
    is_generated = is_generated and not ignores(document.path)
    return when(is_generated, "excuse", "git ignores it, so it is generated or kept locally")


def _by_address(folder: Folder, local: LocalLink) -> Evidence | None:
    """MkDocs serves a.md as a/, so from there `../b/` leads to the page b.md beside it."""
    if folder.entry or not local.written.startswith("../") or not local.written.endswith("/"):
        return None
    workspace, page = folder.workspace, os.path.splitext(local.document.path)[0]
    target = os.path.normpath(os.path.join(page, local.written))
    is_page = any(workspace.exists(target + end) for end in (".md", f"{os.sep}index.md"))
    settings = (os.path.join(at, "mkdocs.yml") for at in workspace.upwards(os.path.dirname(page)))
    is_served = is_page and any(map(workspace.exists, settings))
    return when(is_served, "excuse", "it is the address of a page of the MkDocs site")


def not_kept_current(folder: Folder, document: Document) -> Evidence | None:
    """The skill's maintainers leave the links of some documents alone."""
    return folder.remember(("left alone", document.path), lambda: _left_alone(folder, document))


def _left_alone(folder: Folder, document: Document) -> Evidence | None:
    name, router = folder.relative(document.path), folder.router
    if router is None or router is document:
        return None
    if is_maintainers_note(name, router.text):
        return Evidence("contrary", "it stands in the maintainers' notes")
    is_unread = not name.startswith("reference") and posixpath.basename(name) not in router.text
    if is_unread and not folder.standard and (is_record(name) or name.startswith(".")):
        return Evidence("contrary", "it stands in a record to which no agent is sent")
    if not folder.standard and is_written_elsewhere(document.text):
        return Evidence("contrary", "its document is generated, or was saved from a site")
    is_copy = is_borrowed(name) or len(document.text) > _WHOLE_MANUAL
    is_copy = is_copy or document.path in _without_working_links(folder)
    is_copy = is_copy or (not folder.standard and _is_fetched_anew(folder, name))
    return when(is_copy, "contrary", "its document looks like a copy of another project's page")


def _is_fetched_anew(folder: Folder, name: str) -> bool:
    """A script of the skill clones another repository to fill the document's folder."""
    top, slash, _ = name.partition("/")
    texts = (folder.text(script) or "" for script in folder.scripts if slash)
    return any(_CLONES.search(text) and re.search(rf"/{re.escape(top)}\b", text) for text in texts)


@once_per_folder
def _without_working_links(folder: Folder) -> set[str]:
    """Documents whose many links all lead to files that the skill has nowhere."""
    targets: dict[str, set[str]] = {}
    for local in (local for local in local_links(folder) if local.written):
        targets.setdefault(local.document.path, set()).add(local.target.name)
    many = {path for path, names in targets.items() if len(names) >= _MANY_TARGETS}
    return many - _with_working_links(folder)


@once_per_folder
def _with_working_links(folder: Folder) -> set[str]:
    """Documents that link to a file of the skill, if only by the wrong path."""
    names = by_file_name(folder)
    return {
        local.document.path
        for local in local_links(folder)
        if local.written
        and (
            local.target.state == "found" or posixpath.basename(local.target.name).lower() in names
        )
    }


@once_per_folder
def _in_every_page(folder: Folder) -> set[str]:
    """Dead links that documents in many folders spell alike, though each means another file."""
    targets: dict[str, set[str]] = {}
    for local in local_links(folder):
        if local.target.state == "missing" and not local.written.startswith("../"):
            targets.setdefault(local.written, set()).add(local.target.name)
    return {written for written, names in targets.items() if len(names) >= _MANY_TARGETS}


def _is_listed_in_settings(folder: Folder, name: str) -> bool:
    """By its own name or its folder's, in a file such as references.yml."""
    settings = (folder.text(one) or "" for one in folder.own if one.endswith(_SETTINGS))
    return any(part in text for text in settings for part in name.split("/")[1:])


def _must_be_bundled(folder: Folder, local: LocalLink, path: str) -> bool:
    if not folder.entry:
        return not local.target.name.startswith("../")
    name = path.removeprefix("./")
    in_references = folder.relative(local.document.path).startswith("reference")
    is_beside_a_reference = in_references and "/" not in name and name.endswith(MARKDOWN)
    # A page whose only links are dead may be a model for the user's own pages.
    is_beside_a_reference = is_beside_a_reference and local.document.path in _with_working_links(
        folder
    )
    return local.target.anchored or is_beside_a_reference or _is_in_a_bundled_folder(folder, name)


def _is_in_a_bundled_folder(folder: Folder, path: str) -> bool:
    first, slash, _ = path.removeprefix("./").partition("/")
    return bool(slash) and (
        first == "references" or not folder.top_folders.isdisjoint((first, f"{first}s"))
    )


def _names_one_of_our_files(folder: Folder, path: str) -> bool:
    """A template's other links work in the place that it is copied to."""
    base = posixpath.basename(path).lower()
    if base in ANYBODYS_NAMES or re.search(r"(?:^|/)\.\w", path):
        return False
    namesakes = by_file_name(folder).get(base, ())
    return any("/" in name and not name.startswith("templates/") for name in namesakes)
