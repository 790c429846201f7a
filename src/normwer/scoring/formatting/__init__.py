"""How a text is written, apart from its words: its punctuation and its capitals."""
