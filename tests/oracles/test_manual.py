"""Runs the manual's campaign files and commands, on the bundled inputs and with less effort."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.oracles.example_network import IMAGES, MODEL
from tests.oracles.program import BINARIES, EXAMPLES

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
INPUTS = {"model": MODEL, "data": {"path": IMAGES, "limit": 100}}
LESS = {
    "resiliency": {"trials": 2000},
    "ber-sweep": {"draws": 2},
    "supervisor": {"rows": 200, "folds": 2, "epochs": 2},
    "protection": {"search": "best", "search_draws": 2, "draws": 2},
    "near-threshold": {"samples": 8, "chips": 1},
    "instructions": {
        "sources": [EXAMPLES.parent / "programs/queens.c"],
        "args": [],
        "trials": 20,
        "site_trials": 2,
        "methods": ["forest", "refined"],
    },
}
# What a page takes for granted.
EARLIER = {
    "inspector.md": ["resiliency"] * 2,
    "reports.md": ["ber-sweep", "ber-sweep", "resiliency", "resiliency"],
    "safety.md": ["resiliency"],
    "database.md": ["resiliency"],
}


def run(program, file):
    kind = file.pop("kind", "resiliency")
    top = {"seed": file.pop("seed", 1)}
    inputs = INPUTS if kind not in ("instructions", "safety") else {}
    if kind == "near-threshold":
        inputs = inputs | {"model": {"path": EXAMPLES / "mlp.safetensors"}}
    if "tuning" in file:
        del inputs["model"]
    if "protection" in file and "masks" in file["protection"]:
        file["faults"] = {"format": "int8"}
    program.run(kind, top=top, **file | inputs | {"study": file.get("study", {}) | LESS.get(kind, {})})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(program, page):
    text = page.read_text()
    for link in re.findall(r"\]\((?!http)([^)]*)\)", text):
        target, _, anchor = link.partition("#")
        linked = page.parent / target if target else page
        assert linked.exists(), link
        headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings], (
            link
        )

    (program.folder / "seula").mkdir()
    program.folder /= "seula"  # of the default database
    for name in "resources", "build":
        (program.folder / name).symlink_to(ROOT / name)
    environment = os.environ | {
        "PATH": f"{BINARIES}:{os.environ['PATH']}",
        "XDG_DATA_HOME": str(program.folder.parent),
    }
    for kind in EARLIER.get(page.name, []):
        run(program, {"kind": kind})
    if page.name == "clusters.md":
        program.campaign_file("resiliency", **INPUTS, study=LESS["resiliency"])
    for language, block in re.findall(r"```(toml|sh)\n(.*?)```", text, re.DOTALL):
        if language == "toml":
            run(program, tomllib.loads(block))
        # Building, installing and Slurm have tests of their own.
        elif "seula " in block and not re.search(r"\./dev|cmake|submit|tar |mamba", block):
            subprocess.run(
                ["bash", "-ec", block],
                cwd=program.folder,
                env=environment,
                check=True,
                stdout=subprocess.DEVNULL,
            )
