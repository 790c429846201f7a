"""Alignment with the costs, ties and notation of NIST's sclite."""
