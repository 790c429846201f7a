"""What went wrong, where and for whom, worked out from the alignments that gave the score."""
