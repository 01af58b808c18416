"""A hundred kills at random moments, over all kinds of campaign."""

import itertools
import random
import shutil
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.bench.markdown import print_header, print_row
from tests.oracles import mishaps
from tests.oracles.program import Program

KILLS = 100


def run(program: Program) -> None:
    stored = mishaps.Undisturbed(Program(program.folder / "undisturbed"))

    def attempt(number: int) -> str | None:
        file, folder = mishaps.FILES[number % len(mishaps.FILES)], program.folder / str(number)
        status, _ = stored.suffer(folder, file, mishaps.kill, random.Random(number))
        shutil.rmtree(folder)
        return file if status == -signal.SIGKILL else None  # else it had finished

    killed: Counter[str] = Counter()
    numbers = itertools.count()
    with ThreadPoolExecutor(4) as pool:
        while missing := KILLS - killed.total():
            killed.update(filter(None, pool.map(attempt, itertools.islice(numbers, missing))))
    print_header("campaign", "killed, whole, and resumed to the same tables")
    for file, count in sorted(killed.items()):
        print_row(file, count)
