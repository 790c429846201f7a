"""What a profile did to one text."""

from normwer.normalizers.engine.trace import Trace
from normwer.reports.terminal import as_lines, listing, paragraphs, printable, table

_READINGS_SHOWN = 12


def trace_report(trace: Trace, signature: str) -> str:
    changes = [[c.step, c.rule, c.before.strip(), c.after or "(removed)"] for c in trace.changes]
    blocks = [
        table([["Raw", trace.raw], ["Normalized", trace.normalized]], left=(0, 1)),
        listing(("Step", "Rule", "From", "To"), changes, left=range(4)),
    ]
    for span in trace.readings:
        lines = [f"{trace.raw[span.start : span.end]} is also read as"]
        lines += [f"  {reading or '(nothing)'}" for reading in span.others[:_READINGS_SHOWN]]
        if len(span.others) > _READINGS_SHOWN:
            lines.append(f"  and {len(span.others) - _READINGS_SHOWN} more, which the JSON lists")
        blocks.append(as_lines(lines))
    return paragraphs(*blocks, printable(f"Signature: {signature}"))
