"""Writes out the templates of a step's `entity_words`."""

from itertools import islice, product

from normwer.base.document import error_at
from normwer.base.errors import LimitError, unknown_name
from normwer.normalizers.engine.mentions import Neighbours
from normwer.normalizers.steps.rules.forms import Forms
from normwer.normalizers.steps.rules.options import EntityWords
from normwer.normalizers.steps.rules.templates import Slot, Template, parse_template

MAX_WORDS = 20_000


def neighbours_of(entry: EntityWords, forms: Forms) -> Neighbours:
    words = [text for source in entry.words for text in _written_out(parse_template(source), forms, source)]
    match = None if entry.match is None else forms.pattern(entry.match)
    return Neighbours(list(dict.fromkeys(words)), entry.after, entry.before, entry.entity, match)


def _written_out(template: Template, forms: Forms, source: str) -> list[str]:
    choices = []
    for part in template:
        if isinstance(part, Slot):
            choices.append(_said_by_table(part, forms, source))
        elif isinstance(part, list):
            choices.append([text for each in part for text in _written_out(each, forms, source)])
        else:
            choices.append([part])
    texts = list(map("".join, islice(product(*choices), MAX_WORDS + 1)))
    if len(texts) > MAX_WORDS:
        raise error_at(source, f"an entry of entity_words may stand for {MAX_WORDS:,} texts", LimitError)
    return texts


def _said_by_table(slot: Slot, forms: Forms, source: str) -> list[str]:
    if (name := str(slot.group)) not in forms.tables:
        raise error_at(source, unknown_name("table", name, forms.tables))
    values = dict.fromkeys(value for readings in forms.tables[name].values() for value in readings)
    return [said for value in values for said in forms.fill(slot, value, every=True)]
