"""Who said what: a pair in turns, the assignment of speakers, and errors apart from that assignment."""
