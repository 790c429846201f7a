"""The HTML report of the Earnings-21 systems: its cost beside plain scoring, size and speed in Chromium.

Usage: python benchmarks/html_report.py DATA [CHROMIUM]
"""

import shutil
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from timing import NORMWER, run

ROUNDS = 3
ACTIONS = {
    "first search": "search=revenue",
    "next search": "search=free+cash+flow",
    "clear the search": "",
    "sort": "sort=rate",
    "filter": "show=runs",
    "a confusion": "of=google&said=in&heard=and",
}
# Ends once the view has been drawn.
ACT = """(settings) => new Promise((done) => {
    addEventListener("popstate", () => requestAnimationFrame(() => setTimeout(done)), { once: true });
    location.hash = `r1-utterances?${settings}`;
})"""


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


def scoring(folder):
    systems = sorted(path for path in folder.glob("*.txt") if path.stem != "ref")
    return ["score", folder / "ref.txt", *systems, "--format", "kaldi", "-p", "en", "--jobs", "1"]


def compare_with_scoring(score, report):
    """The commands take turns, since a machine's speed drifts. Each time is a mean."""
    html = ["--html", report]
    commands = {"score": [], "--html --no-effects": [*html, "--no-effects"], "--html": html}
    runs = {name: [] for name in commands}
    for _ in range(ROUNDS):
        for name, options in commands.items():
            runs[name].append(run([*NORMWER, *score, *options]))
    seconds = {name: fmean(each.seconds for each in own) for name, own in runs.items()}
    for name, own in runs.items():
        megabytes, ratio = max(each.megabytes for each in own), seconds[name] / seconds["score"]
        print(f"{name:20}{seconds[name]:7.2f} s  {megabytes:.0f} MB  {ratio:.1f}x")
    print(f"The page has {report.stat().st_size / 1e6:.1f} MB.")


def main(data, chromium=None):
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.html")
        for kind in ("sentences", "calls"):
            print(f"By {kind}:")
            compare_with_scoring(scoring(Path(data, "earnings21", kind)), report)
            time_in_browser(report, chromium or shutil.which("chromium"))


if __name__ == "__main__":
    main(*sys.argv[1:])
