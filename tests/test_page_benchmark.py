import json
import subprocess
import sys
from pathlib import Path


def test_the_page_benchmark_runs_and_a_card_needs_no_fetch():
    command = [sys.executable, Path(__file__).parents[1] / "benchmarks" / "page.py", "--flips", "3"]
    figures = json.loads(
        subprocess.check_output([*command, "--slowdown", "1", "--end-screen", "0"])
    )
    assert figures["presses"] > 0
    assert figures["longest_task_ms"] >= figures["longest_task_while_a_card_is_open_ms"] > 0
    assert figures["fetches_during_play"] == 0
    assert 0 < figures["first_visit_kb"] <= 350
