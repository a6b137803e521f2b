"""Cutting a simulation into seeded pieces, whose results do not depend on where or when they run."""

import hashlib
import inspect
import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from orbitcheck.claims.evidence import Attempt
from orbitcheck.claims.laws import RESERVED, Law, Simulation
from orbitcheck.errors import InputError

_OBSERVATIONS_IN_A_CALL = 200_000
_MOST_CALLS_IN_A_CHUNK = 50
_CHUNKS_FOR_A_SIZE = 8  # At standard effort, unless that takes too many calls in each.

Statistics = dict[str, np.ndarray]


@dataclass(frozen=True)
class Chunk:
    key: str
    """Equal for chunks that give equal results, as long as the code at `origin` stays the same."""
    origin: Path
    n: int
    replications: int
    seed: int


def plan(law: Law, attempt: Attempt) -> list[Chunk]:
    return chunks_of(law.simulation, attempt)


def simulate(law: Law, chunk: Chunk) -> Statistics:
    return run_chunk(law.simulation, chunk)


def chunks_of(simulation: Simulation, attempt: Attempt) -> list[Chunk]:
    # Seeds follow the description alone, so that moving a simulation in its file changes no result.
    description, identity = (simulation.says, sorted(simulation.setting.items())), _fingerprint(_identity(simulation))
    chunks = []
    for n, standard in zip(map(int, simulation.sizes), map(int, simulation.counts), strict=True):
        total = attempt.effort.pick(math.ceil(standard / 4), standard, 15 * standard)
        batch = _batch(simulation, n)
        length = batch * min(math.ceil(standard / batch / _CHUNKS_FOR_A_SIZE), _MOST_CALLS_IN_A_CHUNK)
        for start in range(0, total, length):
            count, seed = min(length, total - start), _fingerprint(attempt.seed, description, n, start)
            key = f"n{n}-r{count}-{_fingerprint(identity, seed):032x}"
            chunks.append(Chunk(key, simulation.origin.file, n, count, seed))
    return chunks


def run_chunk(simulation: Simulation, chunk: Chunk) -> Statistics:
    rng, batch = np.random.default_rng(chunk.seed), _batch(simulation, chunk.n)
    counts = [min(batch, chunk.replications - start) for start in range(0, chunk.replications, batch)]
    return joined([_draw(simulation, rng, chunk.n, count) for count in counts])


def joined(parts: Sequence[Statistics]) -> Statistics:
    if any(part.keys() != parts[0].keys() for part in parts):
        raise InputError("a simulation must return the same statistics from every call")
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _batch(simulation: Simulation, n: int) -> int:
    return simulation.batch or max(1, _OBSERVATIONS_IN_A_CALL // n)


def _draw(simulation: Simulation, rng: np.random.Generator, n: int, replications: int) -> Statistics:
    drawn = simulation.draw(rng, n, replications, **simulation.setting)
    if not isinstance(drawn, Mapping):
        raise InputError(f"{simulation.origin}: a simulation must return a dict of arrays, not {type(drawn).__name__}")
    statistics = {name: np.array(values, dtype=float) for name, values in drawn.items()}
    for name, values in statistics.items():
        if name in RESERVED or name in simulation.setting:
            raise InputError(
                f"{simulation.origin}: the statistic {name} would hide a constant, the sample size or a setting"
            )
        if values.shape != (replications,):
            raise InputError(
                f"{simulation.origin}: {name} must hold one number for each of {replications} replications, "
                f"but has shape {values.shape}"
            )
    return statistics


def _identity(simulation: Simulation) -> str:
    """Tells apart simulations of one description, even closures that a loop makes on one line."""
    draw, place = simulation.draw, (simulation.origin.file.name, simulation.origin.line)
    code: object = draw
    if inspect.isfunction(draw):
        captured = [cell.cell_contents for cell in draw.__closure__ or ()]
        code = draw.__qualname__, draw.__defaults__, draw.__kwdefaults__, captured
    with np.printoptions(threshold=sys.maxsize, floatmode="unique"):  # By default, arrays are rounded and cut short.
        return repr((place, code))


def _fingerprint(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:16])
