"""Reads profile files, and folds in what they extend."""
