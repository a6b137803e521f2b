"""Gaussian mixtures in the coordinates (weights, means, log scales), and the criteria built on them."""

import numpy as np
from hypothesis import strategies

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import mixture
from orbitcheck.models.orbits import euclidean, permutation_distance

from .cases import SCOPE, Theta, several

model = Statement(
    "mixture_model",
    label="Section 4.1",
    says="A Gaussian mixture ignores the order of its components, and its population criterion peaks at the truth.",
    parts={
        "relabelling": "Permuting the components changes neither the density nor distances.",
        "quotient_metric": "The distance after the best relabelling is a metric on orbits.",
        "kl_identity": "The population criterion falls short of its value at the truth by the KL divergence.",
    },
)
model.let("k in 2..oo; j in 1..k; w, w_0 in simplex(k); mu, t, mu_0, t_0 in R^k; x in R; n in 1..oo; X in R^n")
model.spell(r"\pi_j", "w[j]")
model.define("sigma[j] = exp(t[j])", printed=False)
model.define("phi(x, mu, sigma) = 1/(sqrt(2*pi)*sigma)*exp(-(x - mu)^2/(2*sigma^2))")
model.define(
    "f(x, w, mu, t) = sum(w[j]*phi(x, mu[j], sigma[j]) for j in 1..k)",
    latex=r"f_\theta(x)",
    implementation=lambda x, w, mu, t: mixture.density(x, w, mu, np.exp(t)),
)
model.define(
    "ell_n(w, mu, t) = sum(log(f(X[i], w, mu, t)) for i in 1..n)",
    latex=r"\ell_n(\theta)",
    implementation=lambda X, w, mu, t: mixture.loglik(X, w, mu, np.exp(t)),
)
model.define("M_n(w, mu, t) = 1/n*ell_n(w, mu, t)", latex=r"M_n(\theta)")
model.define(
    "mean(g for X) = integral(g*f(X, w_0, mu_0, t_0) for X in R)",
    latex=[r"\mathbb{E}_{\theta_0}[g]", r"\mathbb{E}_{\theta_0} g"],
    printed=False,
)
model.define("M(w, mu, t) = mean(log(f(X, w, mu, t)))", latex=r"M(\theta)")
model.spell(r"M(\theta_0)", "M(w_0, mu_0, t_0)")
model.define(
    "KL = mean(log(f(X, w_0, mu_0, t_0)/f(X, w, mu, t)))", latex=r"\mathrm{KL}(f_{\theta_0}\|f_\theta)", printed=False
)

# The integrals converge because |log f| grows no faster than x².
model.define("growth(mu, t) = |t| + 1 + (1 + mu^2)*exp(-2*t)", printed=False)
model.define("total_growth = sum(growth(mu[j], t[j]) for j in 1..k)", printed=False)
one_component = model.aid(
    "one_component",
    "exp(-growth(mu, t)*(1 + x^2)) <= phi(x, mu, exp(t)) <= exp(growth(mu, t)*(1 + x^2))",
    where="mu, t in R",
)
one_growth = model.aid("one_growth", "growth(mu[j], t[j]) <= total_growth")
each_component = model.aid(
    "each_component",
    "exp(-total_growth*(1 + x^2)) <= phi(x, mu[j], sigma[j]) <= exp(total_growth*(1 + x^2))",
    cites=[one_component, one_growth],
)
enclosed = model.aid(
    "enclosed",
    "exp(-total_growth*(1 + x^2)) <= f(x, w, mu, t) <= exp(total_growth*(1 + x^2))",
    cites=[each_component],
)
integrable = model.aid("integrable", "|log(f(x, w, mu, t))| <= total_growth*(1 + x^2)", cites=[enclosed])
tangent = model.aid(
    "tangent",
    "log(f(x, w_0, mu_0, t_0)/f(x, w, mu, t))*f(x, w_0, mu_0, t_0) >= f(x, w_0, mu_0, t_0) - f(x, w, mu, t)",
)
kl_identity = model.claim("kl_identity", "M(w, mu, t) - M(w_0, mu_0, t_0) == -KL <= 0", cites=[integrable, tangent])


def order_is_immaterial(pair: tuple[Theta, Theta], shuffle: list[int]) -> bool:
    order, x = [j for j in shuffle if j < len(pair[0].weights)], np.linspace(-8, 8, 33)
    first, second = (theta.relabelled(order) for theta in pair)
    same_density = np.allclose(mixture.log_density(x, *first), mixture.log_density(x, *pair[0]))
    return bool(same_density and np.isclose(euclidean(first, second), euclidean(*pair)))


def orbit_distance_is_a_metric(triple: tuple[Theta, Theta, Theta]) -> bool:
    first, second, third = triple
    direct = permutation_distance(first, third)
    detour = permutation_distance(first, second) + permutation_distance(second, third)
    same_orbit = set(zip(*first, strict=True)) == set(zip(*third, strict=True))
    return bool(
        direct <= detour + 1e-12
        and np.isclose(direct, permutation_distance(third, first))
        and (direct == 0) == same_orbit
        and permutation_distance(first, first.reversed()) == 0
    )


model.claim(
    "relabelling",
    Property(
        order_is_immaterial,
        {"pair": several(2), "shuffle": strategies.permutations(range(3))},
        examples=40,
        scope=SCOPE,
    ),
)
model.claim(
    "quotient_metric",
    Property(orbit_distance_is_a_metric, {"triple": several(3)}, examples=40, scope=SCOPE),
    printed="(19)",
)

sieve = Notation(model)
sieve.let("m in [1, oo); epsilon in (0, 1/k]; w in simplex(k, epsilon); mu, t in [-m, m]^k")
sieve.spell(r"\sup_{\theta\in\mathcal{S}_{m,\varepsilon}} g", "g")

shape = Statement(
    "sieve_shape",
    label="Section 4.2",
    says="A sieve is compact, convex and closed under relabelling.",
    notation=sieve,
    parts={
        "convex": "Between two of its points, the weights sum to 1 and every coordinate keeps its bounds.",
        "the_rest": "It is compact, and relabelling maps it to itself.",
    },
)
shape.let("s in [0, 1]; w_prime in simplex(k, epsilon); mu_prime in [-m, m]^k")
for name, formula in {
    "total_weight": "sum(s*w[j] + (1 - s)*w_prime[j] for j in 1..k) == 1",
    "least_weight": "s*w[j] + (1 - s)*w_prime[j] >= epsilon",
    "box": "|s*mu[j] + (1 - s)*mu_prime[j]| <= m",
}.items():
    shape.claim(name, formula, part="convex", printed=False)
shape.skip("the_rest", "Immediate from the definition: its bounds are closed, finite and the same for each component.")

sample = Notation(model)
sample.let("x in R^n; i in 1..n")
sample.define("X[i] = x[i]", printed=False)
