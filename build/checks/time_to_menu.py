"""Times a program from its start until its first picture is on a virtual screen.

python build/checks/time_to_menu.py PROGRAM
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT, RUNS = 1920, 1080, 9
LIMIT, PATIENCE = 1.0, 30  # seconds


def shows_a_picture(screen: mmap.mmap) -> bool:
    """Whether a line low in the window has many colours. The pixels end the file."""
    start = len(screen) - HEIGHT // 4 * WIDTH * 4
    return len(set(screen[start : start + WIDTH * 4])) > 16


def time_one_start(program: str, screen: mmap.mmap, environment: dict[str, str]) -> float:
    while shows_a_picture(screen):
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen([program], env=environment) as game:
        while not shows_a_picture(screen) and time.perf_counter() - start < PATIENCE:
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        game.kill()
    return seconds


def main(program: str) -> int:
    number = next(n for n in range(70, 200) if not Path(f"/tmp/.X{n}-lock").exists())
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", f":{number}", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        command += ["-noreset", "-nolisten", "tcp", "-displayfd", "1"]
        environment = {**os.environ, "DISPLAY": f":{number}", "SCOPA_HOME": f"{folder}/home"}
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                server.stdout.readline()  # it is ready
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                times = [time_one_start(program, screen, environment) for _ in range(RUNS)]
            finally:
                server.terminate()
    median = statistics.median(times)
    print(
        f"Time to the menu: median {median:.2f} s, from {min(times):.2f} to {max(times):.2f} "
        f"in {RUNS} starts, at a load of {os.getloadavg()[0]:.1f}"
    )
    return int(median >= LIMIT)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1]))
