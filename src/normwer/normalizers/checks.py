"""Finds rules that never fire, that contradict each other, or that change their own output."""

from collections.abc import Iterator

from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.resolve import Example
from normwer.normalizers.profile import Profile
from normwer.normalizers.steps.grammar.step import Grammar
from normwer.normalizers.steps.pattern import Patterns


def example_texts(example: Example) -> list[str]:
    return [*(example.same or ()), *(example.different or ()), *([example.text] if example.text else ())]


def rule_faults(profile: Profile) -> Iterator[tuple[str, object, str]]:
    """Each fault as its kind, the value that stands at fault, and a message."""
    steps = profile.normalizer.chain.steps
    texts = [text for example in profile.examples for text in example_texts(example)]
    for index, (name, step) in enumerate(steps):
        step.validate()
        probes = list(step.probes())
        texts += probes
        arriving = Normalizer(Chain(steps[:index])).normalize(probes)
        for probe, text in zip(probes, arriving, strict=True):
            if text.lower() != probe.lower() and not any(True for _ in step.edits(text)):
                yield _blocked(profile, index, probe, text)
        if isinstance(step, Grammar | Patterns):
            seen = set()
            for rule in step.options.rules:
                if rule.match in seen:
                    yield "unreachable", rule.match, f"step {name!r} has an earlier rule with this pattern"
                seen.add(rule.match)
    if profile.idempotent:
        once = profile.normalize_all(texts)
        for text, first, second in zip(texts, once, profile.normalize_all(once), strict=True):
            if first != second:
                yield "not idempotent", text, f"{text!r} becomes {first!r}, and that becomes {second!r}"


def _blocked(profile: Profile, index: int, probe: str, text: str) -> tuple[str, object, str]:
    steps = profile.normalizer.chain.steps
    rivals = [name for name, step in steps[:index] if probe.lower() in map(str.lower, step.probes())]
    own = steps[index][0]
    if rivals:
        return "conflict", probe, f"steps {rivals[0]!r} and {own!r} both replace {probe!r}"
    return "unreachable", probe, f"{probe!r} is {text!r} by step {own!r}; move the step up with `before`"
