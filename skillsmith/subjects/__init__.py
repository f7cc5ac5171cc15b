"""What lint checks: a repository, a plugin, a skill or a set of documents."""
