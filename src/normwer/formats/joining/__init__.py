"""Pairs each reference with its hypotheses."""
