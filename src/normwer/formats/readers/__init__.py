"""One module for each format. All give utterances, and count what they leave out."""
