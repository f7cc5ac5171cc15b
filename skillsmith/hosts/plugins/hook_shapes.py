"""The shape of a set of hooks: its events, their groups, and the hooks in those."""

from collections.abc import Iterator

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import hint, nearest
from skillsmith.hosts.plugins.formats import HookFormat, ObjectFormat, PluginFormat, load_format
from skillsmith.hosts.plugins.hook_sets import HookSet
from skillsmith.hosts.plugins.objects import as_sure_as, byte_order_mark, object_faults
from skillsmith.subjects.values import FileValue, read_json


def strictest(hooks: HookSet) -> PluginFormat:
    forms = list(map(load_format, hooks.hosts))
    return next((form for form in forms if form.severity == "error"), forms[0])


def hooks_in(hooks: HookSet) -> Iterator[FileValue]:
    """Each single hook, in either layout."""
    for _, groups in _events(hooks).members():
        for group in groups.one_or_many():
            yield from group.get("hooks").items() if group.has("hooks") else [group]


def _events(hooks: HookSet) -> FileValue:
    events = hooks.holder.get("hooks")
    is_wrapped = events.has("hooks") and "claude" not in hooks.hosts
    return events.get("hooks") if is_wrapped else events


def shape_faults(hooks: HookSet) -> Hits:
    form, holder = strictest(hooks), hooks.holder
    if holder.file.endswith(".json") and holder.data is None:
        fault = read_json(holder.folder, holder.file)
        yield from as_sure_as(form, [fault] if isinstance(fault, Hit) else [])
    else:
        yield from as_sure_as(form, _faults(hooks, form))


def _faults(hooks: HookSet, form: PluginFormat) -> Hits:
    holder, events, known = hooks.holder, _events(hooks), _known_events(hooks)
    if hooks.is_whole_file:
        yield from byte_order_mark(holder, form.title)
    if not holder.has("hooks"):
        if stray := next((value for key, value in holder.members() if key in known), None):
            yield stray.key_hit(f'{stray} stands at the top of {holder}; put it under "hooks"')
        elif hooks.is_whole_file and "claude" in hooks.hosts and not holder.has("modules"):
            yield holder.hit(f'{holder} has no "hooks", so the plugin does not load; add them')
        return
    if not events.is_object:
        yield events.hit(f"{events} must map the names of events to lists")
    for event, groups in events.members():
        if event == "hooks":
            yield groups.key_hit(f"{groups} is one level too deep; put the events under {events}")
        elif event not in known:
            close = nearest(event, form.hooks.events)
            advice = f"; did you mean {close}?" if close else ""
            is_comment = not isinstance(groups.data, list | dict) or event[:1] in "_/$#"
            if not is_comment:
                yield groups.key_hit(f"{form.title} has no event {event}{advice}", "warning")
        elif not isinstance(groups.data, list):
            yield groups.hit(f"{groups} must be a list")
        else:
            for group in groups.items():
                yield from _group_faults(group, form.hooks)


def _known_events(hooks: HookSet) -> set[str]:
    """A file that several hosts share may name the events of each."""
    forms = [load_format(host).hooks for host in hooks.hosts]
    forms += [load_format(form.also_events_of).hooks for form in forms if form.also_events_of]
    return {event for form in forms for event in form.events}


def _group_faults(group: FileValue, form: HookFormat) -> Hits:
    if not group.is_object:
        yield group.hit(f"{group} must be an object")
        return
    yield from object_faults(group, ObjectFormat(types={**form.types, "hooks": "list"}))
    if not group.has("hooks") and "flat" not in form.layouts:
        yield group.hit(f'{group} has no "hooks", so it never runs; put the hook in such a list')
    for hook in group.get("hooks").items():
        kind = hook.get("type")
        if not hook.is_object:
            yield hook.hit(f"{hook} must be an object")
        elif form.kinds and kind.text and kind.text not in form.kinds:
            yield kind.hit(f"no hook has the type {kind.text}{hint(kind.text, form.kinds)}")
        else:
            required = ("type", *form.kinds.get(kind.text, ())) if form.kinds else ()
            types = {**form.types, "type": "string"}
            yield from object_faults(hook, ObjectFormat(required, types))
