"""A separate package that adds a step and a metric through entry points."""

import re

import normwer


class Stutter(normwer.Step):
    def edits(self, text):
        for match in re.finditer(r"\b(\w+)(?: \1\b)+", text):
            yield normwer.Edit(*match.span(), match[1], rule="repeat")


class LengthRatio(normwer.Metric):
    def statistics(self, pair):
        return len(pair.hypothesis_words), len(pair.reference_words)

    def value(self, totals):
        return totals[0] / totals[1]
