"""The folded normal density, its sign symmetry, and the criteria built on it."""

from orbitcheck import Statement
from orbitcheck.models import folded, orbits

model = Statement(
    "folded_model",
    label="Section 3.1",
    says="The folded normal density has a cosh form, ignores the sign of μ, and determines (|μ|, σ).",
    parts={
        "density": "f is the density of the absolute value of a normal variable.",
        "cosh_form": "Its two Gaussian terms merge into one exponential times a cosh.",
        "symmetry": "Flipping the sign of μ changes neither the density nor distances.",
        "kl_identity": "The population criterion falls short of its value at the truth by the KL divergence.",
        "identified": "The shortfall vanishes exactly on the true orbit.",
    },
)
model.let("mu, mu_0, mu_prime in R; sigma, sigma_0, sigma_prime in (0, oo); y in [0, oo); n in 1..oo; Y in [0, oo)^n")
model.define("phi(z) = (2*pi)^(-1/2)*exp(-z^2/2)")
model.define("f(y, mu, sigma) = 1/sigma*(phi((y - mu)/sigma) + phi((y + mu)/sigma))", implementation=folded.density)
model.define(
    "ell_n(mu, sigma) = sum(log(f(Y[i], mu, sigma)) for i in 1..n)",
    implementation=lambda Y, mu, sigma: folded.loglik(Y, mu, sigma),
)
model.define("M_n(mu, sigma) = 1/n*ell_n(mu, sigma)")
model.define(
    "mean(g for Y) = integral(g*f(Y, mu_0, sigma_0) for Y in (0, oo))",
    latex=[
        r"\mathbb{E}_{\theta_0}[g]",
        r"\mathbb{E}_{\mu_0,\sigma_0}[g]",
        r"\mathbb{E}[g]",
        r"\mathbb{E}_{\theta_0} g",
        r"\mathbb{E} g",
    ],
    printed=False,
)
model.define(
    "variance(g for Y) = mean(g^2) - mean(g)^2",
    latex=[r"\mathrm{Var}_{\theta_0}(g)", r"\mathrm{Var}_{\mu_0,\sigma_0}(g)", r"\mathrm{Var}(g)"],
    printed=False,
)
model.define("M(mu, sigma) = mean(log(f(Y, mu, sigma)))", latex=r"M(\theta)")
model.define(
    "KL(mu_0, sigma_0, mu, sigma) = mean(log(f(Y, mu_0, sigma_0)/f(Y, mu, sigma)))",
    latex=r"\mathrm{KL}(f(\cdot;\mu_0,\sigma_0)\|f(\cdot;\mu,\sigma))",
    printed=False,
    implementation=lambda mu_0, sigma_0, mu, sigma: folded.kl(mu_0, sigma_0, mu, sigma),
)
model.define("distance(p, q, r, s) = sqrt((p - r)^2 + (q - s)^2)", latex=r"\|(p,q)-(r,s)\|_2", printed=False)
model.define(
    "d_G(mu, sigma, mu_prime, sigma_prime)"
    " = min(distance(mu, sigma, mu_prime, sigma_prime), distance(mu, sigma, -mu_prime, sigma_prime))",
    latex=r"d_G((\mu,\sigma),(\mu',\sigma'))",
    implementation=lambda mu, sigma, mu_prime, sigma_prime: orbits.sign_distance((mu, sigma), (mu_prime, sigma_prime)),
)

model.claim(
    "density",
    "f(y, mu, sigma) == diff(erf((y - mu)/(sigma*sqrt(2)))/2 - erf((-y - mu)/(sigma*sqrt(2)))/2, y)",
    says="f is the derivative in y of P(−y ≤ X ≤ y).",
    printed=False,
)
model.claim(
    "two_gaussians",
    "phi((y - mu)/sigma) + phi((y + mu)/sigma) == 2/sqrt(2*pi)*exp(-(y^2 + mu^2)/(2*sigma^2))*cosh(y*mu/sigma^2)",
    part="cosh_form",
)
model.claim("cosh_form", "f(y, mu, sigma) == 2/(sigma*sqrt(2*pi))*exp(-(y^2 + mu^2)/(2*sigma^2))*cosh(y*mu/sigma^2)")
model.spell(r"f(y;\theta)", "f(y, mu, sigma)")
model.spell(r"f(\cdot;\mu,\sigma)", "f(y, mu, sigma)")
model.claim("even", "f(y, mu, sigma) == f(y, -mu, sigma)", part="symmetry")
model.claim(
    "isometry",
    "distance(-mu, sigma, -mu_prime, sigma_prime) == distance(mu, sigma, mu_prime, sigma_prime)",
    part="symmetry",
    printed=False,
)
model.claim(
    "orbit_distance",
    "d_G(mu, sigma, mu_prime, sigma_prime) == distance(|mu|, sigma, |mu_prime|, sigma_prime)",
    part="symmetry",
    says="The orbit distance compares (|μ|, σ).",
    printed=False,
)
in_logarithms = model.aid(
    "in_logarithms",
    "log(f(y, mu, sigma)) == log(2/(sigma*sqrt(2*pi))) - (y^2 + mu^2)/(2*sigma^2) + log(cosh(y*mu/sigma^2))",
)
log_cosh_size = model.aid("log_cosh_size", "|log(cosh(mu))| <= |mu|")
integrable = model.aid(
    "integrable",
    "|log(f(y, mu, sigma))| <= |log(2/(sigma*sqrt(2*pi)))| + (y^2 + mu^2)/(2*sigma^2) + (y^2 + mu^2)/(2*sigma^2)",
    cites=[in_logarithms, log_cosh_size],
)
tangent = model.aid(
    "tangent",
    "log(f(y, mu_0, sigma_0)/f(y, mu, sigma))*f(y, mu_0, sigma_0) >= f(y, mu_0, sigma_0) - f(y, mu, sigma)",
)
model.claim(
    "kl_identity",
    "M(mu, sigma) - M(mu_0, sigma_0) == -KL(mu_0, sigma_0, mu, sigma) <= 0",
    cites=[integrable, tangent],
)
model.claim("same_orbit", "M(-mu_0, sigma_0) == M(mu_0, sigma_0)", part="identified", printed=False, cites=[integrable])
model.claim(
    "other_orbit",
    "KL(mu_0, sigma_0, mu, sigma) > 0",
    assume="d_G(mu, sigma, mu_0, sigma_0) > 0",
    part="identified",
    printed=False,
)
