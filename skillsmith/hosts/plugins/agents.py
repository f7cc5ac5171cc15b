"""The frontmatter of the agents that Claude Code loads from a plugin or a project."""

import posixpath

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.plugins.formats import load_format
from skillsmith.parsing.yaml.nodes import Scalar
from skillsmith.subjects.manifests import declarations, is_to_be_copied, joined
from skillsmith.subjects.tree import Tree, files_below
from skillsmith.subjects.values import frontmatter_of, frontmatter_value


def agent_faults(tree: Tree) -> Hits:
    plugins = [one for one in declarations(tree) if one.file.host == "claude"]
    listed = {path for one in plugins for path, _ in one.paths("agents")}
    with_lists = {one.root for one in plugins if one.value.has("agents")}
    folders = {joined(one.root, "agents") for one in plugins if one.root not in with_lists}
    project_folder = f"/{load_format('claude').agents.project_folder}"
    for name in tree.own:
        folder, file = posixpath.split(name)
        in_project = f"/{folder}".endswith(project_folder) and not is_to_be_copied(name)
        is_an_agent = (
            (in_project or folder in folders) and file[:1].islower() and "." not in file[:-3]
        )
        if name.endswith(".md") and (name in listed or is_an_agent) and not tree.files[name].link:
            yield from _faults(tree, name, in_project)


def _has_any_frontmatter(tree: Tree, folder: str) -> bool:
    def search() -> bool:
        below = files_below(tree, posixpath.join(folder, ""))
        names = (name for name in below if posixpath.dirname(name) == folder)
        return any((tree.text(name) or "").startswith("---") for name in names)

    return tree.remember((_has_any_frontmatter, folder), search)


def _faults(tree: Tree, name: str, in_project: bool) -> Hits:
    if not tree.text(name):
        return
    head, value = frontmatter_of(tree, name), frontmatter_value(tree, name)
    if head.state != "present":
        found = {
            "absent": "the agent has no frontmatter; add a name and a description",
            "late": "the agent's frontmatter does not start on the first line; move it up",
            "unclosed": "no line with just --- closes the agent's frontmatter",
        }
        # A plugin's agents/ may hold prompts that its skills read, and no agents at all.
        is_meant = in_project or _has_any_frontmatter(tree, posixpath.dirname(name))
        yield Hit(tree.at(name), found[head.state], None if is_meant or head.start else "info")
        return
    if head.faults and not _is_read_again(tree.text(name) or "", head.start, head.end):
        fault = head.faults[0]
        found_at = f"the agent's frontmatter is not valid YAML ({fault.detail})"
        yield Hit(tree.at(name, fault.offset), f"{found_at}; put a long value under `key: |`")
        return
    # A plugin's agent takes its file's name.
    for key in ("name", "description") if in_project else ("description",):
        node = head.get(key)
        if node and not isinstance(node, Scalar) and not head.is_faulty(key):
            yield value.get(key).hit(f"the agent's {key} must be a string; put it in quotes")
        elif not head.text(key):
            yield Hit(tree.at(name), f"the agent has no {key}; add one")
    for key, meant in load_format("claude").agents.ignored_keys.items():
        if value.has(key) and not value.has(meant):
            yield value.get(key).key_hit(f"Claude Code ignores {key} in an agent; write {meant}")


def _is_read_again(text: str, start: int, end: int) -> bool:
    """Whether the host's second try, which puts values in quotes, succeeds."""
    from skillsmith.hosts.profiles import load_host
    from skillsmith.hosts.reading import quote_values
    from skillsmith.parsing.yaml.parse import YamlError, try_parse

    attempt = load_host("claude").reading.second_try
    yaml = quote_values(attempt, text[start:end]) if attempt else text[start:end]
    return not isinstance(try_parse(yaml, any_keys=True), YamlError)
