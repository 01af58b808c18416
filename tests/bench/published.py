"""Replays the whole published ResNet-20 campaign. Interrupted, it goes on where it was the next time."""

import json

import numpy as np

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import REFERENCE, ROOT, Campaign, Program


def run(_: Program) -> None:
    program = Program(ROOT / "build/published")
    program.folder.mkdir(exist_ok=True)
    if not json.loads(program.call("list", "--json")):
        listed = REFERENCE / "resnet20/published-faults.csv"
        program.run("replay", model=resnet20.MODEL, data=resnet20.data(), faults={"list": listed})
    campaign = Campaign(program, json.loads(program.call("resume", "1", "--json")), 0)
    ours = np.array([int(row["top1_changed"]) for row in campaign.table("faults")])
    theirs = np.array([int(fault["critical"]) for fault in resnet20.published_faults()])
    apart, trials = np.abs(ours - theirs), campaign.summary["trials"]
    print(f"{trials:,} trials in {campaign.result['seconds'] / 60:.0f} minutes. See {program.folder}.")
    print_header("faults", "same count", "within 1", "within 3", "largest difference", "changed", "published")
    within = (f"{(apart <= most).sum():,}" for most in (0, 1, 3))
    print_row(
        f"{len(ours):,}",
        *within,
        apart.max(),
        *(f"{each.sum():,} ({each.sum() / trials:.4%})" for each in (ours, theirs)),
    )
