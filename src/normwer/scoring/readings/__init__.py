"""Other ways to say a text: which of them a hypothesis took, and how it is then scored."""
