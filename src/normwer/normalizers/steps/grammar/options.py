"""The settings of a grammar step."""

from typing import Literal

from normwer.base.convert import Options


class Case(Options):
    """One way to say a value. The first case that matches gives the default, and all give readings."""

    say: list[str]
    match: str | None = None
    # No later case applies.
    only: bool = False


class Rule(Options):
    name: str
    match: str
    say: list[str]
    # The words, other than those in its tables, that the rule may need beside a waking word.
    # "*" is any one word. A rule that does not list them sees the whole line, which is slower.
    near: list[str] | None = None
    written: bool = True
    ambiguous: bool = False
    # For speed: the rule is tried only on lines that hold one of these characters.
    needs: str | None = None


class GrammarOptions(Options):
    rules: list[Rule]
    language: str | None = None
    # Rules read only the lines that hold this pattern, or one of these words. `{table}` lists a table's.
    wake: str | list[str] = r"\d"
    # `word` promises that no rule looks past the white space around a word.
    scope: Literal["line", "word"] = "line"
    parts: dict[str, str] = {}
    forms: dict[str, list[Case]] = {}
    # In a table that is a list, each word says itself.
    tables: dict[str, dict[str, str | list[str]] | list[str]] = {}
    nouns: dict[str, dict[str, str | list[str]]] = {}
    # Replacements in the words that a number library gives.
    tidy: dict[str, str] = {}
