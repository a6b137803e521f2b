from orbitcheck import Notation, Statement

from ..mixtures.spike import GAUSSIAN, gaussians

theorem = Statement(
    "spiking",
    label="Theorem 5.3",
    says="If the least allowed width shrinks faster than 1/n^(1/d), a spike beats the true model by a growing margin.",
    notation=gaussians,
    parts={
        "gain": "The gain in log-likelihood is at least −log(nσₙᵈ), up to O_p(1), and so diverges.",
        "spike_forms": "Near-maximizers have a width and a weight that tend to 0.",
    },
    cites=["Lemma C.2"],
)
theorem.let("n in 2..oo; Y in R^n; sigma_n in (0, oo); eta_tilde_n in R")
theorem.define("q(y, eta) = gaussian(y - eta, base_width)", latex=r"q_\eta(y)", printed=False)
theorem.define("q_n(y) = q(y, eta_tilde_n)", printed=False)
theorem.define("m_n = min(q_n(Y[i]) for i in 1..n)")
theorem.define(
    "p(y, epsilon, mu, sigma, eta) = (1 - epsilon)*q(y, eta) + epsilon*sigma^(-d)*phi((y - mu)/sigma)",
    latex=r"p_{\varepsilon,\mu,\sigma,\eta}(y)",
)
theorem.define("ell_n(epsilon, mu, sigma, eta) = sum(log(p(Y[i], epsilon, mu, sigma, eta)) for i in 1..n)")
theorem.define("L_n_base = ell_n(0, 0, 1, eta_tilde_n)", latex=r"L_n^{\mathrm{base}}", printed=False)

theorem.spell(r"q_n(\cdot)", "q_n(Y[i])")
theorem.step("positive", "q_n(Y[i]) > 0", reading=GAUSSIAN)
theorem.step("least_density", "m_n > 0", reading=GAUSSIAN)
theorem.step(
    "with_a_spike",
    "ell_n(1/n, Y[i_star], sigma_n, eta_tilde_n) >= log(1/n*phi(0)) - d*log(sigma_n) + (n - 1)*log((1 - 1/n)*m_n)",
    reading=GAUSSIAN,
)
theorem.step(
    "without_one",
    "L_n_base == sum(log(q_n(Y[i])) for i in 1..n) <= log(q_n(Y[i_star])) + (n - 1)*log(max(q_n(Y[i]) for i in 1..n))",
    reading=GAUSSIAN,
)
same_error = Notation()
same_error.define("error = 0", latex="O_p(1)", printed=False)
theorem.step("regrouped", "-d*log(sigma_n) - log(n) + error == -log(n*sigma_n^d) + error", using=same_error)
theorem.step("cost_of_the_weight", "limit((n - 1)*log(1 - 1/n) for n -> oo) == -1")

ANY_DENSITIES = "spike, base in (0, oo)^n"
TERM_BY_TERM = (
    "sum(log((1 - 1/n)*base[i] + 1/n*sigma_n^(-d)*spike[i]) - log(base[i]) for i in 1..n)"
    " >= -log(n*sigma_n^d) + log(spike[i_star]) - 1 - log(base[i_star])"
)
