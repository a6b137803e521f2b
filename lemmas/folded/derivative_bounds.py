from orbitcheck import Notation, Statement
from orbitcheck.claims.statement import Claim

from .model import model

lemma = Statement(
    "folded_derivative_bounds",
    label="Lemma B.2",
    says="On a compact set of parameters, the derivatives of the folded log-density grow polynomially in y.",
    notation=model,
    parts={"gradient": "The gradient is of order 1 + y².", "hessian": "The Hessian is of order 1 + y⁴."},
)
# Every compact set of parameters lies in one of these boxes.
lemma.let("L in [1, oo); l in (0, 1]; mu in [-L, L]; sigma in [l, oo)")
lemma.spell(r"\sup_{(\mu,\sigma)\in K} g", "g")
lemma.constant("C_K = 20*L^2/l^6", depends_on="L, l")
lemma.define("log_f = log(f(y, mu, sigma))", printed=False)
lemma.define("T = tanh(y*mu/sigma^2)", printed=False)
lemma.define(
    "hessian_norm = |diff(log_f, mu, 2)| + |diff(log_f, mu, sigma)| + |diff(log_f, sigma, 2)|",
    latex=r"\|\nabla^2_{\mu,\sigma}\log f(y;\mu,\sigma)\|",
    printed=False,
)

any_tanh = Notation()
any_tanh.let("T in [-1, 1]")


def bounded(name: str, variables: str, terms: dict[str, str]) -> Claim:
    """A derivative as a sum of terms, each with a bound that holds whatever the value T of the tanh."""
    value, total = " + ".join(terms), " + ".join(terms.values())
    closed_form = lemma.aid(name, f"diff(log_f, {variables}) == {value}")
    estimates = [
        lemma.aid(f"{name}_term_{position}", f"|{term}| <= {bound}", using=any_tanh)
        for position, (term, bound) in enumerate(terms.items(), 1)
    ]
    if len(terms) > 1:
        estimates = [lemma.aid(f"{name}_terms", f"|{value}| <= {total}", using=any_tanh, cites=estimates)]
    return lemma.aid(f"{name}_bound", f"|diff(log_f, {variables})| <= {total}", cites=[closed_form, *estimates])


gradient_entries = [
    bounded("in_mu", "mu", {"(y*T - mu)/sigma^2": "(y + L)/l^2"}),
    bounded("in_sigma", "sigma", {"(y^2 + mu^2 - 2*y*mu*T)/sigma^3 - 1/sigma": "(y + L)^2/l^3 + 1/l"}),
]
hessian_entries = [
    bounded("twice_in_mu", "mu, 2", {"y^2*(1 - T^2)/sigma^4 - 1/sigma^2": "y^2/l^4 + 1/l^2"}),
    bounded(
        "mixed", "mu, sigma", {"2*(mu - y*T)/sigma^3": "2*(y + L)/l^3", "2*y^2*mu*(T^2 - 1)/sigma^5": "2*y^2*L/l^5"}
    ),
    bounded(
        "twice_in_sigma",
        "sigma, 2",
        {
            "1/sigma^2 - 3*(y^2 + mu^2 - 2*y*mu*T)/sigma^4": "1/l^2 + 3*(y + L)^2/l^4",
            "4*y^2*mu^2*(1 - T^2)/sigma^6": "4*y^2*L^2/l^6",
        },
    ),
]

largest_powers = lemma.aid(
    "largest_powers",
    "y^2/l^4 + 1/l^2 + 2*(y + L)/l^3 + 2*y^2*L/l^5 + 1/l^2 + 3*(y + L)^2/l^4 + 4*y^2*L^2/l^6"
    " <= L^2/l^6*(12*y^2 + 10*y + 9)",
)
hessian_total = lemma.aid(
    "hessian_total", "hessian_norm <= L^2/l^6*(12*y^2 + 10*y + 9)", cites=[*hessian_entries, largest_powers]
)
lemma.claim(
    "gradient",
    "|diff(log(f(y, mu, sigma)), mu)| + |diff(log(f(y, mu, sigma)), sigma)| <= C_K*(1 + y^2)",
    cites=gradient_entries,
)
lemma.claim(
    "hessian",
    "hessian_norm <= C_K*(1 + y^4)",
    cites=[hessian_total],
    reading="The norm is not named. The sum of the three distinct entries' sizes bounds the operator norm.",
)
