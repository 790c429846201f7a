"""Finds rules that never fire, contradict each other, change their own output, or reach too far."""

import random
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from normwer.normalizers.engine.chain import Chain, Pass
from normwer.normalizers.engine.marks import Span
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.profile import Profile
from normwer.normalizers.steps.rules import Rules
from normwer.normalizers.steps.rules.options import Rule

Fault = tuple[str, object, str]
"""Its kind, the value that stands at fault, and a message."""

_ARROW = " ->"
_CAPITALS = re.compile(r"\{capital(ized|s)\}")
_MOST_MIXED = 1_000
_MOST_REPORTED = 3


def rule_faults(profile: Profile) -> Iterator[Fault]:
    steps = profile.normalizer.chain.steps
    lists = [[*(each.same or ()), *(each.different or ()), each.text or ""] for each in profile.examples]
    examples, probes = [text for texts in lists for text in texts if text], []
    for position, (_, step) in enumerate(steps):
        step.validate()
        probes += (own := list(step.probes()))
        for probe, text in zip(own, _arriving(profile, position, own), strict=True):
            if text.lower() != probe.lower() and not list(step.edits(text) or ()):
                yield _blocked(profile, position, probe, text)
        if isinstance(step, Rules):
            examples += [rule.example.partition(_ARROW)[0] for rule in step.options.rules if rule.example]
            yield from _faults_in_rules(profile, position, step.options.rules)
    if profile.idempotent:
        once = profile.normalize_all(texts := examples + probes)
        for text, first, second in zip(texts, once, profile.normalize_all(once), strict=True):
            if first != second:
                yield "not idempotent", text, f"{text!r} becomes {first!r}, and that becomes {second!r}"
    yield from cutting_faults(profile, _mixed(examples, probes))


def _arriving(profile: Profile, position: int, texts: list[str]) -> list[str]:
    """The texts as the step at this position gets them."""
    return Normalizer(Chain(profile.normalizer.chain.steps[:position])).normalize(texts) if texts else []


def _blocked(profile: Profile, position: int, probe: str, text: str) -> Fault:
    steps = profile.normalizer.chain.steps
    rivals = [name for name, step in steps[:position] if probe.lower() in map(str.lower, step.probes())]
    own = steps[position][0]
    if rivals:
        return "conflict", probe, f"steps {rivals[0]!r} and {own!r} both replace {probe!r}"
    return "unreachable", probe, f"{probe!r} is {text!r} by step {own!r}; move the step up with `before`"


def _faults_in_rules(profile: Profile, position: int, rules: list[Rule]) -> Iterator[Fault]:
    chain, seen = profile.normalizer.chain, []
    step, earlier_types = chain.steps[position][0], list(profile.step_types.values())[:position]
    for rule in rules:
        if (matched := (rule.match, rule.words, rule.contexts)) in seen:
            yield "unreachable", rule.label, f"step {step!r} has an earlier rule with this pattern"
        seen.append(matched)
        if "lowercase" in earlier_types and (capitals := _CAPITALS.search(str(matched))):
            advice = "put the rule in a step with `before: lowercase`"
            yield "unreachable", rule.label, f"{capitals[0]} never fits text in lower case; {advice}"
        if not _has_own_example(rule, profile):
            continue
        text, arrow, expected = map(str.strip, rule.example.partition(_ARROW))
        log: list[Pass] = []
        chain.run([" ".join(text.split())], log)
        fired = [edit.rule for done in log if done.step == step for edit in done.edits]
        # A rule that says nothing only keeps others from matching.
        if rule.label not in fired and rule.say != []:
            arriving = _arriving(profile, position, [text])[0]
            earlier = [name for name, _ in chain.steps[:position] if any(done.step == name for done in log)]
            cause = f", which is {arriving!r} after {', '.join(earlier)}; `before` moves the step up"
            yield (
                "example",
                rule.example,
                f"rule {rule.label!r} does not fire on {text!r}{cause * bool(earlier)}",
            )
        elif arrow and (found := profile(text)) != expected:
            yield "example", rule.example, f"{text!r} becomes {found!r}, not {expected!r}"


def count_examples(profile: Profile) -> int:
    steps = [step for step in profile.steps.values() if isinstance(step, Rules)]
    own = [rule for step in steps for rule in step.options.rules if _has_own_example(rule, profile)]
    return len(profile.examples) + len(own)


def _has_own_example(rule: Rule, profile: Profile) -> bool:
    """A profile may well change what the one that it extends makes of an example."""
    file = getattr(rule.example, "file", None)
    if not isinstance(file, Path) or file.absolute() in profile.files[:1]:
        return bool(rule.example)
    # The built-in files in subfolders are parts, which are checked through the profiles that use them.
    return profile.is_built_in and file.resolve().parent != RULES


def _mixed(examples: list[str], probes: list[str]) -> list[str]:
    """The examples, and lines in which they and their words meet each other and the listed words."""
    rng = random.Random(0)
    texts = examples + rng.sample(probes, min(len(probes), _MOST_MIXED))
    words = " ".join(examples or texts).split()
    lines = [" ".join(pair) for pair in pairwise(rng.sample(texts, len(texts)))]
    return texts + lines + [" ".join(rng.choices(words, k=5)) for _ in range(_MOST_MIXED) if words]


def cutting_faults(profile: Profile, texts: list[str]) -> Iterator[Fault]:
    """Words and readings must be the same from whole lines, from the memo, and in another order."""
    chain = profile.normalizer.chain
    whole = Normalizer(Chain(chain.steps, whole_lines=True))
    expected = dict(zip(texts, _outputs(whole, texts), strict=True))
    wrong: dict[str, str] = {}
    for ordered in (texts, random.Random(0).sample(texts, len(texts))):
        found = zip(ordered, _outputs(Normalizer(chain), ordered), strict=True)
        wrong |= {text: output for text, output in found if output != expected[text]}
    for text in sorted(wrong, key=len)[:_MOST_REPORTED]:
        yield "reach", text, reach_fault(profile, text, expected[text], wrong[text])


def reach_fault(profile: Profile, text: str, as_line: str, by_word: str) -> str:
    plugins = [
        name for name, step in profile.steps.items() if not type(step).__module__.startswith("normwer.")
    ]
    return (
        f"{text!r} becomes {as_line!r} as a whole line, but {by_word!r} word by word; "
        f"a local step looks further than its `reach` says: {', '.join(plugins) or 'a built-in one'}"
    )


def _outputs(normalizer: Normalizer, texts: list[str]) -> list[str]:
    normalizer.normalize(texts)
    return [" ".join(map(_with_readings, normalizer.pieces(text))) for text in texts]


def _with_readings(piece: str | Span) -> str:
    return piece if isinstance(piece, str) else f"({'|'.join([piece.text, *(piece.readings or ())])})"
