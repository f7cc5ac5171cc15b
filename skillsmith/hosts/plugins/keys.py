"""Keys in manifests and marketplaces that their host does not know."""

from skillsmith.core.finding import Hits
from skillsmith.core.suggest import nearest
from skillsmith.hosts.plugins.formats import ObjectFormat, PluginFormat, format_names, load_format
from skillsmith.subjects.manifests import PluginFile, is_to_be_copied
from skillsmith.subjects.values import FileValue


def unknown_keys(file: PluginFile) -> Hits:
    if file.host not in format_names() or is_to_be_copied(file.name):
        return
    form = load_format(file.host)
    if not file.is_marketplace:
        yield from _unknown(file.top, _keys(form.plugin), form)
        return
    yield from _unknown(file.top, _keys(form.marketplace), form)
    for entry in file.top.get("plugins").items():
        yield from _unknown(entry, _keys(form.entry, form.plugin), form)


def _keys(*forms: ObjectFormat) -> set[str]:
    paths = (key for one in forms for key in (*one.required, *one.types, *one.other_keys))
    return {"$schema", *(path.partition(".")[0] for path in paths)}


def _unknown(owner: FileValue, known: set[str], form: PluginFormat) -> Hits:
    for key, value in owner.members():
        if key in known:
            continue
        if close := nearest(key, known - set(owner.data), 0.85):
            yield value.key_hit(f"{form.title} ignores {key}; did you mean {close}?")
        elif form.warns_of_unknown_keys:
            found = f"{form.title} ignores {key} here, and its validator warns of it"
            yield value.key_hit(f"{found}; remove it", "info")
