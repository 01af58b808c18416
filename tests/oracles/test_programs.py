"""Faults in programs against outcomes worked out by hand, hardened programs against clang's optimiser and the
original's output, and the forest against scikit-learn and SciPy."""

import json
import re
import socket
import subprocess

import numpy as np
import pytest
from scipy import stats
from sklearn.tree import DecisionTreeRegressor

from tests.oracles.program import ROOT, RefusedError, toolchain_program

SAMPLES = ROOT / "resources/programs"
NO_FAULTS = {"site_trials": 0, "refine_trials": 0, "trials": 0}


def study(program, source, /, **keys):
    if isinstance(source, str):
        (program.folder / "own.c").write_text("#include <stdio.h>\n#include <stdlib.h>\n" + source)
        source = "own.c"
    return program.run("instructions", study={"sources": [source], "methods": []} | NO_FAULTS | keys)


def output_of(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.parametrize("source", sorted(SAMPLES.glob("*.c")), ids=lambda path: path.stem)
def test_sliced_and_hardened_samples_print_what_the_original_prints(program, source):
    original = program.folder / "original"
    output_of(toolchain_program("gcc"), "-O1", "-Wall", "-Wextra", "-Werror", source, "-o", original, "-lm")
    campaign = study(program, source, program="sliced", methods=["forest", "chains"], budgets=[0.4, 10])
    for plan in "forest-10", "chains-0.4", "chains-10":
        assert output_of(campaign.saved("elf", "--scheme", plan)) == output_of(original)


@pytest.mark.parametrize("plan", ["measured-10", "chains-10"])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_no_fault_in_a_protected_instruction_is_silent(program, plan, level):
    source = """
    static int table[64];
    int main(int argc, char **argv) {
      unsigned state = argc; double sum = 0;
      for (int i = 0; i < 300 * argc; ++i) {
        state = state * 1103515245 + 12345;
        table[state >> 26] = i % 3;
        if (state & 256) sum += table[i & 63] * 0.37; else table[i & 63] ^= state >> 30;
      }
      for (int i = 0; i < 64 * argc; ++i) sum = 1.01 * sum + table[i];
      printf("%a\\n", sum);
    }"""
    campaign = study(program, source, methods=[plan[:-3]], budgets=10, site_trials=100)
    protected = {row["instruction"] for row in campaign.table("plans")}
    rows = campaign.table("instructions")
    assert sum(int(row["sdc"]) for row in rows if row["instruction"] in protected) > 1000
    left = {
        row["text"].split(" = ")[-1][:4]
        for row in rows
        if row["instruction"] not in protected and row["sdc"] != "0"
    }
    assert left <= {"call", "tail"}

    optimised = program.folder / "optimised.ll"
    output_of(toolchain_program("clang"), level, "-S", "-emit-llvm", campaign.saved("ll"), "-o", optimised)
    rows = [
        row
        for row in study(program, optimised, site_trials=60).table("instructions")
        if "@printf" not in row["text"]
    ]
    assert sum(int(row["detected"]) for row in rows) > 2000
    assert [row["text"] for row in rows if row["sdc"] != "0" and int(row["runs"]) > 1] == []


def test_coverage_is_of_all_dynamic_instructions_and_overhead_stays_in_its_budget(program):
    campaign = study(
        program,
        SAMPLES / "queens.c",
        args="6",
        methods=["forest", "chains", "random"],
        budgets=0.3,
        trials=1500,
    )
    original, *hardened = campaign.table("outcomes")

    def corruptions(row):
        return int(row["sdc"]) / int(row["trials"]) * int(row["dynamic_sites"])

    for row, counts in zip(campaign.table("coverage"), hardened, strict=True):
        overhead = int(counts["dynamic_instructions"]) / int(original["dynamic_instructions"]) - 1
        assert 0.28 < float(row["overhead"]) == pytest.approx(overhead)
        assert overhead <= 0.3
        assert float(row["coverage"]) == pytest.approx(1 - corruptions(counts) / corruptions(original))
        assert float(row["low"]) < float(row["coverage"]) < float(row["high"])


def test_the_trees_and_their_scores_are_scikit_learns_and_scipys(program):
    campaign = study(program, SAMPLES / "shortest-paths.c", args="40", site_trials=40)
    rows = campaign.table("features")
    names = list(rows[0])[2:]
    x = np.array([[float(row[name]) for name in names] for row in rows], np.float32)
    y = np.array([float(row["measured"]) for row in rows])
    assert len(names) == 72
    assert np.isfinite(x).all()
    assert set(names) <= set(re.findall(r"`(\w+)`", (ROOT / "docs/programs.md").read_text()))

    path = program.folder / "forest.json"
    program.call("forest", "1", "-o", str(path))
    forest = json.loads(path.read_text())
    assert len(forest["trees"]) == 161
    for column, chi_square in zip(x.T, forest["chiSquares"], strict=True):
        if 1 < len(set(column)) <= 10:
            table = stats.contingency.crosstab(column, y > np.median(y)).count
            assert chi_square == pytest.approx(stats.chi2_contingency(table, correction=False).statistic)

    again = study(program, SAMPLES / "shortest-paths.c", args="40", site_trials=40, forest="forest.json")
    assert "trained on this program" in again.result["caveats"][0]
    scores = {row["predictor"]: row for row in again.table("predictors")}
    trees = [DecisionTreeRegressor(min_samples_leaf=3, random_state=seed).fit(x, y) for seed in range(20)]
    errors = [np.mean((tree.predict(x) - y) ** 2) for tree in trees]  # they break ties differently
    assert 0.98 * min(errors) <= float(scores["cart"]["mse"]) <= 1.02 * max(errors)
    predicted = np.array([float(row["predicted"]) for row in again.table("instructions")])
    assert float(scores["forest"]["mse"]) == pytest.approx(np.mean((predicted - y) ** 2))
    assert float(scores["forest"]["rank_correlation"]) == pytest.approx(
        stats.spearmanr(predicted, y).statistic
    )


def test_the_bundled_forest_beats_the_trivial_predictors_on_a_program_that_it_never_saw(program):
    campaign = study(program, SAMPLES / "compress.c", args="1500", site_trials=30)
    assert campaign.result["caveats"] == []
    errors = {row["predictor"]: float(row["mse"]) for row in campaign.table("predictors")}
    assert errors["forest"] < min(errors["constant"], errors["execution-count"])


def test_a_program_reaches_no_file_network_or_process(program):
    secret, target = program.folder / "secret", program.folder / "written"
    secret.write_text("precious")
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"""
        #include <arpa/inet.h>
        #include <unistd.h>
        int main(int argc, char **argv) {{
          struct sockaddr_in own = {{AF_INET, htons({server.getsockname()[1]}), {{htonl(0x7F000001)}}}};
          FILE *file = fopen("{target}", "w");
          fprintf(file, "%d", argc * 7);
          fclose(file);
          return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&own, sizeof own) == 0 ||
                 fork() >= 0 ||
                 fopen("{secret}", "r") || remove("{secret}") == 0 ||
                 getenv("HOME") || malloc(1L << 30 << argc);
        }}"""
        campaign = study(program, source, optimisation=0, site_trials=30)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert sum(int(row["sdc"]) for row in campaign.table("instructions")) > 0  # its file is an output
    assert secret.read_text() == "precious"
    assert not target.exists()


def test_inputs_outputs_and_tolerances(program):
    (program.folder / "first.txt").write_text("3")
    (program.folder / "second.txt").write_text("4")
    (program.folder / "scale.c").write_text("double scaled(double x) { return x * 1.5; }")
    source = """double scaled(double);
    int main(int argc, char **argv) {
      double a, b;
      if (scanf("%lf", &a) != 1 || fscanf(fopen(argv[1], "r"), "%lf", &b) != 1 || a + b != 7) return 3;
      printf("result %.17g\\n", scaled(a + b));
      fprintf(fopen("log", "w"), "%d", argc);
    }"""

    def silent(**keys):
        given = {
            "sources": ["own.c", "scale.c"],
            "input": "first.txt",
            "args": ["second.txt"],
            "site_trials": 640,
        }
        rows = study(program, source, **given | keys).table("instructions")
        return next(float(row["measured"]) for row in rows if row["function"] == "scaled")

    assert silent() > 0.95
    assert silent(tolerance=2**-20) == pytest.approx(0.5, abs=0.07)  # of 64 bits, 32 are worth less than that
    assert silent(outputs="log") == 0


def test_files_and_clocks_as_old_programs_use_them_corrupt_nothing(program):
    """The product is only written to where nobody looks, so no fault in it may count."""
    (program.folder / "in.txt").write_text("21")
    source = """#include <sys/stat.h>
    #include <time.h>
    static int write;
    main(argc) {
      time_t began = time(0); clock_t ticks = clock(); struct stat status;
      freopen("in.txt", "r", stdin);
      if (scanf("%d", &write) != 1 || write != 21 || stat("in.txt", &status) || status.st_size != 2) return 1;
      for (int i = 0; i < 100; ++i) {
        FILE *file = fopen("out", "w");
        fprintf(file, "%8000d", write);
        fclose(file);
      }
      fprintf(fopen("/dev/null", "w"), "%d", argc * 77);
      fprintf(fopen("temporary", "w"), "%d", argc * 77);
      remove("temporary");
      printf("%ld s, %.2f s", time(0) - began, (clock() - ticks) / 1e6);
      return 0;
    }"""
    keys = {"files": "in.txt", "optimisation": 0, "site_trials": 10, "methods": "forest", "budgets": 10}
    campaign = study(program, source, **keys, trials=100)
    assert [row["benign"] for row in campaign.table("instructions") if ", 77" in row["text"]] == ["10", "10"]
    assert int(campaign.table("outcomes")[1]["detected"]) > 50


def test_the_slice_leaves_out_what_reaches_no_output(program):
    source = """static int unused[9], used[9];
    int main(int argc, char **argv) {
      for (int i = 0; i < 9; ++i) unused[i] += i * 77, used[i] = i + argc;
      printf("%d\\n", used[argc]);
    }"""

    def products(which):
        rows = study(program, source, optimisation=0, program=which).table("instructions")
        return [row["in_slice"] for row in rows if ", 77" in row["text"]]

    assert products("whole") == ["no"]
    assert products("sliced") == []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "int main() { return missing; }",
            r"own.c:3:21: error: use of undeclared identifier 'missing'\n.*\n.*\^",
        ),
        ("int f(void); int main() { return f(); }", "undefined symbol: f"),
        ("int f(void) { return 1; }", "no function main"),
        (
            '#include <time.h>\nint main() { srand(time(0)); printf("%d", rand() + 1); }',
            "varies from run to run",
        ),
        ('#include <unistd.h>\nint main() { printf("%d", getpid()); }', "varies from run to run"),
        ('int main(int n, char **w) { puts("a"); return *(volatile int *)0; }', "crashes"),
        (
            'int main(int n, char **w) { fputs("usage: x FILE", stderr); return n; }',
            "status 1(?s:.*)usage: x FILE",
        ),
        ("int main(int n, char **w) { for (volatile int i = 0;; ++i); }", "more than 0.3 s"),
        ('int main(int n, char **w) { for (;;) printf("%9999d", n); }', "more than 16 MiB"),
        ("int main(int n, char **w) { return n - 1; }", "writes nothing"),
    ],
)
def test_what_cannot_be_studied_is_refused_with_its_reason(program, source, message):
    with pytest.raises(RefusedError, match=message):
        study(program, source, seconds=0.3)
    assert not (program.folder / "campaigns.db").exists()
