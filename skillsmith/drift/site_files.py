"""Evidence that a link works on the site that is built from its document."""

import os
import re

from skillsmith.core.patterns import pattern
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.links import LocalLink
from skillsmith.subjects.folder import Folder

_MKDOCS = ("mkdocs.yml", "mkdocs.yaml")
_THEME = pattern(r"""(?m)^theme:(?:(?:\n .*)*?\n +name:)? *["']?([\w-]+)""")
_GENERATORS = (*_MKDOCS, "conf.py", "book.toml", "_config.yml")


def supplied_by_the_site(folder: Folder, local: LocalLink) -> Evidence | None:
    """For a document outside any skill."""
    workspace, here = folder.workspace, os.path.dirname(local.document.path)
    above = (os.path.join(at, name) for at in workspace.upwards(here) for name in _GENERATORS)
    if not (settings := next(filter(workspace.exists, above), None)):
        return None
    target = os.path.normpath(os.path.join(here, local.written))
    page, suffix = os.path.splitext(target)
    if suffix == ".html" and any(workspace.exists(page + end) for end in (".md", ".rst")):
        return Evidence("excuse", "the site's build makes that page")
    if not settings.endswith(_MKDOCS):
        return None
    is_served = _is_found_from_the_address(folder, local, settings)
    return when(is_served, "excuse", "it starts at the page's address on the MkDocs site") or when(
        _is_in_the_theme(folder, target, settings), "excuse", "the site's theme has that file"
    )


def _is_found_from_the_address(folder: Folder, local: LocalLink, settings: str) -> bool:
    """MkDocs serves a.md as a/, and leaves the links in HTML tags as they are."""
    page = os.path.splitext(local.document.path)[0]
    is_tag = local.link.block.text[local.link.start :].startswith("<")
    is_moved = os.path.basename(page) not in ("index", "README")
    is_moved = is_moved and _setting(folder, settings, "use_directory_urls").lower() != "false"
    target = os.path.normpath(os.path.join(page, local.written))
    return is_tag and is_moved and folder.workspace.exists(target)


def _is_in_the_theme(folder: Folder, target: str, settings: str) -> bool:
    """The build copies the files of a theme beside the pages. Only themes in the project count."""
    workspace, top = folder.workspace, os.path.dirname(settings)
    pages = os.path.join(top, _setting(folder, settings, "docs_dir") or "docs")
    custom = _setting(folder, settings, "custom_dir")
    named = _THEME.search(workspace.text(settings))
    themes = [os.path.join(top, custom)] if custom else []
    if named:
        packages = (os.path.join(top, name) for name in ("", *sorted(workspace.subfolders(top))))
        themes += (os.path.join(at, "themes", named[1]) for at in packages)
    name = os.path.relpath(target, pages)
    found = (workspace.exists(os.path.normpath(os.path.join(at, name))) for at in themes)
    return not name.startswith("..") and any(found)


def _setting(folder: Folder, settings: str, key: str) -> str:
    """By a plain search, since such files hold tags that only MkDocs can load."""
    found = re.search(rf"(?m)^ *{key}: *['\"]?([\w./-]+)", folder.workspace.text(settings))
    return found[1] if found else ""
