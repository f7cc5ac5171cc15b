"""Packs skills for upload and for static hosting."""
