"""plugin.json, checked against what its host accepts, and against its marketplace entry."""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.plugins.formats import PluginFormat, format_names, load_format
from skillsmith.hosts.plugins.objects import as_sure_as, byte_order_mark, name_faults, object_faults
from skillsmith.hosts.plugins.paths import spelling_faults
from skillsmith.subjects.manifests import (
    Declaration,
    PluginFile,
    declarations,
    joined,
    manifests_at,
)
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import read_json


def manifest_faults(file: PluginFile) -> Hits:
    top = read_json(file.top.folder, file.name)
    if isinstance(top, Hit):
        yield top
    elif file.host in format_names():
        form = load_format(file.host)
        yield from as_sure_as(form, _faults(file, form))


def _faults(file: PluginFile, form: PluginFormat) -> Hits:
    top = file.top
    if file.host != "claude":
        yield from byte_order_mark(top, form.title)
    yield from object_faults(top, form.plugin)
    yield from name_faults(top, form.plugin, form)
    yield from spelling_faults(top, form.plugin, form.title)


def conflicts(tree: Tree) -> Hits:
    for one in declarations(tree):
        host = one.file.host
        if host not in format_names():
            continue
        if one.file.is_marketplace:
            for manifest in manifests_at(tree, one.root):
                if manifest.file.host == host:
                    yield from _entry_conflicts(one, manifest, load_format(host))
        elif host == "claude":
            yield from _hooks_named_twice(tree, one, load_format(host))


def _entry_conflicts(entry: Declaration, manifest: Declaration, form: PluginFormat) -> Hits:
    parts = [key for key in ("skills", "agents", "commands", "hooks") if entry.value.has(key)]
    strict = entry.value.get("strict")
    if entry.file.host == "claude" and strict.data is False and parts:
        found = f"{entry.name} has strict: false and lists {parts[0]} beside {manifest.file.name}"
        yield strict.hit(f"{found}, so {form.title} installs it and loads nothing; set it to true")
    if entry.name and manifest.name and entry.name != manifest.name:
        found = f"the entry is named {entry.name}, and its plugin.json says {manifest.name}"
        if form.entry.same_name:
            yield entry.value.get("name").hit(f"{found}, which {form.title} refuses; use one name")
        elif not parts:
            yield entry.value.get("name").hit(f"{found}; use one name", "info")


def _hooks_named_twice(tree: Tree, manifest: Declaration, form: PluginFormat) -> Hits:
    usual = [joined(manifest.root, name) for name in form.hooks.plugin_files]
    for path, value in manifest.paths("hooks"):
        if path in usual and tree.exists(path):
            found = f"hooks names {value.text}, which {form.title} loads anyway"
            advice = "earlier releases report it as a duplicate, so remove it"
            yield value.hit(f"{found}; {advice}", "warning")
