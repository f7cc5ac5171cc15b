"""Faults that a document's own text shows: in its fences, samples, numbering and encoding."""
