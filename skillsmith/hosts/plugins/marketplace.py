"""marketplace.json, checked against what its host accepts."""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import hint
from skillsmith.hosts.plugins.formats import ObjectFormat, PluginFormat, format_names, load_format
from skillsmith.hosts.plugins.objects import as_sure_as, byte_order_mark, name_faults, object_faults
from skillsmith.hosts.plugins.paths import is_dotted, spelling_faults
from skillsmith.subjects.manifests import PluginFile, source_path
from skillsmith.subjects.marketplace_names import why_name_is_refused
from skillsmith.subjects.values import FileValue, read_json


def marketplace_faults(file: PluginFile) -> Hits:
    """A fault for which the host may not refuse the file is only a warning."""
    top = read_json(file.top.folder, file.name)
    if isinstance(top, Hit):
        yield top
    elif file.host in format_names():
        form = load_format(file.host)
        yield from as_sure_as(form, _faults(file, form))


def _faults(file: PluginFile, form: PluginFormat) -> Hits:
    top = file.top
    yield from object_faults(top, form.marketplace)
    yield from name_faults(top, form.marketplace, form)
    if file.host != "claude":
        yield from byte_order_mark(top, form.title)
    elif reason := why_name_is_refused(top.get("name").text, str(top.get("owner").data)):
        yield top.get("name").hit(reason)
    names = set()
    for entry in top.get("plugins").items():
        if not entry.is_object:
            yield entry.hit(f"{entry} must be an object with a name and a source")
            continue
        yield from object_faults(entry, form.entry)
        yield from name_faults(entry, form.entry, form)
        yield from _source_faults(file, entry, form.entry)
        if file.host == "claude":
            yield from _skill_faults(entry)
            others = {key: kind for key, kind in form.plugin.paths.items() if key != "skills"}
            yield from spelling_faults(entry, form.plugin._replace(paths=others), form.title)
        if (name := entry.get("name")).text in names:
            yield name.hit(f"two plugins are named {name.text}; rename one")
        names |= {name.text} - {""}


def _skill_faults(entry: FileValue) -> Hits:
    for path in entry.get("skills").one_or_many() if entry.has("skills") else ():
        if not is_dotted(path.text):
            yield path.hit(f"{path} must be a path that starts with ./")


def _source_faults(file: PluginFile, entry: FileValue, form: ObjectFormat) -> Hits:
    source = source_path(file, entry)
    path, kind = source.text, source.get("source").data
    if isinstance(kind, str) and kind in form.sources:
        yield from object_faults(source, ObjectFormat(required=form.sources[kind]))
    elif source.is_object:
        if form.sources:
            # A later release may know more kinds.
            message = f"{source}.source names no known kind{hint(str(kind), form.sources)}"
            yield source.hit(message, "warning" if isinstance(kind, str) else None)
    elif source.data in (None, ""):
        return
    elif not path:
        yield source.hit(f"{source} must be a path or an object")
    elif ".." in path.split("/"):
        yield source.hit(f"the source {path} has .. in it; give it from the repository's root")
    elif form.dot_slash and not is_dotted(path):
        has_base = isinstance(file.top.get("metadata", "pluginRoot").data, str)
        if has_base and "/" not in path:
            return
        advice = "use an object for a remote one" if ":" in path else f"write ./{path.lstrip('/')}"
        is_there = path[0] != "/" and source.folder.exists(f"{file.root}/{path}")
        fix = source.rewritten(f"./{path}") if is_there else None
        yield source.hit(f"the source {path} does not start with ./; {advice}", fix=fix)
