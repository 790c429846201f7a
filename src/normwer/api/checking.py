"""Runs a profile's examples, and gathers the faults in its rules."""

from collections.abc import Iterator

from normwer.api.calls import score
from normwer.base.document import error_at
from normwer.normalizers.checks import rule_faults
from normwer.normalizers.loading.resolve import Example
from normwer.normalizers.profile import Profile


def check_profile(profile: Profile) -> list[str]:
    """A line for each fault, with its file and line where they are known."""
    faults = [fault for example in profile.examples for fault in _example_faults(profile, example)]
    faults += rule_faults(profile)
    return list(dict.fromkeys(str(error_at(place, f"{kind}: {message}")) for kind, place, message in faults))


def _example_faults(profile: Profile, example: Example) -> Iterator[tuple[str, object, str]]:
    if example.text is not None and (found := profile(example.text)) != example.becomes:
        yield "example", example.text, f"{example.text!r} becomes {found!r}, not {example.becomes!r}"
    for texts, same in ((example.same, True), (example.different, False)):
        first, *others = texts or [""]
        for other in others:
            # Either may be the reference.
            for reference, hypothesis in ((first, other), (other, first)):
                result = score(reference, hypothesis, profile, metrics="ser")
                if (result.metrics["ser"] == 0) != same:
                    said, heard = result.pairs[0].reference_words, result.pairs[0].hypothesis_words
                    found = (
                        f"differ: {' '.join(said)!r}, {' '.join(heard)!r}" if same else "score as the same"
                    )
                    yield "example", other, f"{reference!r} and {hypothesis!r} {found}"
                    break
