"""`seula submit` on a real Slurm. Run by ./dev test slurm."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.cluster.conftest import output_of, wait_until
from tests.oracles.program import EXAMPLES, Program, RefusedError

pytestmark = pytest.mark.usefixtures("slurm")

INPUTS = {
    "model": {"path": EXAMPLES / "cnn.safetensors"},
    "data": {"path": EXAMPLES / "fashion-images-idx3-ubyte.gz"},
}


@pytest.fixture
def program(tmp_path):
    folder = tmp_path / "it's 50%a $HOME; `päivä`"
    folder.mkdir()
    return Program(folder)


def submit(program, trials, *options):
    file = program.campaign_file("resiliency", **INPUTS, study={"trials": trials})
    return json.loads(program.call("submit", str(file), "--json", *options))


def wait_for_empty_queue():
    wait_until(lambda: not output_of("squeue", "--noheader"), "the jobs")


def check_against_one_run(program, trials):
    whole = program.run("resiliency", **INPUTS, study={"trials": trials})
    assert whole.result["id"] == 2
    assert json.loads(program.call("show", "1", "--json"))["summary"] == whole.summary
    assert program.call("export", "1", "faults") == program.call("export", "2", "faults")


def test_an_array_and_its_merge_equal_one_run(program):
    jobs = submit(program, 20_000, "--shards=4", "--sbatch=--time=5", "--sbatch", "--partition=all")
    program.campaign_file("baseline")  # a later change of the file must not reach queued shards
    wait_for_empty_queue()
    assert len(list(Path(jobs["folder"]).glob("shard-*.db"))) == 4
    check_against_one_run(program, 20_000)


def test_a_cancelled_shard_is_named_and_goes_on_when_submitted_again(tmp_path):
    program = Program(tmp_path)
    jobs = submit(program, 600_000, "--shards=2")
    folder = Path(jobs["folder"])
    log = folder / "shard-1.log"
    wait_until(lambda: log.exists() and "Campaign 1" in log.read_text(), "a shard to start")
    subprocess.run(["scancel", f"{jobs['array_job']}_1"], check=True)
    wait_for_empty_queue()
    assert "CANCELLED" in log.read_text()
    assert "to be resumed: 1." in (folder / "merge.log").read_text()
    assert json.loads(program.call("list", "--json")) == []

    for script in "shard.sh", "merge.sh":
        subprocess.run(["sbatch", "--wait", script], cwd=folder, check=True)
    check_against_one_run(program, 600_000)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--shards=101"], "job array"),
        (["--shards=2", "--sbatch=--partition=none"], "partition"),
        (["--shards=2", "--sbatch=--array=0-1%1"], "ArrayTaskThrottle"),
    ],
)
def test_what_slurm_refuses_is_reported_and_leaves_nothing(program, options, cause):
    with pytest.raises(RefusedError, match=cause):
        submit(program, 100, *options)
    assert not list(program.folder.glob("*-shards-*"))
    assert not output_of("squeue", "--noheader")
