"""Evidence that a site's build may supply a link's target or an anchor in a program's docs."""

import os
import re

from skillsmith.core.patterns import pattern
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.links import LocalLink
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import Folder

_SETTINGS = pattern(
    r"(?:mkdocs|properdocs|_config|_quarto|myst|antora|retype)\.ya?ml|conf\.py|(?:mint|docs)\.json"
    r"|(?:book|zensical|zola)\.toml|hugo\.(?:toml|ya?ml|json)|\.(?:vitepress|vuepress|eleventy\.js)"
    r"|(?:docusaurus|astro|eleventy|docmd|rspress|next|nuxt)\.config\.[cm]?[jt]s"
)
# Beside a folder `content`, these are the settings of Hugo or Zola.
_PLAIN_SETTINGS = ("config.toml", "config.yaml", "config")
_EXTENDED = pattern(r"(?m)^(?:plugins|hooks|INHERIT):")
_TEMPLATE = pattern(r"\{\{|\{%|<[A-Z][a-z]|<!-- *@include")
_LINK = pattern(r"\[[^\]\n]{0,200}\]\([^)\n]{0,300}\)|#[\w-]+")


def link_left_to_the_build(folder: Folder, local: LocalLink) -> Evidence | None:
    """A link to a page's source is dead on any site, and MkDocs alone makes no other pages."""
    settings = _site_settings(folder, local.document.path)
    if not settings or local.written.endswith((".md", ".mdx", ".rst")):
        return None
    is_mkdocs = os.path.basename(settings).startswith("mkdocs.")
    is_known = is_mkdocs and not _EXTENDED.search(folder.workspace.text(settings))
    return when(not is_known, "contrary", "the site's build may serve that address")


def anchor_left_to_the_build(folder: Folder, page: Document, anchor: str) -> Evidence | None:
    """A build makes an anchor from a template, or from words of the page such as a term's."""
    if not _site_settings(folder, page.path):
        return None
    words = re.findall(r"[^\W_]+", re.sub(r"[-_]\d+$", "", anchor))
    spelt = r"(?i)(?<![^\W_])" + r"[\W_]{0,5}".join(words) + r"(?![^\W_])"
    is_possible = _TEMPLATE.search(page.text) or re.search(spelt, _LINK.sub("", page.text))
    return when(is_possible, "contrary", "the site's build may make that anchor")


def _site_settings(folder: Folder, path: str) -> str:
    """The generator's settings above a page. A README at a repository's root is no page."""
    workspace, here = folder.workspace, os.path.dirname(path)
    if not folder.program or workspace.exists(os.path.join(here, ".git")):
        return ""
    for at in workspace.upwards(here):
        is_content = path.startswith(os.path.join(at, "content", ""))
        for name in sorted(workspace.names(at) or ()):
            if _SETTINGS.fullmatch(name) or (is_content and name in _PLAIN_SETTINGS):
                return os.path.join(at, name)
    return ""
