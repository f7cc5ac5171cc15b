"""`skillsmith test`: runs the examples that a skill marks as tests, in a copy of the skill."""
