"""Whether the difference between two systems is more than chance."""

from normwer.scoring.significance.bootstrap import statistics_table
from normwer.scoring.significance.compare import compare_result, intervals, paired_bootstrap
from normwer.scoring.significance.options import CompareOptions
from normwer.scoring.significance.outcomes import Comparison, Comparisons

__all__ = [
    "CompareOptions",
    "Comparison",
    "Comparisons",
    "compare_result",
    "intervals",
    "paired_bootstrap",
    "statistics_table",
]
