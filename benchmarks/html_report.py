"""The HTML report of the Earnings-21 systems: its cost beside plain scoring, size and speed in Chromium.

Usage: python benchmarks/html_report.py DATA [CHROMIUM]
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from timing import NORMWER, run

ACTIONS = {
    "first search": ("[name=search]", "revenue"),
    "next search": ("[name=search]", "free cash flow"),
    "clear the search": ("[name=search]", ""),
    "sort": ("[name=sort]", "rate"),
    "filter": ("[name=show]", "runs"),
}
ACT = """([selector, value]) => {
    const control = document.querySelector(selector);
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    return document.body.offsetHeight;
}"""


def cpu_seconds(arguments):
    return run([*NORMWER, *arguments]).seconds


def time_in_browser(report, chromium):
    """The CPU time of the page's main thread, which is what a reader waits for."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        page.goto(report.as_uri())
        page.wait_for_selector(".list li")
        print(f"{'open':20}{spent():7.2f} s")
        for name, action in ACTIONS.items():
            before = spent()
            page.evaluate(ACT, action)
            print(f"{name:20}{spent() - before:7.2f} s")


def main(data, chromium=None):
    folder = Path(data, "earnings21", "sentences")
    systems = sorted(path for path in folder.glob("*.txt") if path.stem != "ref")
    score = ["score", folder / "ref.txt", *systems, "--format", "kaldi", "-p", "en", "--jobs", "1"]
    with TemporaryDirectory() as scratch:
        report, plain = Path(scratch, "report.html"), cpu_seconds(score)
        print(f"{'score':20}{plain:7.2f} s")
        for name, options in (("--html --no-effects", ["--no-effects"]), ("--html", [])):
            seconds = cpu_seconds([*score, "--html", report, *options])
            print(f"{name:20}{seconds:7.2f} s  {seconds / plain:.1f}x  {report.stat().st_size / 1e6:.1f} MB")
        time_in_browser(report, chromium or shutil.which("chromium"))


if __name__ == "__main__":
    main(*sys.argv[1:])
