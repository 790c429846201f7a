"""Aligners, which set each hypothesis against its reference, and the batches that they give."""
