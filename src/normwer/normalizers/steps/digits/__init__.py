"""Turns number words into digits."""

from normwer.normalizers.steps.digits.step import Digits

STEP = Digits
