"""Traits of the body and of the other files."""

from collections.abc import Iterator

from skillsmith.core.suggest import listed
from skillsmith.hosts import expansion, fetching, guard, openai_yaml
from skillsmith.hosts.reading import View
from skillsmith.hosts.traits.model import Seen

_SUPPORT_FOLDERS = ("references", "templates", "assets", "scripts")
_MOST_NAMED = 3


def nested_skill(view: View) -> Iterator[Seen]:
    if view.skill.nested:
        yield Seen(f"{listed(view.skill.nested, _MOST_NAMED)} has a SKILL.md too")


def nested_skill_outside_support(view: View) -> Iterator[Seen]:
    if folders := [f for f in view.skill.nested if f.partition("/")[0] not in _SUPPORT_FOLDERS]:
        yield Seen(f"{listed(folders, _MOST_NAMED)} has a SKILL.md too")


def metadata_json(view: View) -> Iterator[Seen]:
    if names := fetching.left_out_by_npx(view.skill):
        yield Seen(f"it has {listed(names, _MOST_NAMED)}")


def unfetched_file(view: View) -> Iterator[Seen]:
    if names := fetching.unfetched(view.skill):
        yield Seen(f"no plain path in SKILL.md leads to {listed(names, _MOST_NAMED)}")


def unfetchable_path(view: View) -> Iterator[Seen]:
    for mention, fault in fetching.unfetchable(view.skill):
        yield Seen(f"SKILL.md names {mention.path}, which {fault}")


def guarded_content(view: View) -> Iterator[Seen]:
    for alarm in guard.alarms(view.skill):
        yield Seen(f"{alarm.file} has {alarm.what}")


def shell_command(view: View) -> Iterator[Seen]:
    for found in expansion.shell_commands(view.skill):
        if not expansion.is_in_a_code_span(found):
            line = view.skill.at(view.skill.entry, found.start()).line
            yield Seen(f"line {line} has a ! before code")


def argument_number(view: View) -> Iterator[Seen]:
    for found in expansion.stray_arguments(view.skill):
        yield Seen(f"line {view.skill.at(view.skill.entry, found.start()).line} has {found[0]}")


def faulty_openai_yaml(view: View) -> Iterator[Seen]:
    for _, message in openai_yaml.faults(view.skill):
        yield Seen(f"in {openai_yaml.PATH}, {message.partition(';')[0]}")


def explicit_only(view: View) -> Iterator[Seen]:
    if openai_yaml.forbids_implicit_use(view.skill):
        yield Seen(f"{openai_yaml.PATH} turns implicit invocation off")
