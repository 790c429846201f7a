"""The rule language: what a rule matches, in what context, and how that is said or written."""

from normwer.normalizers.steps.rules.step import Rules

STEP = Rules
