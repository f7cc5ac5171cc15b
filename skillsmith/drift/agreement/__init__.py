"""Files that must agree: versions, lists, counts, archives and copies."""
