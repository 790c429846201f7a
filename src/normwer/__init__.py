"""Fair, fast and repeatable scoring of speech recognition."""
