"""Writes normalized text."""
