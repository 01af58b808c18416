"""Guided against uniform sampling, for ResNet-20's failure rate in FP32 to within 0.1 points."""

from statistics import mean

import torch

from tests.bench.markdown import print_header, print_row
from tests.bench.peers import Contest, fastest_tool
from tests.oracles.program import Program

IMAGES = 1000
SEEDS = range(1, 11)


def run(program: Program) -> None:
    torch.set_grad_enabled(False)
    contest = Contest(program, "resnet20")
    trials, seconds = {}, {}
    print_header("sampling", "mean trials", "least to most", "mean seconds", "mean estimate", "least to most")
    for sampling in "guided", "uniform":
        runs = [
            contest.run("resiliency", IMAGES, top={"seed": seed}, study={"sampling": sampling})
            for seed in SEEDS
        ]
        counts = [each.summary["trials"] for each in runs]
        rates = [each.summary["failure_rate"]["value"] for each in runs]
        trials[sampling], seconds[sampling] = mean(counts), mean(each.wall_seconds for each in runs)
        print_row(
            sampling,
            f"{mean(counts):,.0f}",
            f"{min(counts):,} to {max(counts):,}",
            f"{seconds[sampling]:.2f}",
            f"{mean(rates):.3%}",
            f"{min(rates):.3%} to {max(rates):.3%}",
        )
    work = contest.work_for_peers(runs[0].table("faults"), many=False, activations=False)
    rate = fastest_tool(contest.peers({"one": work}), "one")
    peer = trials["uniform"] / rate
    fewer = trials["uniform"] / trials["guided"]
    print(f"\n{fewer:.1f}x fewer trials. The fastest peer runs {rate:.0f} a second,")
    print(f"so the uniform trials take it {peer:.0f} s: {peer / seconds['guided']:.0f}x as long.")
