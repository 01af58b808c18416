"""Replays 500 faults of the published ResNet-20 campaign on all 10,000 images."""

import random

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import Program


def run(program: Program) -> None:
    everything = resnet20.published_faults()
    harmful = [fault for fault in everything if fault["Bit"] == "30"]
    print_header("faults", "of bit 30", "within 3 of the published count", "largest difference", "seconds")
    for faults in random.Random(1).sample(everything, 500), random.Random(1).sample(harmful, 100):
        campaign, differences = resnet20.replay_published(program, faults)
        top = sum(fault["Bit"] == "30" for fault in faults)
        close = sum(difference <= 3 for difference in differences)
        print_row(len(faults), top, close, max(differences), f"{campaign.wall_seconds:.0f}")
