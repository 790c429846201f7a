"""Finds the numbers, amounts, dates and so on of a text, by the classes of the rules that read them."""
