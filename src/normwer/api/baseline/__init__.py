"""Makes a stored `--utterances` file the old system of a diff, and checks that it may be."""
