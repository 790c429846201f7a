"""The HTML report: one file that needs no network."""

from normwer.reports.html.page import html_report

__all__ = ["html_report"]
