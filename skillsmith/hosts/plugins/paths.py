"""The paths in manifests and marketplaces: how they are spelt, and whether they exist."""

import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import nearest
from skillsmith.hosts.plugins.formats import ObjectFormat, format_names, load_format
from skillsmith.subjects.manifests import Declaration, declarations, joined, source_path
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import FileValue


def is_dotted(path: str) -> bool:
    return path == "." or path.startswith("./")


def _paths(owner: FileValue, form: ObjectFormat) -> Iterator[tuple[str, FileValue]]:
    for key in form.paths:
        for value in owner.get(*key.split(".")).one_or_many():
            if value.text and not value.text.startswith(("https:", "http:", "data:")):
                yield key, value


def spelling_faults(owner: FileValue, form: ObjectFormat, title: str) -> Hits:
    for key, value in _paths(owner, form):
        path, kind = value.text, form.paths[key]
        if form.dot_slash and ".." in path.split("/"):
            message = f"{value} is {path}, and {title} refuses a path with .. in it"
            yield value.hit(f"{message}; give it from the plugin's root", form.dot_slash)
        elif form.dot_slash and not is_dotted(path):
            plain = path.removeprefix("${CLAUDE_PLUGIN_ROOT}/")
            is_certain = plain[:1] not in "/$~" and ":" not in plain and "\\" not in plain
            advice = f"write ./{plain}" if is_certain else "give it from the plugin's root"
            message = f"{value} is {path}, and {title} wants a path that starts with ./; {advice}"
            fix = value.rewritten(f"./{plain}") if is_certain else None
            yield value.hit(message, form.dot_slash, fix)
        elif kind.startswith(".") and not path.endswith(kind):
            yield value.hit(f"{value} is {path}, and {title} wants a {kind} file; name each file")
        elif kind == "folder" and path.endswith("/SKILL.md"):
            folder = "./" if path == "./SKILL.md" else path.removesuffix("/SKILL.md")
            message = f"{value} names a file, and {title} wants its folder; write {folder}"
            yield value.hit(message, fix=value.rewritten(folder))


def missing_paths(tree: Tree) -> Hits:
    for one in declarations(tree):
        if one.file.host not in format_names():
            continue
        source = source_path(one.file, one.value)
        if not one.file.is_marketplace:
            yield from _missing_parts(tree, one)
        elif _is_misspelt(one, source.text):
            continue
        elif tree.exists(one.root):
            yield from _missing_parts(tree, one)
        elif not _is_in_a_submodule(tree, one.root):
            yield _absent(tree, one, "source", one.root, source)


def _is_in_a_submodule(tree: Tree, path: str) -> bool:
    """A download, or a clone without its submodules, lacks their files."""
    folders = re.findall(r"(?m)^\s*path *= *(.*\S)", tree.text(".gitmodules") or "")
    return any(f"{path}/".startswith(f"{folder}/") for folder in folders)


def _is_misspelt(entry: Declaration, source: str) -> bool:
    """Whether invalid-marketplace reports the source."""
    if is_dotted(source) or not load_format(entry.file.host).entry.dot_slash:
        return False
    return "/" in source or not entry.file.top.get("metadata").has("pluginRoot")


def _missing_parts(tree: Tree, one: Declaration) -> Hits:
    form = load_format(one.file.host).plugin
    for key, value in _paths(one.value, form):
        written = value.text
        if (form.dot_slash and not is_dotted(written)) or "$" in written:
            continue
        if form.globs and "*" in written:
            written = posixpath.dirname(written.partition("*")[0])
        path = joined(one.root, written)
        if tree.exists(path) or _is_in_a_submodule(tree, path):
            continue
        is_listed_skill = key == "skills" and one.file.is_marketplace
        hit = _absent(tree, one, "skill" if is_listed_skill else f"{key} path", path, value)
        is_assembled = one.file.host != "claude" and _is_assembled(tree, one.root, path)
        yield hit._replace(severity="info") if is_assembled else hit


def _is_assembled(tree: Tree, root: str, path: str) -> bool:
    """Whether a release step seems to copy the part into the plugin."""
    if tree.workspace.is_git_ignored(tree.path(path), is_folder=True):
        return True
    inner = path.removeprefix(f"{root}/")
    forms = (inner, inner.removesuffix(".md") + ".agent.md")
    return bool(root) and "/" in inner and any(map(tree.exists, forms))


def _absent(tree: Tree, one: Declaration, what: str, path: str, value: FileValue) -> Hit:
    shown = posixpath.relpath(f"/{path}", f"/{one.file.root}")
    start = one.file.root if what == "source" else one.root
    return value.hit(f"the {what} ./{shown} does not exist{advice_for(tree, start, path)}")


def advice_for(tree: Tree, start: str, path: str) -> str:
    """A message's ending for a missing path: where that name is below `start`, or a near one."""
    folder, name = posixpath.split(path)
    prefix = f"{start}/" if start else ""
    ends = ((file, f"/{file}/".find(f"/{name}/", len(prefix))) for file in tree.files)
    moved = {file[: at + len(name)] for file, at in ends if at >= 0 and file.startswith(prefix)}
    if len(moved) == 1:
        return f"; did you mean ./{moved.pop().removeprefix(prefix)}?"
    names = tree.workspace.names(tree.path(folder)) or ()
    siblings = (one for one in names if ("." in one) == ("." in name))
    close = nearest(name, siblings, 0.7)
    return f"; did you mean {close}?" if close else ""
