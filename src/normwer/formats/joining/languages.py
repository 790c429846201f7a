"""Gives references the languages that a Python caller lists beside them."""

from msgspec.structs import replace

from normwer.base.errors import InputError, option
from normwer.formats.joining.join import refuse_another_order
from normwer.formats.joining.sides import Side, side_of
from normwer.formats.options import DEFAULTS

_NAME = "languages"


def add_languages(reference: Side, languages: object) -> None:
    said = reference.utterances
    by_id = dict.fromkeys(said, languages) if isinstance(languages, str) else _by_id(reference, languages)
    for id, utterance in said.items():
        if language := by_id.get(id):
            said[id] = replace(utterance, fields={**(utterance.fields or {}), "language": language})


def _by_id(reference: Side, languages: object) -> dict[str, str]:
    """They pair with the references as a system's hypotheses do."""
    side = side_of(_NAME, languages, "hypothesis", DEFAULTS)
    if not isinstance(side, Side):
        raise InputError("is a path; give a table of languages with " + option("metadata"), _NAME)
    if side.layout.key == "id" and reference.layout.key != "position":
        return {id: each.text for id, each in side.utterances.items()}
    given, needed = len(side.utterances), len(reference.utterances)
    if given != needed:
        raise InputError(f"has {given:,}, but there are {needed:,} references; give one for each", _NAME)
    refuse_another_order(side, reference)
    return {id: each.text for id, each in zip(reference.utterances, side.utterances.values(), strict=True)}
