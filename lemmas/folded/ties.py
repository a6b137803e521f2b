import numpy as np

from orbitcheck import Probability, Simulation, Statement
from orbitcheck.models import folded

from .sample import sample

lemma = Statement(
    "samples_vary",
    label="Lemma 3.4",
    says="A folded normal sample is almost never constant, so its variance is positive.",
    notation=sample,
)

never_constant = lemma.claim(
    "positive_variance",
    "s2_n > 0",
    where="y in (0, oo)^n",
    assume="prod(y[j] - y[1] for j in 2..n) != 0",
    says="Whatever n is, the sample variance is positive with probability 1.",
    reading="Ties have probability 0, so the lemma is read as: a sample whose first value is not repeated has a"
    " positive variance. No lower limit on n is stated.",
    printed=r"\mathbb{P}(s_{n}^{2}>0)=1",
    severity="hypothesis",
)
single = lemma.aid("single_observation", "s2_n == 0", where="n in 1..1")
lemma.note(
    "At n = 1 every sample is constant, so the event has probability 1, not 0. The proof's Y₂ needs n ≥ 2.",
    severity="hypothesis",
    backed_by=[single],
)
lemma.repair(
    "two_observations",
    "s2_n > 0",
    of=never_constant,
    where="n in 2..oo",
    assume="y[1] != y[2]",
    says="Assume n ≥ 2. The variance is then positive unless the first two observations tie.",
)


def first_two(rng: np.random.Generator, n: int, replications: int) -> dict[str, np.ndarray]:
    y = folded.sample(1, 1, (replications, n), rng)
    return {"Y_1": y[:, 0], "Y_2": y[:, 1]}


pairs = Simulation("the first two observations from |N(1, 1)|", first_two, sizes=(2, 3), replications=60_000)
lemma.step(
    "no_ties",
    Probability(pairs, "Y_1 == Y_2", to="0", allowance=0, rivals={"one tie in a thousand": "1/1000"}),
    says="Two observations tie with probability 0.",
    printed=r"\mathbb{P}(Y_{1}=Y_{2})=0",
)
