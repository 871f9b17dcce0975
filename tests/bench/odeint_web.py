"""Usage: odeint_web.py RUN.json SWING. Serves speed.mjs: for each line "run TIMES -", the microseconds and the last count."""
import json
import math
import sys
import time

import numpy as np
from scipy.integrate import odeint

with open(sys.argv[1], encoding="utf-8") as file:
    SPECIES = json.load(file)["species"]
RATE = {key: np.array([one["rates"][key] for one in SPECIES]) for key in SPECIES[0]["rates"] if key != "prey"}
ATTACK, HANDLING, EFFICIENCY = (
    np.array([[hunter["rates"]["prey"].get(prey["id"], {}).get(key, 0) for prey in SPECIES] for hunter in SPECIES])
    for key in ("attack", "handling", "efficiency")
)
BUSY, GAIN, LOSS = ATTACK * HANDLING, ATTACK * EFFICIENCY, ATTACK.T.copy()
BASE, FROM_PLANTS = RATE["growth"] - RATE["death"], 2 * RATE["births"] * RATE["plant_share"]
GRAZING, CROWDING = RATE["growth"] / RATE["capacity"], RATE["crowding"] * RATE["births"] / RATE["unhunted"]
SELF, SWING = GRAZING + CROWDING, float(sys.argv[2])
IDLE, YEARS = 1 + RATE["plant_share"], np.linspace(0, 100, 2401)


def slopes(counts: np.ndarray, year: float) -> np.ndarray:
    crowding = GRAZING / (1 + SWING * math.sin(math.tau * year)) + CROWDING if SWING else SELF
    searching = 1 / (IDLE + BUSY @ counts)
    return counts * (BASE - crowding * counts + (FROM_PLANTS + GAIN @ counts) * searching - LOSS @ (counts * searching))


def solve(tolerance: float) -> np.ndarray:
    return odeint(slopes, RATE["start"] / 2, YEARS, mxstep=5000, rtol=tolerance, atol=tolerance * RATE["start"])


# The loosest tolerance that keeps every sample within a millionth.
EXACT = solve(1e-13)
TOLERANCE = next(10.0**-digits for digits in range(4, 13) if np.abs(solve(10.0**-digits) / EXACT - 1).max() < 1e-6)

for line in sys.stdin:
    start = time.perf_counter()
    last = [solve(TOLERANCE)[-1, -1] for _ in range(int(line.split()[1]))][-1]
    print((time.perf_counter() - start) * 1e6, last, flush=True)
