from skillsmith.interfaces.read import MAX_CHARACTERS


def test_file_that_is_too_large_says_so(program):
    assert program("t.py", "#" * (MAX_CHARACTERS + 1)).gap == "is too large to read (t.py:1)"


def test_program_that_overflows_the_stack_says_so(program):
    source = "import argparse\nx = " + "+".join(["x"] * 600)
    assert program("t.py", source).gap == "is too deeply nested (t.py:1)"


def test_file_of_no_known_language_has_no_interface(program):
    assert program("t.rb", "#" * (MAX_CHARACTERS + 1)).interface is None
