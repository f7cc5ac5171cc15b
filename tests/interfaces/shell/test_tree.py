import pytest

from skillsmith.interfaces.shell.tree import MAX_LENGTH, MAX_REPEATS, parse_shell
from skillsmith.parsing.syntax_tree import walk


@pytest.mark.parametrize(
    "text",
    [
        "echo {\U0010ffff\n" * 3_000,
        'a=${b%\\]*} c="${2:+ ($2)}"',
        'a="${1:?Usage: $0 \\"<b>\\"}"',
        'a="${a//"$b"/![${c}](${d})}"',
        '[ "$operator" "$a" ] && [ "$b" = ~ ]',
        "[[ $a =~ ^\\[([^]]+)\\]:(.+)$ ]]",
        'case $a in *"$b"/*) ;; esac',
        "a=$(b) 2>/dev/null || c",
        'a >b <<<"$c" 3<>d',
        "if ! { a; }; then b; fi",
        "for a do b; done",
        "echo $((10#${a}))",
        "if a; then\n  b | c | d\nelse\n  e 2>&1 | f\nfi",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_bash_that_the_grammar_alone_misreads(text):
    assert parse_shell(text).faults == []


@pytest.mark.parametrize("line", ["a | b | c", "a=1 b=2", "a=1 b=2 # c"])
def test_next_line_is_a_command_of_its_own(line):
    root = parse_shell(f"{line}\nnext >log").root
    assert len(line) + 1 in [
        node.start_byte for node in walk([root]) if node.type == "command_name"
    ]


def test_here_document_that_ends_too_early_is_a_fault():
    assert parse_shell("cat <<E\n  E\na\nE").faults
    assert not parse_shell("cat <<-E\na\n\tE").faults


@pytest.mark.parametrize("piece", ["cat <<A |", "cat <<A\n$(", "<<A "])
def test_many_open_here_documents(piece):
    assert parse_shell(piece * 50).faults
    assert parse_shell(piece * 1_000) is None


def test_limits():
    assert parse_shell("#" * MAX_LENGTH) is not None
    assert parse_shell("#" * (MAX_LENGTH + 1)) is None
    assert parse_shell("cat <<" + "A" * 1_015) is None
    assert parse_shell("a|" * (MAX_REPEATS + 1)) is None
