"""The agent beside the exhaustive optimum on an MLP, and all schemes on ResNet-20."""

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import REFERENCE, Campaign, Program, Section


def transfer_cells(campaign: Campaign) -> list[str]:
    def saved(table: str, measure: str) -> str:
        without, both = (
            sum(float(row[f"{measure}_{each}"]) for row in campaign.table(table))
            for each in ("without", "with")
        )
        return f"{1 - both / without:.0%} of {without:,.0f}"

    return [saved("timing", "seconds"), saved("transfer", "masks"), saved("transfer", "episodes")]


def agent_cells(campaign: Campaign) -> list[str]:
    layers = campaign.table("agent")
    bits = (" ".join(row[name] for row in layers if row[name]) for name in ("bits", "optimal_bits"))
    met = (
        f"{sum(row[name] == 'yes' for row in layers)} of {len(layers)}" for name in ("met", "held_out_met")
    )
    return [*bits, *met, *transfer_cells(campaign), f"{campaign.wall_seconds:.0f}"]


AGENT_COLUMNS = (
    "agent's bits",
    "optimum",
    "met",
    "met when held out",
    "seconds saved",
    "masks saved",
    "episodes saved",
    "seconds",
)


def mlp(program: Program) -> None:
    data = {"path": REFERENCE / "mnist/train-images-idx3-ubyte.gz", "preset": "mnist"}
    program.run("train", data=data, study={"architecture": "mlp", "output": "mlp.safetensors"})
    inputs: dict[str, Section] = {
        "model": {"path": "mlp.safetensors"},
        "data": {"path": REFERENCE / "mnist/t10k-images-idx3-ubyte.gz"},
    }
    print_header("seed", *AGENT_COLUMNS)
    for seed in range(1, 6):
        print_row(seed, *agent_cells(program.run("protection", top={"seed": seed}, **inputs)))


def run(program: Program) -> None:
    inputs = {"model": resnet20.MODEL, "data": resnet20.data()}
    both = program.run("protection", **inputs, study={"bits_per_weight": 2})
    best = program.run("protection", **inputs, study={"bits_per_weight": 3, "search": "best"})
    print_header("network", *AGENT_COLUMNS)
    print_row("ResNet-20", *agent_cells(both))
    print(f"\nThe best plan alone: {best.wall_seconds:.0f} s\n")
    print_header("scheme", "bits a weight", "accuracy", "95% interval", "SDC ratio")
    for row in both.table("schemes") + best.table("schemes"):
        if row["code"] == "ideal":
            low, high = float(row["low"]), float(row["high"])
            print_row(
                row["scheme"],
                f"{float(row['bits_per_weight']):.2f}",
                f"{float(row['accuracy']):.1%}",
                f"{low:.1%} to {high:.1%}",
                f"{float(row['sdc_ratio']):.1f}",
            )

    print()
    print_header(
        "format", "BER", "2 bits: msb", "agent", "best", "3 bits: msb", "agent", "best", "the agent's own"
    )
    for stored, ber in ("int8", 0.1), ("int8", 0.2), ("int8-channel", 0.1):
        study = {"ber": [ber / 2, ber], "transfer": "on", "exhaustive": "none"}
        campaign = (
            both
            if (stored, ber) == ("int8", 0.1)
            else program.run("protection", **inputs, faults={"format": stored}, study=study)
        )
        own = [row for row in campaign.table("schemes") if row["scheme"].startswith("agent")][-1]
        cells = []
        for bits in 2, 3:
            for scheme in "msb", "agent", "best":
                rows = [
                    row
                    for row in [*campaign.table("front"), own | {"scheme": "agent"}]
                    if row["scheme"] == scheme
                ]
                within = [row for row in rows if float(row["bits_per_weight"]) <= bits]
                cells.append(f"{float(within[-1]['accuracy']):.1%}")
        print_row(
            stored, ber, *cells, f"{float(own['accuracy']):.1%} at {float(own['bits_per_weight']):.2f} bits"
        )
