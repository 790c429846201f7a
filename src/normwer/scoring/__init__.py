"""Alignment, counts, metrics and significance. Nothing here knows a language."""
