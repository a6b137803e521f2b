"""The gain in log-likelihood from moving μ away from 0, with σ known: the running text of Appendix D."""

from orbitcheck import Notation, Statement

from ..folded.model import model

half_normal = Notation(model)
half_normal.define("mu_0 = 0", printed=False)
half_normal.define("r_6(t) = log(cosh(t)) - t^2/2 + t^4/12", printed=False)

setup = Statement(
    "contrast",
    label="Section D.1",
    says="Against μ = 0, each observation contributes a quadratic in μ and a log cosh.",
    notation=half_normal,
)
setup.define("Delta_ell_n(mu) = ell_n(mu, sigma_0) - ell_n(0, sigma_0)", latex=r"\Delta\ell_n(\mu)")
setup.claim("termwise", "Delta_ell_n(mu) == sum(log(f(Y[i], mu, sigma_0)) - log(f(Y[i], 0, sigma_0)) for i in 1..n)")
setup.claim("factored", "f(y, mu, sigma) == 2/sigma*phi(y/sigma)*exp(-mu^2/(2*sigma^2))*cosh(y*mu/sigma^2)")
setup.claim(
    "log_ratio", "log(f(y, mu, sigma_0)) - log(f(y, 0, sigma_0)) == -mu^2/(2*sigma_0^2) + log(cosh(y*mu/sigma_0^2))"
)

expansion = Statement(
    "contrast_expansion",
    label="Section D.3",
    says="The contrast is a quadratic less a quartic in μ, plus a sum of sixth-order remainders.",
    notation=setup,
)
expansion.let("i in 1..n")
expansion.define("t_i(i, mu) = Y[i]*mu/sigma_0^2", latex=r"t_i(\mu)")
expansion.define("R_n(mu) = sum(r_6(t_i(i, mu)) for i in 1..n)")
expansion.claim(
    "one_observation",
    "log(f(Y[i], mu, sigma_0)) - log(f(Y[i], 0, sigma_0))"
    " == mu^2/(2*sigma_0^4)*(Y[i]^2 - sigma_0^2) - mu^4/(12*sigma_0^8)*Y[i]^4 + r_6(t_i(i, mu))",
)
expansion.claim(
    "summed",
    "Delta_ell_n(mu) == mu^2/(2*sigma_0^4)*sum(Y[i]^2 - sigma_0^2 for i in 1..n)"
    " - mu^4/(12*sigma_0^8)*sum(Y[i]^4 for i in 1..n) + R_n(mu)",
)

rescaled = Statement(
    "rescaled_contrast",
    label="Section D.4",
    says="At μ = t/n^(1/4), the coefficients of the contrast are a normalized sum and a sample mean.",
    notation=expansion,
)
rescaled.let("t in R")
rescaled.define("Phi_n(t) = Delta_ell_n(n^(-1/4)*t)")
rescaled.define("Z_n = 1/sqrt(n)*sum(Y[i]^2 - sigma_0^2 for i in 1..n)")
rescaled.define("b_n = 1/(12*sigma_0^8)*1/n*sum(Y[i]^4 for i in 1..n)")
rescaled.define("a = 1/(2*sigma_0^4)")
rescaled.define("r_n(t) = R_n(n^(-1/4)*t)")
rescaled.claim("difference", "Phi_n(t) == ell_n(n^(-1/4)*t, sigma_0) - ell_n(0, sigma_0)")
decomposition = rescaled.claim("decomposition", "Phi_n(t) == a*Z_n*t^2 - b_n*t^4 + r_n(t)")
