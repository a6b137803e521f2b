"""From a simulation's results to evidence: when a law is supported, and when it is refuted."""

from collections.abc import Callable, Sequence
from typing import Any

from orbitcheck.claims import laws
from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.claims.laws import Law
from orbitcheck.methods.simulation.averages import mean_trial, probability_trial
from orbitcheck.methods.simulation.chunks import Statistics, plan, simulate
from orbitcheck.methods.simulation.convergence import convergence_trial, divergence_trial
from orbitcheck.methods.simulation.distributions import distribution_trial
from orbitcheck.methods.simulation.draws import Draws, NotANumber, gather
from orbitcheck.methods.simulation.estimates import Estimate
from orbitcheck.methods.simulation.independence import independence_trial
from orbitcheck.methods.simulation.rates import rate_trial
from orbitcheck.methods.simulation.trial import FALSE_ALARM, MISS, Stage, Trial

METHOD = "simulation"
_SLOWEST_BIAS = 1 / 10  # A gap that shrinks like n to minus this power, or faster, may be a bias on its way out.

_TRIALS: dict[type, Callable[[Any, Sequence[Draws]], Trial]] = {
    laws.LimitLaw: distribution_trial,
    laws.TendsTo: convergence_trial,
    laws.Diverges: divergence_trial,
    laws.Rate: rate_trial,
    laws.Probability: probability_trial,
    laws.Mean: mean_trial,
    laws.Independent: independence_trial,
}


def examine(law: Law, attempt: Attempt | None = None) -> Evidence:
    """Plan, simulate and conclude, all in this process."""
    attempt = attempt or Attempt()
    return conclude(law, [simulate(law, chunk) for chunk in plan(law, attempt)], attempt)


def conclude(law: Law, results: Sequence[Statistics], attempt: Attempt) -> Evidence:
    """`results` are in the order of the plan."""
    runs = gather(law.simulation, plan(law, attempt), results)
    try:
        trial = _TRIALS[type(law)](law, runs)
    except NotANumber as error:
        return Evidence(Kind.FAULT, METHOD, f"The simulation failed: {error}.")
    kind, stage, outcome = _decide(trial)
    claim, refuted = stage.claim, kind is Kind.COUNTEREXAMPLE
    allowed = f", with {claim.allowance:g} allowed for bias" if claim.allowance else ""
    observed = f"{trial.measure} is {claim.estimate.value:.3g} {stage.where} (claimed: {claim.claimed}{allowed})"
    return Evidence(
        kind,
        METHOD,
        f"{observed}{outcome}. {law.simulation.caveat}".strip(),
        trust=METHOD if refuted else "",
        argument=_argument(law, trial, refuted),
        witness=_witness(law, stage, attempt) if refuted else None,
        values=_values(trial, runs),
        figures=(trial.picture,),
    )


def _decide(trial: Trial) -> tuple[Kind, Stage, str]:
    """The kind of evidence, the stage that shows it, and how the summary ends."""
    *_, previous, last = trial.stages
    if last.claim.rejected(FALSE_ALARM):
        if doubt := trial.doubt or _why_it_may_pass(previous, last):
            return Kind.INCONCLUSIVE, last, f", but {doubt}: it needs more effort or larger samples"
        return (
            Kind.COUNTEREXAMPLE,
            last,
            f", and {previous.claim.estimate.value:.3g} {previous.where}: the gap persists",
        )
    for stage in (trial.final, last):
        if stage.claim.rejected(MISS):
            return Kind.INCONCLUSIVE, stage, ", which neither fits nor refutes the law: it needs more effort"
    if standing := [name for name, rival in trial.rivals.items() if not rival.rejected(MISS)]:
        return (
            Kind.INCONCLUSIVE,
            trial.final,
            f", but the run cannot reject {_listed(standing, 'or')}: it needs more effort",
        )
    rivals = _listed(list(trial.rivals), "and")
    return Kind.SUPPORT, trial.final, f", which fits within sampling error. The same run rejects {rivals}"


def _why_it_may_pass(previous: Stage, last: Stage) -> str:
    if not previous.claim.rejected(FALSE_ALARM) or previous.claim.gap * last.claim.gap <= 0:
        return f"the same rejection does not show {previous.where}"
    if abs(last.claim.gap) < abs(previous.claim.gap) * (previous.n / last.n) ** _SLOWEST_BIAS:
        return "the gap shrinks as n grows"
    return ""


def _argument(law: Law, trial: Trial, refuted: bool) -> tuple[str, ...]:
    setting = ", ".join(f"{name} = {value:g}" for name, value in law.simulation.setting.items())
    _, where, claim = trial.stages[-1] if refuted else trial.final
    measure = trial.measure[0].lower() + trial.measure[1:]
    slack = f", give or take {claim.allowance:g}" if claim.allowance else ""
    return (
        f"Simulated: {law.simulation.says}{f', with {setting}' if setting else ''}.",
        f"The hypothesis, fixed beforehand: {measure} is {claim.claimed} {where}{slack}.",
        f"If it holds, the chance of a refutation is at most {FALSE_ALARM:g}.",
        f"If a rival holds ({'; '.join(trial.rivals)}), the chance of support is at most {MISS:g}.",
    )


def _values(trial: Trial, runs: Sequence[Draws]) -> dict[str, str]:
    return {
        "sample sizes": "; ".join(f"{draws.n:,}" for draws in runs),
        "replications": "; ".join(f"{draws.replications:,}" for draws in runs),
        "bias allowance": f"{trial.final.claim.allowance:g}",
        "false-alarm probability": f"{FALSE_ALARM:g}",
        "miss probability": f"{MISS:g}",
    } | {stage.where: _with_interval(stage.claim.estimate, MISS) for stage in (*trial.stages, trial.final)}


def _witness(law: Law, stage: Stage, attempt: Attempt) -> dict[str, str]:
    return {name: f"{value:g}" for name, value in law.simulation.setting.items()} | {
        "n": str(stage.n),
        "seed": str(attempt.seed),
        "observed": _with_interval(stage.claim.estimate, FALSE_ALARM),
        "claimed": stage.claim.claimed,
    }


def _with_interval(estimate: Estimate, level: float) -> str:
    low, high = estimate.bounds(level)
    return f"{estimate.value:.3g} ({low:.3g} to {high:.3g}, at {100 * (1 - level):.7g}% confidence)"


def _listed(names: Sequence[str], conjunction: str) -> str:
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last
