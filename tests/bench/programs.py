"""The forest and the protection on five programs that it never saw, and the rate of injection."""

import statistics
import subprocess
from collections import defaultdict

from tests.bench.markdown import print_header, print_row
from tests.oracles.program import BINARIES, Program

UNSEEN = ("compress", "queens", "conjugate-gradient", "lattice-boltzmann", "similarity")
BUDGETS = ("0.1", "0.2", "0.3")


def run(program: Program) -> None:
    campaigns = {
        name: program.run(
            "instructions", study={"sources": f":/programs/{name}.c", "site_trials": 128, "trials": 30_000}
        )
        for name in UNSEEN
    }
    print_header("program", "SDC rate", "forest", "cart", "execution count", "constant", "seconds")
    for name, campaign in campaigns.items():
        scores = (
            f"{float(row['mse']):.3f}, {float(row['within_ten']):.0%}, "
            f"{float(row['rank_correlation'] or 0):.2f}"
            for row in campaign.table("predictors")
        )
        print_row(
            name, f"{campaign.summary['sdc_rate']['value']:.1%}", *scores, f"{campaign.wall_seconds:.0f}"
        )

    measures: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    for campaign in campaigns.values():
        for covered, timed in zip(campaign.table("coverage"), campaign.table("times"), strict=True):
            for name, row in ("coverage", covered), ("time_overhead", timed), ("selection_seconds", timed):
                measures[row["method"], row["budget"], name].append(float(row[name]))
    print()
    print_header(
        "method", *(f"coverage at {budget}" for budget in BUDGETS), "more time", "longest selection (s)"
    )
    for method in dict.fromkeys(key[0] for key in measures):
        print_row(
            method,
            *(f"{statistics.mean(measures[method, budget, 'coverage']):.1%}" for budget in BUDGETS),
            ", ".join(
                f"{statistics.mean(measures[method, budget, 'time_overhead']):.0%}" for budget in BUDGETS
            ),
            f"{max(max(measures[method, budget, 'selection_seconds']) for budget in BUDGETS):.1f}",
        )


def injection(_: Program) -> None:
    subprocess.run([BINARIES / "injection_bench"], check=True)
