"""Finds test utterances in a training text."""
