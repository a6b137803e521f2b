import numpy as np
from hypothesis import strategies

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import mixture
from orbitcheck.models.orbits import permutation_distance

from .cases import EPSILON, SCOPE, M, Theta, several
from .model import sieve

lemma = Statement(
    "mixture_gradients",
    label="Lemma 4.2",
    says="Responsibilities give the gradient of a mixture's log-density, and on a sieve it is of order 1 + x².",
    notation=sieve,
    parts={
        "responsibilities": "They lie in [0, 1] and sum to 1.",
        "derivatives": "The derivatives in each mean, log scale and weight.",
        "gradient_bound": "The bound on the gradient's norm.",
        "lipschitz": "The log-density is Lipschitz in the parameter, with the same constant.",
        "orbit_lipschitz": "It is so in the orbit distance too.",
    },
)
lemma.let("w_prime in simplex(k, epsilon); mu_prime, t_prime in [-m, m]^k")
lemma.define(
    "r(j, x) = w[j]*phi(x, mu[j], sigma[j])/f(x, w, mu, t)",
    latex=r"r_j(x;\theta)",
    implementation=lambda j, x, w, mu, t: mixture.responsibilities(x, w, mu, np.exp(t))[j - 1],
)
lemma.define("log_f = log(f(x, w, mu, t))", printed=False)
lemma.define(
    "gradient_norm = sqrt(sum(diff(log_f, w[j])^2 + diff(log_f, mu[j])^2 + diff(log_f, t[j])^2 for j in 1..k))",
    latex=r"\|\nabla\log f_\theta(x)\|",
    printed=False,
    implementation=lambda x, w, mu, t: np.hypot.reduce(mixture.gradient(x, w, mu, np.exp(t))),
)
lemma.define(
    "distance = sqrt(sum((w[j] - w_prime[j])^2 + (mu[j] - mu_prime[j])^2 + (t[j] - t_prime[j])^2 for j in 1..k))",
    latex=[r"\|\theta-\theta'\|", r"\|\theta'-\theta\|", r"\|\theta-\theta'\|_2"],
    printed=False,
)
lemma.spell("r_j", "r(j, x)")
lemma.spell(r"f_{\theta'}(x)", "f(x, w_prime, mu_prime, t_prime)")
lemma.constant("C_m_epsilon_k = sqrt(k*(epsilon^(-2) + 13*m^4*exp(4*m)))", depends_on="m, epsilon, k")

in_range = lemma.claim("in_range", "0 <= r(j, x) <= 1", part="responsibilities")
lemma.claim("sum_to_one", "sum(r(j, x) for j in 1..k) == 1", part="responsibilities")
in_mean = lemma.claim(
    "in_mean", "diff(log(f(x, w, mu, t)), mu[j]) == r(j, x)*(x - mu[j])/sigma[j]^2", part="derivatives"
)
in_scale = lemma.claim(
    "in_scale", "diff(log(f(x, w, mu, t)), t[j]) == r(j, x)*(-1 + (x - mu[j])^2/sigma[j]^2)", part="derivatives"
)
in_weight = lemma.claim("in_weight", "diff(log(f(x, w, mu, t)), w[j]) == r(j, x)/w[j]", part="derivatives")

lemma.step("density", "f(x, w, mu, t) == sum(w[j]*phi(x, mu[j], sigma[j]) for j in 1..k)")
lemma.step("least_weight", "w[j] >= epsilon")
lemma.step("scale_range", "exp(-m) <= sigma[j] <= exp(m)")
lemma.step("inverse_weight", "1/w[j] <= epsilon^(-1)")
lemma.step("precision", "sigma[j]^(-2) <= exp(2*m)")
lemma.step("farthest", "|x - mu[j]| <= |x| + m")
lemma.step("squared_distance", "(x - mu[j])^2 <= 2*(x^2 + m^2)")
mean_bound = lemma.step(
    "mean_bound", "|diff(log(f(x, w, mu, t)), mu[j])| <= exp(2*m)*(|x| + m)", cites=[in_mean, in_range]
)
scale_factor = lemma.aid(
    "scale_factor",
    "|share*(-1 + (x - mu)^2/exp(t)^2)| <= 1 + 2*exp(2*m)*(x^2 + m^2)",
    where="share in [0, 1]; mu, t in [-m, m]",
)
scale_bound = lemma.step(
    "scale_bound",
    "|diff(log(f(x, w, mu, t)), t[j])| <= 1 + 2*exp(2*m)*(x^2 + m^2)",
    cites=[in_scale, in_range, scale_factor],
)
weight_bound = lemma.step(
    "weight_bound", "|diff(log(f(x, w, mu, t)), w[j])| <= epsilon^(-1)", cites=[in_weight, in_range]
)

squares = [
    lemma.aid("weight_squared", "diff(log_f, w[j])^2 <= epsilon^(-2)*(1 + x^2)^2", cites=[weight_bound]),
    lemma.aid("mean_squared", "diff(log_f, mu[j])^2 <= 4*m^4*exp(4*m)*(1 + x^2)^2", cites=[mean_bound]),
    lemma.aid("scale_squared", "diff(log_f, t[j])^2 <= 9*m^4*exp(4*m)*(1 + x^2)^2", cites=[scale_bound]),
]
squared_norm = lemma.aid(
    "squared_norm",
    "sum(diff(log_f, w[j])^2 + diff(log_f, mu[j])^2 + diff(log_f, t[j])^2 for j in 1..k)"
    " <= k*(epsilon^(-2) + 13*m^4*exp(4*m))*(1 + x^2)^2",
    cites=squares,
)
gradient_bound = lemma.claim("gradient_bound", "gradient_norm <= C_m_epsilon_k*(1 + x^2)", cites=[squared_norm])
lipschitz = lemma.claim(
    "lipschitz",
    "|log(f(x, w, mu, t)) - log(f(x, w_prime, mu_prime, t_prime))| <= C_m_epsilon_k*(1 + x^2)*distance",
    cites=[gradient_bound],
)

relabelled = Notation()
relabelled.spell(r"f_\theta", "f(x, w, mu, t)")
relabelled.spell(r"f_{\tau\cdot\theta'}", "f(x, w_prime, mu_prime, t_prime)")
relabelled.spell(r"\|\theta-\tau\cdot\theta'\|", "distance")
relabelled.spell("C", "C_m_epsilon_k")
lemma.step(
    "after_relabelling",
    "|log(f(x, w, mu, t)) - log(f(x, w_prime, mu_prime, t_prime))| <= C_m_epsilon_k*(1 + x^2)*distance",
    using=relabelled,
    cites=[gradient_bound],
    reading="τ·θ′ is one more point of the sieve.",
)


def lipschitz_in_the_orbit(pair: tuple[Theta, Theta], x: int) -> bool:
    constant = np.sqrt(len(pair[0].weights) * (EPSILON**-2 + 13 * M**4 * np.exp(4 * M)))
    theta, height = pair[0], mixture.log_density(x, *pair[0])
    # The constant is so large that only a pair at orbit distance 0 puts the bound to the test.
    return all(
        abs(mixture.log_density(x, *other) - height)
        <= constant * (1 + x**2) * permutation_distance(theta, other) + 1e-9
        for other in (pair[1], theta.reversed())
    )


lemma.claim(
    "orbit_lipschitz",
    Property(lipschitz_in_the_orbit, {"pair": several(2), "x": strategies.integers(-50, 50)}, examples=50, scope=SCOPE),
    printed="the same bound holds with",
)
