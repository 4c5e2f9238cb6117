"""One server under a steady load, second by second.

A virtual machine's host can keep the cores for a while, which swamps any server's own latency. So a
run goes on until it has enough seconds that the host left alone, and counts those. They are chosen
by the host's share only. The figures for all seconds are kept as well.
"""

from collections import Counter
from itertools import pairwise
from statistics import fmean, quantiles
from typing import Any, NamedTuple

import psutil
from load_parts.processes import driver, megabytes, server

CALM_PER_TABLE = 0.005 / 200  # a host can only keep a core that is wanted, so it scales with load
PATIENCE = 8  # a run takes at most this many times its seconds; then the calmest ones count


class Reading(NamedTuple):
    cpu: float  # the server's, in seconds so far
    stolen: float  # the machine's
    memory_mb: float
    seen: dict[str, Any]  # by the driver, since the reading before


class Second(NamedTuple):
    stolen: float  # as a share of the cores
    cpu: float
    latencies: list[float]
    heard: Counter[str]


def steady(name: str, tables: int, warm_up: float, seconds: int) -> dict[str, Any]:
    readings: list[Reading] = []
    with (
        server(name) as (process, port),
        driver("steady", name, port, tables, warm_up, PATIENCE * seconds) as (said, stop),
    ):
        calm = 0
        while "lost" not in (seen := next(said)):
            readings.append(_read(process, seen))
            if len(readings) > 1:
                calm += _second(*readings[-2:]).stolen <= CALM_PER_TABLE * tables
            if calm >= seconds:
                stop()
    everything = [_second(*pair) for pair in pairwise(readings)]
    counted = sorted(everything, key=lambda second: second.stolen)[:seconds]
    flips = sum(len(second.latencies) for second in counted)
    heard = sum((second.heard for second in counted), Counter())
    return {
        "tables": tables,
        "flips": flips,
        "seconds_per_flip": round(tables * seconds / flips, 2),
        **_figures(counted),
        "memory_mb": readings[seconds].memory_mb,  # at the same moment in every run
        "lost": seen["lost"],
        "heard_per_flip": {kind: round(n / flips, 2) for kind, n in sorted(heard.items())},
        "load_average": round(psutil.getloadavg()[0], 2),
        "all_seconds": {"seconds": len(everything), **_figures(everything)},
    }


def _read(process: psutil.Process, seen: dict[str, Any]) -> Reading:
    times = process.cpu_times()
    stolen = getattr(psutil.cpu_times(), "steal", 0)
    return Reading(times.user + times.system, stolen, megabytes(process), seen)


def _second(before: Reading, after: Reading) -> Second:
    stolen = round((after.stolen - before.stolen) / (psutil.cpu_count() or 1), 4)
    seen = after.seen
    return Second(stolen, after.cpu - before.cpu, seen["latencies"], Counter(seen["heard"]))


def _figures(seconds: list[Second]) -> dict[str, float]:
    latencies = [ms for second in seconds for ms in second.latencies]
    percentiles = quantiles(latencies, n=100, method="inclusive")
    return {
        "cpu_us_per_flip": round(sum(second.cpu for second in seconds) / len(latencies) * 1e6),
        "p50_ms": round(percentiles[49], 2),
        "p99_ms": round(percentiles[98], 2),
        "stolen": round(fmean(second.stolen for second in seconds), 3),
    }
