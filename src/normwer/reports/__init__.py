"""Results as text, JSON and HTML. Nothing here computes a score."""
