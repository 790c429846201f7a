"""Normalizes or scores each file of a sharded input where it lies, here or on a cluster."""
