import pytest

from skillsmith.core.errors import Refusal, SourceError
from skillsmith.workspace.markers import empty_markers, plan_update, write_update


def keep(path, texts, **options):
    update = plan_update(path, texts, **options)
    write_update(update)
    return [block.state for block in update.blocks]


def test_a_count_stays_in_its_sentence_and_a_table_gets_its_own_lines(tmp_path):
    path = tmp_path / "README.md"
    path.write_text(f"We have {empty_markers('count')} skills.\n\n{empty_markers('table')}\n")
    texts = {"count": "3", "table": "| a |\n|---|", "other": "x"}
    assert keep(path, texts, inline=True) == ["behind", "behind", "absent"]
    assert "-->3<!-- skillsmith:end count --> skills.\n" in path.read_text()
    assert "-->\n\n| a |\n|---|\n\n<!-- skillsmith:end table -->\n" in path.read_text()
    assert plan_update(path, texts, inline=True).data is None


def test_the_first_format_still_opens(tmp_path):
    path = tmp_path / "a.md"
    path.write_text("<!-- skillsmith:begin a v1 2d711642b726 -->x<!-- skillsmith:end a -->")
    assert keep(path, {"a": "x"}) == ["current"]
    assert keep(path, {"a": "y"}) == ["behind"]


@pytest.mark.parametrize("shown", ["```\n{}\n```\n", "~~~~md\n```\n{}\n~~~~\n", "Write `{}`.\n"])
def test_markers_shown_as_code_mark_nothing(tmp_path, shown):
    path = tmp_path / "a.md"
    path.write_text(before := shown.format(empty_markers("a")))
    assert keep(path, {"a": "x"}, append=True) == ["absent"]
    assert path.read_text().startswith(before + "\n<!-- skillsmith:begin a v1 ")
    assert keep(path, {"a": "x"}, append=True) == ["current"]


def test_text_between_new_markers_is_the_users(tmp_path):
    path = tmp_path / "a.md"
    path.write_text(before := "\n<!-- skillsmith:begin a -->\nMine.\n<!-- skillsmith:end a -->\n")
    with pytest.raises(Refusal, match=r"a\.md:2:1: .* edited by hand"):
        keep(path, {"a": "x"})
    assert path.read_text() == before


@pytest.mark.parametrize(
    ("content", "text", "cause"),
    [
        ("<!-- skillsmith:begin a -->\nMine.\n", "x", "never closed"),
        ("Mine.\n<!-- skillsmith:end a -->\n", "x", "comes before"),
        ("<!-- skillsmith:begin a v2 00 --><!-- skillsmith:end a -->", "x", "upgrade"),
        ("```\nMine.\n", "x", "inside a code block"),
        ("Mine.\n", empty_markers("a"), "its own end marker"),
    ],
)
def test_broken_markers_are_named(tmp_path, content, text, cause):
    path = tmp_path / "a.md"
    path.write_text(content)
    with pytest.raises(SourceError, match=cause):
        keep(path, {"a": text}, append=True)
    assert path.read_text() == content
