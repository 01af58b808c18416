"""Campaigns of every kind outlive what happens to their process, their database and their inputs."""

import json
import random
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.oracles import mishaps
from tests.oracles.mishaps import FILES
from tests.oracles.program import BINARIES, EXAMPLES, Program, RefusedError


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return mishaps.Undisturbed(Program(tmp_path_factory.mktemp("undisturbed")))


def in_every_kind(stored, folder, mishap):
    with ThreadPoolExecutor(4) as pool:
        return list(
            pool.map(lambda file: stored.suffer(folder / file, file, mishap, random.Random(file)), FILES)
        )


def refusals(program, *before):
    """Of a new campaign of each kind."""
    for arguments in [("run", program.folder / file) for file in FILES]:
        done = subprocess.run(
            [*before, BINARIES / "seula", *arguments, "--db", program.folder / "campaigns.db"],
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 1, arguments
        yield done.stderr


def test_mishaps_lose_nothing(stored, tmp_path):
    """One test, so that one worker runs the undisturbed campaigns. A short campaign may finish first."""
    killed = in_every_kind(stored, tmp_path / "kill", mishaps.kill)
    assert [status for status, _ in killed].count(-signal.SIGKILL) > len(FILES) / 2
    interrupted = in_every_kind(stored, tmp_path / "interrupt", mishaps.interrupt)
    assert {status for status, _ in interrupted} - {0} == {130}
    full = in_every_kind(stored, tmp_path / "full", mishaps.fill_the_disk)
    assert {status for status, _ in full} - {0} == {1}
    assert all("cannot be" in errors for status, errors in full if status == 1)

    check_read_only(stored, stored.copy(tmp_path / "read-only"))
    check_newer_and_damaged(stored.copy(tmp_path / "newer"))


def check_read_only(stored, program):
    database = program.folder / "campaigns.db"
    before, files = database.read_bytes(), set(program.folder.iterdir())
    database.chmod(0o444)
    for mode in 0o555, 0o755:
        program.folder.chmod(mode)
        for number, file in enumerate(FILES, 1):
            name, table = min(stored.results[file].items())
            command = mishaps.without_roots_rights(
                BINARIES / "seula", "export", str(number), name, "--db", database
            )
            assert subprocess.check_output(command, text=True) == table
    assert all("read-only" in errors for errors in refusals(program, *mishaps.without_roots_rights()))
    assert (database.read_bytes(), set(program.folder.iterdir())) == (before, files)


def check_newer_and_damaged(program):
    database = program.folder / "campaigns.db"
    whole = database.read_bytes()
    newer = whole[:60] + (99).to_bytes(4) + whole[64:]
    for spoilt, message in (newer, "A newer Seula"), (whole[:100] + bytes(4000) + whole[4100:], "damaged"):
        database.write_bytes(spoilt)
        assert all(message in errors for errors in refusals(program))
        assert database.read_bytes() == spoilt
    chance = random.Random(1)
    for _ in range(25):  # wherever a page is lost, there is an answer or a message
        page = 4096 * chance.randrange(1, len(whole) // 4096)
        database.write_bytes(whole[:page] + chance.randbytes(4096) + whole[page + 4096 :])
        arguments = [
            BINARIES / "seula",
            "report",
            *map(str, range(1, len(FILES) + 1)),
            "-o",
            program.folder / "r.html",
            "--db",
            database,
        ]
        assert subprocess.run(arguments, capture_output=True, check=False).returncode in (0, 1)


def test_results_outlive_their_inputs_and_find_them_again_by_hash(program):
    old, new = program.folder / "old", program.folder / "new"
    shutil.copytree(EXAMPLES, old)
    data = {"path": old / "fashion-images-idx3-ubyte.gz", "limit": 20}
    faults = {"list": shutil.copy(mishaps.CAMPAIGNS / "faults.csv", old)}
    replay = program.run("replay", model={"path": old / "cnn.safetensors"}, data=data, faults=faults)
    table = replay.table("faults")
    old.rename(new)
    (new / "cnn.safetensors").rename(new / "renamed.safetensors")
    shutil.copy(new / "mlp.safetensors", new / "cnn.safetensors")

    assert replay.table("faults") == table
    program.call("report", "1", "-o", str(program.folder / "report.pdf"))
    trial = ("figure", "1", "inspector", "-o", str(program.folder / "trial.svg"))
    with pytest.raises(RefusedError, match="No such file"):
        program.call(*trial)
    with pytest.raises(RefusedError, match="Nothing there"):
        program.call(
            "relink", "1", str(new / "cnn.safetensors"), str(new / "faults.csv"), str(new / data["path"].name)
        )
    linked = json.loads(program.call("relink", "1", str(new), "--json"))["inputs"]
    assert linked["model"] == replay.result["inputs"]["model"] | {"path": str(new / "renamed.safetensors")}
    assert linked["faults"]["path"] == str(new / "faults.csv")
    program.call(*trial)
