"""Written forms, numbers above all, turned into words by rules in YAML."""

from normwer.normalizers.steps.grammar.step import Grammar

STEP = Grammar
