"""How long the page takes to review a 5-point match in desktop Chromium, and how it responds.

The match is played here by two levels, from a fixed seed. Times run from the tap on Review, and
include loading the network.
"""

import os
from random import Random

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table

from bench.review import played
from tavla.formats.match_json import write_json
from tavla.review.moments import moments
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE
from tests.browser.harness import DESKTOP, Visitors, file_server, launch_chromium
from tests.browser.screens import pick
from tools import client

# When each pass of the review began, and the longest that the page was kept from responding.
WATCH = """() => { window.timed = new Promise((done) => {
    const times = { longest: 0 };
    let tapped;
    addEventListener("click", () => { tapped = performance.now() }, { once: true, capture: true });
    new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries()) {
            times.longest = Math.max(times.longest, duration);
        }
    }).observe({ type: "longtask" });
    new MutationObserver(() => {
        const pass = document.querySelector(".review")?.dataset.pass;
        if (pass) times[pass] ??= (performance.now() - tapped) / 1000;
        if (pass === "done") done(times);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-pass"] });
}) }"""


def review_times(visit, site, record):
    page = visit(site + "#/history", DESKTOP)
    pick(page, {"match.json": write_json(record).encode()})
    link = page.get_by_role("link", name="Review")
    link.wait_for()
    page.evaluate(WATCH)
    link.click()
    times = page.evaluate("timed")
    page.context.close()
    return times


def main():
    client.build()
    table = Table(
        "Rules",
        "Games, moments",
        "Provisional (target 15 s)",
        "Depth 1 (target 120 s)",
        "With second looks",
        "Longest task",
    )
    with file_server(client.STATIC) as site, sync_playwright() as playwright:
        visit = Visitors(launch_chromium(playwright))
        for rules in (COFFEEHOUSE, BACKGAMMON):
            record = played(5, rules, ("regular", "regular"), Random(5))
            times = review_times(visit, site, record)
            seconds = times["look"], times.get("doubts", times["done"]), times["done"]
            table.add_row(
                rules.name,
                f"{len(record.games)}, {len(moments(record))}",
                *(f"{each:.1f} s" for each in seconds),
                f"{times['longest']:.0f} ms" if times["longest"] else "under 50 ms",
            )
    table.caption = f"load average {os.getloadavg()[0]:.1f}"
    Console().print(table)


if __name__ == "__main__":
    main()
