"""How the files of a skill refer to each other, and what they cost."""
