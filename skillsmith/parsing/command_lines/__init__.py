"""Command lines as documents show them."""
