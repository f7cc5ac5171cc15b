"""Predictions against what the real hosts were seen to do. scripts/check_hosts.py records that."""

import json

import pytest
from harness import findings, skillsmith
from hosts import probes

from skillsmith.hosts import fetching, host_names
from skillsmith.hosts.keys import KEYS_BY_HOST
from skillsmith.hosts.profiles import load_host
from skillsmith.hosts.traits import TRAITS
from skillsmith.lint.rules.hosts import cut_in_hermes_index
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import discover

DATA = probes.read()
LOADING_RULES = "loading,yaml-beyond-validator,key-of-one-host,refused-by-host,unquoted-hint"


@pytest.fixture(scope="module")
def laid_out(tmp_path_factory):
    root = tmp_path_factory.mktemp("probes")
    return root, probes.lay_out(DATA["skills"], root)


def flagged(root, *args):
    return {finding["path"].split("/")[0] for finding in findings(root, *args)}


def having(kind, verdict):
    return {name for name, probe in DATA[kind].items() if probe[verdict]}


def test_inspect_gives_the_verdict_of_every_host_with_a_reason(laid_out):
    root, folders = laid_out
    listed = json.loads(skillsmith("inspect", "--format", "json", cwd=root).stdout)["skills"]
    hosts = {skill["path"]: skill["hosts"] for skill in listed}
    predicted = {
        name: sorted(host for host, verdict in hosts[folder.name].items() if not verdict["loads"])
        for name, folder in folders.items()
    }
    assert predicted == {name: probe["refused"] for name, probe in DATA["skills"].items()}
    assert all(v["loads"] or v["notes"] for verdicts in hosts.values() for v in verdicts.values())


@pytest.mark.parametrize("host", host_names())
def test_lint_objects_to_whatever_the_named_host_refused(laid_out, host):
    root, folders = laid_out
    refused = {folders[n].name for n, probe in DATA["skills"].items() if host in probe["refused"]}
    options = ("--host", host, "--select", LOADING_RULES, "--ignore", "duplicate-name")
    assert refused - flagged(root, *options) == set()


def test_validator_strictness_is_reported_only_where_it_refused(laid_out):
    root, folders = laid_out
    accepted = {
        folders[n].name
        for n, probe in DATA["skills"].items()
        if "skills-ref" not in probe["refused"]
    }
    rules = "yaml-beyond-validator,key-of-one-host,refused-by-host"
    assert not accepted & flagged(root, "--host", "skills-ref", "--select", rules)


def test_guard(tmp_path):
    probes.lay_out_lines(DATA["guard"], tmp_path)
    found = flagged(tmp_path, "--host", "hermes", "--select", "trips-hermes-guard")
    assert found == having("guard", "blocked")


def test_paths_that_hermes_fetches(tmp_path):
    probes.lay_out_lines(DATA["fetches"], tmp_path)
    for skill in map(Skill, discover([tmp_path]).skills.values()):
        seen = DATA["fetches"][skill.folder_name]["paths"]
        if seen is None:
            assert any(fetching.unfetchable(skill))
        else:
            assert sorted(mention.path for mention in fetching.mentions(skill)) == seen


def test_openai_yaml(tmp_path):
    probes.lay_out_openai(DATA["openai"], tmp_path)
    assert flagged(tmp_path, "--select", "invalid-openai-yaml") == having("openai", "dropped")


def test_marketplaces(tmp_path):
    probes.lay_out_marketplaces(DATA["marketplaces"], tmp_path)
    assert flagged(tmp_path, "--select", "invalid-marketplace") == having("marketplaces", "refused")
    missing = flagged(tmp_path, "--select", "missing-plugin-path")
    assert missing == {
        "source-missing",
        "skills-missing",
        "skills-parent",
        "source-relative-with-root",
    }


def test_the_hosts_files_use_the_whole_vocabulary_and_no_more():
    hosts = [load_host(name) for name in host_names()]
    assert {trait for host in hosts for trait in (*host.refuses, *host.notes)} == set(TRAITS)


def test_what_rules_know_without_yaml_agrees_with_the_hosts_files():
    hosts = [load_host(name) for name in host_names()]
    assert {host.name: host.keys for host in hosts if host.keys} == KEYS_BY_HOST
    assert [cut.over for cut in load_host("hermes").cuts] == [cut_in_hermes_index.LIMIT]
