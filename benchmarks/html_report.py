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


def main(data, chromium=None):
    score, chromium = scoring(Path(data, "earnings21", "sentences")), chromium or shutil.which("chromium")
    with TemporaryDirectory() as scratch:
        report, plain = Path(scratch, "report.html"), run([*NORMWER, *score])
        print(f"{'score':20}{plain.seconds:7.2f} s  {plain.megabytes:.0f} MB")
        for name, options in (("--html --no-effects", ["--no-effects"]), ("--html", [])):
            seconds, megabytes, _ = run([*NORMWER, *score, "--html", report, *options])
            cost = f"{seconds:7.2f} s  {megabytes:.0f} MB  {seconds / plain.seconds:.1f}x"
            print(f"{name:20}{cost}  a page of {report.stat().st_size / 1e6:.1f} MB")
        time_in_browser(report, chromium)
        print("The same as whole calls:")
        run([*NORMWER, *scoring(Path(data, "earnings21", "calls")), "--html", report, "--no-effects"])
        time_in_browser(report, chromium)


if __name__ == "__main__":
    main(*sys.argv[1:])
