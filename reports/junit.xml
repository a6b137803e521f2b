<?xml version='1.0' encoding='utf-8'?>
<testsuites>
  <testsuite name="orbitcheck" tests="641" failures="0" errors="0" skipped="28">
    <testcase classname="Abstract" name="abstract/uniqueness" time="0.390" />
    <testcase classname="Abstract" name="abstract/uniqueness_for_large_sigma" time="0.396" />
    <testcase classname="Abstract" name="abstract/root_n" time="1.953" />
    <testcase classname="Abstract" name="abstract/quarter_rate" time="0.741" />
    <testcase classname="Abstract" name="abstract/sieve" time="3.908" />
    <testcase classname="Abstract" name="abstract/ridge" time="0.697" />
    <testcase classname="Abstract" name="abstract/rate_with_sigma_unknown" time="2.943" />
    <testcase classname="Section 1" name="introduction/uniqueness" time="0.547">
      <skipped message="paper.txt:20: Refuted: sup(arc(mu) for mu in [0, 1]) != sup(arc(mu) for mu in [1, y_bar])">paper.txt:20: Refuted: sup(arc(mu) for mu in [0, 1]) != sup(arc(mu) for mu in [1, y_bar])
False for some c between 3.6395 and 3.6396, with n = 13, by a sign change.
At n = 13, c = (3.6395, 3.6396)</skipped>
    </testcase>
    <testcase classname="Section 1" name="introduction/at_fixed_sigma" time="0.390" />
    <testcase classname="Section 1" name="introduction/at_fixed_sigma_for_large_sigma" time="0.396" />
    <testcase classname="Section 2.1" name="orbit_distance/pseudometric" time="0.294">
      <skipped message="paper.txt:40: Refuted: d_G is a pseudometric, whether or not the action is isometric.">paper.txt:40: Refuted: d_G is a pseudometric, whether or not the action is isometric.
The search found a counterexample, confirmed in exact or ball arithmetic.
At space = points [0, 1, 2, 3]; d(0, 1) = 1, d(0, 2) = 1, d(0, 3) = 1, d(1, 2) = 1, d(1, 3) = 2, d(2, 3) = 1; the group has the identity, (2→3, 3→2)
d_G(1, 3): 1
d_G(3, 1): 2</skipped>
    </testcase>
    <testcase classname="Section 2.1" name="orbit_distance/pseudometric_if_isometric" time="0.066" />
    <testcase classname="Section 2.1" name="orbit_distance/separates_orbits" time="0.062" />
    <testcase classname="Section 2.1" name="orbit_distance/projection" time="0.135" />
    <testcase classname="Section 2.1" name="orbit_distance/induced_objective" time="0.238" />
    <testcase classname="Lemma 2.1" name="outer_localization/gap" time="0.084" />
    <testcase classname="Lemma 2.1" name="outer_localization/localization" time="0.085" />
    <testcase classname="Lemma 2.1" name="outer_localization/convergence" time="0.173" />
    <testcase classname="Lemma 2.1" name="outer_localization/equivalence" time="0.224">
      <skipped message="Refuted: Lying in the open ε-neighbourhood is the same as a directed distance of at most ε.">Refuted: Lying in the open ε-neighbourhood is the same as a directed distance of at most ε.
The search found a counterexample, confirmed in exact or ball arithmetic.
At space = points [0, 1]; d(0, 1) = 1; the group has the identity, Q_n = {0, 1}, Q_0 = {0}, epsilon = 1
Q_n ⊆ B_ε(Q_0): False
directed distance: 1</skipped>
    </testcase>
    <testcase classname="Lemma 2.1" name="outer_localization/strict_equivalence" time="0.094" />
    <testcase classname="Lemma 2.1" name="outer_localization/outside_is_low.1" time="0.020" />
    <testcase classname="Lemma 2.1" name="outer_localization/outside_is_low.2" time="0.021" />
    <testcase classname="Lemma 2.1" name="outer_localization/outside_is_low.3" time="0.014" />
    <testcase classname="Lemma 2.1" name="outer_localization/maximum_is_high.1" time="0.015" />
    <testcase classname="Lemma 2.1" name="outer_localization/maximum_is_high.2" time="0.014" />
    <testcase classname="Lemma 2.1" name="outer_localization/contradiction" time="0.140" />
    <testcase classname="Remark 2.2" name="one_sided_only/selection" time="0.132" />
    <testcase classname="Corollary 2.3" name="isolated_maximizers/convergence" time="0.084" />
    <testcase classname="Corollary 2.3" name="isolated_maximizers/hypothesis_forces_uniqueness" time="0.085" />
    <testcase classname="Corollary 2.3" name="isolated_maximizers/others_are_low.1" time="0.017" />
    <testcase classname="Corollary 2.3" name="isolated_maximizers/others_are_low.2" time="0.017" />
    <testcase classname="Corollary 2.3" name="isolated_maximizers/maximizer_is_high" time="0.012" />
    <testcase classname="Remark 2.4" name="localization_on_orbits/directed" time="0.087" />
    <testcase classname="Remark 2.4" name="localization_on_orbits/two_sided" time="0.086" />
    <testcase classname="Section 3.1" name="folded_model/f_implemented" time="0.022" />
    <testcase classname="Section 3.1" name="folded_model/ell_n_implemented" time="0.045" />
    <testcase classname="Section 3.1" name="folded_model/KL_implemented" time="0.135" />
    <testcase classname="Section 3.1" name="folded_model/d_G_implemented" time="0.013" />
    <testcase classname="Section 3.1" name="folded_model/density" time="0.013" />
    <testcase classname="Section 3.1" name="folded_model/two_gaussians" time="0.009" />
    <testcase classname="Section 3.1" name="folded_model/cosh_form" time="0.110" />
    <testcase classname="Section 3.1" name="folded_model/even" time="0.010" />
    <testcase classname="Section 3.1" name="folded_model/isometry" time="0.010" />
    <testcase classname="Section 3.1" name="folded_model/orbit_distance" time="0.131" />
    <testcase classname="Section 3.1" name="folded_model/in_logarithms" time="0.013" />
    <testcase classname="Section 3.1" name="folded_model/log_cosh_size" time="0.014" />
    <testcase classname="Section 3.1" name="folded_model/integrable" time="0.056" />
    <testcase classname="Section 3.1" name="folded_model/tangent" time="0.104" />
    <testcase classname="Section 3.1" name="folded_model/kl_identity.1" time="0.383" />
    <testcase classname="Section 3.1" name="folded_model/kl_identity.2" time="0.260" />
    <testcase classname="Section 3.1" name="folded_model/same_orbit" time="0.042" />
    <testcase classname="Section 3.1" name="folded_model/other_orbit" time="0.057" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/log_cosh" time="0.013" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/log_two_cosh" time="0.010" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/sech_squared.1" time="0.003" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/sech_squared.2" time="0.003" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/lipschitz" time="0.064" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/cosh.1" time="0.002" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/cosh.2" time="0.005" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/reciprocal" time="0.003" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/reciprocal_range.1" time="0.003" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/reciprocal_range.2" time="0.004" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/tanh_slope.1" time="0.003" />
    <testcase classname="Lemma 3.1" name="hyperbolic_bounds/tanh_slope.2" time="0.003" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/expansion" time="0.012" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/log_cosh" time="0.013" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/completed_square.1" time="0.042" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/completed_square.2" time="0.005" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/bias_and_variance" time="0.232" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/pointwise" time="0.013" />
    <testcase classname="Lemma 3.2" name="folded_density_bound/in_expectation" time="0.284" />
    <testcase classname="Proposition 3.3" name="constant_samples/density_at_zero" time="0.005" />
    <testcase classname="Proposition 3.3" name="constant_samples/likelihood_of_zeros" time="0.016" />
    <testcase classname="Proposition 3.3" name="constant_samples/zeros_diverge" time="0.009" />
    <testcase classname="Proposition 3.3" name="constant_samples/density_at_the_value" time="0.009" />
    <testcase classname="Proposition 3.3" name="constant_samples/equivalent" time="0.054" />
    <testcase classname="Proposition 3.3" name="constant_samples/constants_diverge" time="0.019" />
    <testcase classname="Proposition 3.3" name="constant_samples/unbounded" time="0.145" />
    <testcase classname="Lemma 3.4" name="samples_vary/positive_variance" time="0.002">
      <skipped message="paper.txt:268: Refuted: s2_n &gt; 0">paper.txt:268: Refuted: s2_n &gt; 0
The two sides are equal at n = 1, y[1] = 1.
left: 0
right: 0
left - right: 0</skipped>
    </testcase>
    <testcase classname="Lemma 3.4" name="samples_vary/single_observation" time="0.071" />
    <testcase classname="Lemma 3.4" name="samples_vary/two_observations" time="0.876" />
    <testcase classname="Lemma 3.4" name="samples_vary/no_ties" time="0.003" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/log_density" time="0.012" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/log_cosh_slope" time="0.010" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/tanh_slope" time="0.003" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/sech_squared" time="0.003" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/termwise.1" time="0.021" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/termwise.2" time="0.051" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/score" time="0.076" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/curvature" time="0.179" />
    <testcase classname="Lemma 3.5" name="score_and_curvature/bound" time="0.021" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/score" time="0.084" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/flat_at_zero" time="0.024" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/curvature.1" time="0.031" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/curvature.2" time="0.012" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/curvature.3" time="0.013" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/small_curvature.1" time="0.026" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/small_curvature.2" time="0.021" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/concave" time="0.103" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/below_its_tangent" time="0.009" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/linear_bound" time="0.029" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/decreasing" time="0.049" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/convex_at_zero.1" time="0.042" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/convex_at_zero.2" time="0.014" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/tanh_bound" time="0.003" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/score_bound" time="0.022" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/score_diverges" time="0.061" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/first_derivative" time="0.012" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/second_derivative" time="0.019" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/tanh_positive" time="0.004" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/sech_positive" time="0.003" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/strictly_concave" time="0.120" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/positive_root" time="0.508" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/large_sigma" time="0.396" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/score_equation" time="0.064" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/root_is_the_maximizer" time="0.147" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/both_signs" time="0.027" />
    <testcase classname="Theorem 3.6" name="unique_mean_at_fixed_sigma/root_exists" time="0.085" />
    <testcase classname="Remark 3.7" name="orthogonality/not_concave" time="0.013" />
    <testcase classname="Remark 3.7" name="orthogonality/profile" time="0.390" />
    <testcase classname="Remark 3.7" name="orthogonality/profile_for_large_sigma" time="0.396" />
    <testcase classname="Remark 3.7" name="orthogonality/mixed_derivative" time="0.015" />
    <testcase classname="Remark 3.7" name="orthogonality/diagonal" time="0.011" />
    <testcase classname="Remark 3.7" name="orthogonality/not_diagonal_elsewhere" time="0.031" />
    <testcase classname="Remark 3.7" name="orthogonality/independent" time="2.943">
      <skipped message="paper.txt:340: Refuted: At μ₀ = 0, the estimates of μ and σ are asymptotically independent.">paper.txt:340: Refuted: At μ₀ = 0, the estimates of μ and σ are asymptotically independent.
The largest shift in the chance that sigma_hat passes a quartile, as mu_hat passes one, is 0.97 at n = 25,000 (claimed: 0, with 0.1 allowed for bias), and 0.932 at n = 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = 0.97 (0.932 to 0.988, at 99.99999% confidence), claimed = 0
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.1
false-alarm probability: 1e-07
miss probability: 0.001
at n = 250: 0.837 (0.797 to 0.872, at 99.9% confidence)
at n = 2,500: 0.932 (0.904 to 0.954, at 99.9% confidence)
at n = 25,000: 0.97 (0.946 to 0.984, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark 3.7" name="orthogonality/one_determines_the_other" time="2.943" />
    <testcase classname="Remark 3.7" name="orthogonality/independent_of_the_mean_square" time="2.943" />
    <testcase classname="Remark 3.7" name="orthogonality/rate" time="2.943">
      <skipped message="paper.txt:340: Refuted: The n^(1/4) law of μ̂ for a fixed σ carries over to an unknown σ.">paper.txt:340: Refuted: The n^(1/4) law of μ̂ for a fixed σ carries over to an unknown σ.
The Kolmogorov distance between n^(1/4)*mu_hat and 2^(1/4)*sigma_0*sqrt(max(W, 0)) (W standard normal) is 0.494 at n = 25,000 (claimed: 0, with 0.05 allowed for bias), and 0.478 at n = 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = 0.494 (0.453 to 0.536, at 99.99999% confidence), claimed = 0
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.05
false-alarm probability: 1e-07
miss probability: 0.001
at n = 250: 0.456 (0.434 to 0.478, at 99.9% confidence)
at n = 2,500: 0.478 (0.456 to 0.5, at 99.9% confidence)
at n = 25,000: 0.494 (0.466 to 0.522, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark 3.7" name="orthogonality/eighth_law" time="2.943" />
    <testcase classname="Remark 3.7" name="orthogonality/collinear_scores.1" time="0.013" />
    <testcase classname="Remark 3.7" name="orthogonality/collinear_scores.2" time="0.012" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/log_two_cosh" time="0.010" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/termwise" time="0.042" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/completed_square.1" time="0.014" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/completed_square.2" time="0.008" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/mean_square" time="0.017" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/every_mean" time="0.035" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/supremum.1" time="0.018" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/supremum.2" time="0.018" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/variance_term" time="0.019" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/logarithmic_term" time="0.005" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/small_sigma" time="0.053" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/large_sigma" time="0.017" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/bound" time="0.025" />
    <testcase classname="Lemma 3.8" name="profile_coercivity/on_the_estimator" time="0.095" />
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/exists" time="0.100" />
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/form" time="0.076" />
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/small_sigma" time="0.053" />
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/large_sigma" time="0.017" />
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/no_other_maximizers" time="0.547">
      <skipped message="paper.txt:382: Refuted: sup(arc(mu) for mu in [0, 1]) != sup(arc(mu) for mu in [1, y_bar])">paper.txt:382: Refuted: sup(arc(mu) for mu in [0, 1]) != sup(arc(mu) for mu in [1, y_bar])
False for some c between 3.6395 and 3.6396, with n = 13, by a sign change.
At n = 13, c = (3.6395, 3.6396)</skipped>
    </testcase>
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/each_profile_maximizer" time="0.390" />
    <testcase classname="Theorem 3.9" name="folded_maximum_exists/each_profile_maximizer_for_large_sigma" time="0.396" />
    <testcase classname="Theorem 3.10" name="folded_consistency/average" time="0.010" />
    <testcase classname="Theorem 3.10" name="folded_consistency/average_bound" time="0.036" />
    <testcase classname="Theorem 3.10" name="folded_consistency/spread_bound" time="0.039" />
    <testcase classname="Theorem 3.10" name="folded_consistency/small_sigma" time="0.026" />
    <testcase classname="Theorem 3.10" name="folded_consistency/normal_peak" time="0.005" />
    <testcase classname="Theorem 3.10" name="folded_consistency/density_peak" time="0.013" />
    <testcase classname="Theorem 3.10" name="folded_consistency/log_peak" time="0.023" />
    <testcase classname="Theorem 3.10" name="folded_consistency/any_sigma" time="0.023" />
    <testcase classname="Theorem 3.10" name="folded_consistency/above_the_window" time="0.040" />
    <testcase classname="Theorem 3.10" name="folded_consistency/half_normal_variance" time="0.041" />
    <testcase classname="Theorem 3.10" name="folded_consistency/half_normal_criterion" time="0.020" />
    <testcase classname="Theorem 3.10" name="folded_consistency/below_the_window" time="0.008">
      <skipped message="paper.txt:410: Refuted: M_n(mu, sigma) &lt;= m_0 - 2">paper.txt:410: Refuted: M_n(mu, sigma) &lt;= m_0 - 2
The claim fails at n = 3, sigma_0 = 1/1000, sigma_under = 1/2, location = 0, scale = 1, z[1] = 0, z[2] = 1, z[3] = 0.
left: 6.51529726
right: 4.181963926
left - right: 2.333333333</skipped>
    </testcase>
    <testcase classname="Theorem 3.10" name="folded_consistency/rising_bound" time="0.057" />
    <testcase classname="Theorem 3.10" name="folded_consistency/small_lower_end" time="0.054" />
    <testcase classname="Theorem 3.10" name="folded_consistency/lower_end_exists" time="0.017" />
    <testcase classname="Theorem 3.10" name="folded_consistency/upper_end_exists" time="0.002" />
    <testcase classname="Theorem 3.10" name="folded_consistency/margin" time="0.003" />
    <testcase classname="Theorem 3.10" name="folded_consistency/mean_bound" time="0.029" />
    <testcase classname="Theorem 3.10" name="folded_consistency/peak_on_the_set" time="0.011" />
    <testcase classname="Theorem 3.10" name="folded_consistency/upper_envelope" time="0.076" />
    <testcase classname="Theorem 3.10" name="folded_consistency/one_gaussian" time="0.160" />
    <testcase classname="Theorem 3.10" name="folded_consistency/lower_envelope" time="0.130" />
    <testcase classname="Theorem 3.10" name="folded_consistency/gap" time="0.057" />
    <testcase classname="Theorem 3.10" name="folded_consistency/same_error_on_orbits" time="0.084" />
    <testcase classname="Theorem 3.10" name="folded_consistency/regular_point" time="1.953" />
    <testcase classname="Theorem 3.10" name="folded_consistency/symmetry_point" time="2.943" />
    <testcase classname="Theorem 3.10" name="folded_consistency/enough_spread" time="0.309" />
    <testcase classname="Theorem 3.10" name="folded_consistency/bounded_mean" time="0.309" />
    <testcase classname="Theorem 3.10" name="folded_consistency/uniform_law" time="0.104" />
    <testcase classname="Remark 3.11" name="rates_preview/regular" time="1.953" />
    <testcase classname="Remark 3.11" name="rates_preview/flat" time="0.010" />
    <testcase classname="Remark 3.11" name="rates_preview/not_normal" time="2.943" />
    <testcase classname="Remark 3.11" name="rates_preview/rate" time="2.943">
      <skipped message="paper.txt:438: Refuted: At μ₀ = 0, the maximum likelihood estimate of μ has the rate n^(1/4).">paper.txt:438: Refuted: At μ₀ = 0, the maximum likelihood estimate of μ has the rate n^(1/4).
The exponent of n in the 90% quantile of |mu_hat| is -0.12 from n = 2,500 to 25,000 (claimed: -0.25, with 0.04 allowed for bias), and -0.113 from n = 250 to 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = -0.12 (-0.138 to -0.102, at 99.99999% confidence), claimed = -0.25
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.04
false-alarm probability: 1e-07
miss probability: 0.001
from n = 250 to 2,500: -0.113 (-0.123 to -0.104, at 99.9% confidence)
from n = 2,500 to 25,000: -0.12 (-0.132 to -0.108, at 99.9% confidence)
from n = 250 to 25,000: -0.117 (-0.122 to -0.111, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark 3.11" name="rates_preview/eighth_rate" time="2.943" />
    <testcase classname="Section 4.1" name="mixture_model/f_implemented" time="0.050" />
    <testcase classname="Section 4.1" name="mixture_model/ell_n_implemented" time="0.058" />
    <testcase classname="Section 4.1" name="mixture_model/one_component.1" time="0.103" />
    <testcase classname="Section 4.1" name="mixture_model/one_component.2" time="0.016" />
    <testcase classname="Section 4.1" name="mixture_model/one_growth" time="0.130" />
    <testcase classname="Section 4.1" name="mixture_model/each_component.1" time="0.027" />
    <testcase classname="Section 4.1" name="mixture_model/each_component.2" time="0.015" />
    <testcase classname="Section 4.1" name="mixture_model/enclosed.1" time="0.046" />
    <testcase classname="Section 4.1" name="mixture_model/enclosed.2" time="0.044" />
    <testcase classname="Section 4.1" name="mixture_model/integrable" time="0.070" />
    <testcase classname="Section 4.1" name="mixture_model/tangent" time="0.133" />
    <testcase classname="Section 4.1" name="mixture_model/kl_identity.1" time="0.381" />
    <testcase classname="Section 4.1" name="mixture_model/kl_identity.2" time="0.795" />
    <testcase classname="Section 4.1" name="mixture_model/relabelling" time="0.048" />
    <testcase classname="Section 4.1" name="mixture_model/quotient_metric" time="0.293" />
    <testcase classname="Section 4.2" name="sieve_shape/total_weight" time="0.030" />
    <testcase classname="Section 4.2" name="sieve_shape/least_weight" time="0.047" />
    <testcase classname="Section 4.2" name="sieve_shape/box" time="0.044" />
    <testcase classname="Section 4.8" name="ridge_penalty/symmetric" time="0.085" />
    <testcase classname="Section 4.8" name="ridge_penalty/same_criterion" time="0.172" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/scale" time="0.013" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/scale_range.1" time="0.011" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/scale_range.2" time="0.008" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/mean_range" time="0.017" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/widest" time="0.047" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/least_scale" time="0.016" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/upper_chain.1" time="0.118" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/upper_chain.2" time="0.003">
      <skipped message="paper.txt:518: Refuted: sum(exp(m)/sqrt(2*pi)*exp(-(x - mu[j])^2/(2*exp(2*m))) for j in 1..k) &lt;= k*exp(m)/sqrt(2*pi)*exp(-(abs(x) - m)^2/(2*exp(2*m)))">paper.txt:518: Refuted: sum(exp(m)/sqrt(2*pi)*exp(-(x - mu[j])^2/(2*exp(2*m))) for j in 1..k) &lt;= k*exp(m)/sqrt(2*pi)*exp(-(abs(x) - m)^2/(2*exp(2*m)))
The claim fails at k = 2, m = 1, x = 0, mu[1] = 0, mu[2] = 0.
left: 2.168875103
right: 2.026967849
left - right: 0.1419072543</skipped>
    </testcase>
    <testcase classname="Lemma 4.1" name="mixture_envelopes/positive_part" time="0.623" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/positive_part_is_enough" time="0.021" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/shifted_square" time="0.007" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/component_above" time="0.260" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/upper" time="0.074" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/heaviest_exists" time="0.085" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/greatest_scale" time="0.063" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/farthest" time="0.026" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/square_of_a_sum" time="0.008" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/lower_chain.1" time="0.053" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/lower_chain.2" time="0.004">
      <skipped message="paper.txt:524: Refuted: w[j_star]*phi(x, mu[j_star], sigma[j_star]) &gt;= 1/k*exp(-m)/sqrt(2*pi)*exp(-(abs(x) + m)^2/(2*exp(2*m)))">paper.txt:524: Refuted: w[j_star]*phi(x, mu[j_star], sigma[j_star]) &gt;= 1/k*exp(-m)/sqrt(2*pi)*exp(-(abs(x) + m)^2/(2*exp(2*m)))
The claim fails at k = 2, j_star = 1, m = 1, x = 0, epsilon = 1/2, mu[1] = 1, mu[2] = 0, t[1] = -1, t[2] = 0, w[1] = 1/2.
left: 0.01347911588
right: 0.06858006697
left - right: -0.05510095109</skipped>
    </testcase>
    <testcase classname="Lemma 4.1" name="mixture_envelopes/lower_chain.3" time="0.269" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/narrowest" time="0.148" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/narrowest_scale.1" time="0.187" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/narrowest_scale.2" time="0.073" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/component_below" time="0.185" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/density.1" time="0.103" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/density.2" time="0.097" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/log_of_the_lower_curve" time="0.036" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/log_of_the_upper_curve" time="0.041" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/lower_log" time="0.039" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/upper_log" time="0.033" />
    <testcase classname="Lemma 4.1" name="mixture_envelopes/log_density" time="0.073" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/r_implemented" time="0.070" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/gradient_norm_implemented" time="0.124" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/in_range.1" time="0.049" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/in_range.2" time="0.104" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/sum_to_one" time="0.173" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/in_mean" time="0.025" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/in_scale" time="0.026" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/in_weight" time="0.021" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/density" time="0.015" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/least_weight" time="0.012" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/scale_range.1" time="0.011" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/scale_range.2" time="0.008" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/inverse_weight" time="0.023" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/precision" time="0.010" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/farthest" time="0.013" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/squared_distance" time="0.035" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/mean_bound" time="0.206" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/scale_factor" time="0.690" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/scale_bound" time="0.044" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/weight_bound" time="0.097" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/weight_squared" time="0.027" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/mean_squared" time="0.098" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/scale_squared" time="0.035" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/squared_norm" time="0.107" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/gradient_bound" time="0.149" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/lipschitz" time="0.282" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/after_relabelling" time="0.282" />
    <testcase classname="Lemma 4.2" name="mixture_gradients/orbit_lipschitz" time="0.212" />
    <testcase classname="Proposition 4.3" name="sieve_uniform_law/fourth_moment" time="0.154" />
    <testcase classname="Proposition 4.3" name="sieve_uniform_law/envelope" time="0.044" />
    <testcase classname="Proposition 4.3" name="sieve_uniform_law/slope" time="0.172" />
    <testcase classname="Proposition 4.3" name="sieve_uniform_law/uniform_law" time="0.135" />
    <testcase classname="Remark 4.4" name="spurious_maxima/interior" time="3.908" />
    <testcase classname="Remark 4.4" name="spurious_maxima/near_spikes" time="0.520" />
    <testcase classname="Lemma 4.5" name="mixture_identifiability/same_moments_same_orbit" time="0.083" />
    <testcase classname="Lemma 4.5" name="mixture_identifiability/characteristic_function" time="0.103" />
    <testcase classname="Proposition 4.6" name="sieve_kl_gap/gibbs" time="0.107" />
    <testcase classname="Proposition 4.6" name="sieve_kl_gap/gap" time="0.274" />
    <testcase classname="Proposition 4.7" name="sieve_maximum_exists/bounded" time="0.150" />
    <testcase classname="Proposition 4.7" name="sieve_maximum_exists/attained" time="0.392" />
    <testcase classname="Theorem 4.8" name="sieve_consistency/consistency" time="3.908" />
    <testcase classname="Theorem 4.8" name="sieve_consistency/on_the_quotient" time="3.908" />
    <testcase classname="Lemma 4.9" name="argmax_stability/deterministic" time="0.184" />
    <testcase classname="Lemma 4.9" name="argmax_stability/gap_is_positive" time="0.088" />
    <testcase classname="Lemma 4.9" name="argmax_stability/in_probability" time="0.200" />
    <testcase classname="Lemma 4.9" name="argmax_stability/in_law" time="0.079" />
    <testcase classname="Lemma 4.9" name="argmax_stability/far_is_low.1" time="0.114" />
    <testcase classname="Lemma 4.9" name="argmax_stability/far_is_low.2" time="0.016" />
    <testcase classname="Lemma 4.9" name="argmax_stability/far_is_low.3" time="0.013" />
    <testcase classname="Lemma 4.9" name="argmax_stability/top_is_high" time="0.012" />
    <testcase classname="Lemma 4.9" name="argmax_stability/contradiction" time="0.026" />
    <testcase classname="Lemma 4.9" name="argmax_stability/random_far_is_low.1" time="0.114" />
    <testcase classname="Lemma 4.9" name="argmax_stability/random_far_is_low.2" time="0.016" />
    <testcase classname="Lemma 4.9" name="argmax_stability/random_far_is_low.3" time="0.013" />
    <testcase classname="Lemma 4.9" name="argmax_stability/random_top_is_high" time="0.012" />
    <testcase classname="Lemma 4.9" name="argmax_stability/random_gap" time="0.027" />
    <testcase classname="Lemma 4.9" name="argmax_stability/slack.1" time="0.013" />
    <testcase classname="Lemma 4.9" name="argmax_stability/slack.2" time="0.029" />
    <testcase classname="Proposition 4.10" name="variance_collapse/spike.1" time="0.016" />
    <testcase classname="Proposition 4.10" name="variance_collapse/spike.2" time="0.012" />
    <testcase classname="Proposition 4.10" name="variance_collapse/spike_diverges" time="0.021" />
    <testcase classname="Proposition 4.10" name="variance_collapse/others_bounded.1" time="0.019" />
    <testcase classname="Proposition 4.10" name="variance_collapse/others_bounded.2" time="0.009" />
    <testcase classname="Proposition 4.10" name="variance_collapse/floor" time="0.079" />
    <testcase classname="Proposition 4.10" name="variance_collapse/likelihood_diverges" time="0.181" />
    <testcase classname="Proposition 4.10" name="variance_collapse/unbounded" time="0.018" />
    <testcase classname="Lemma 4.11" name="quadratic_domination/parabola" time="0.007" />
    <testcase classname="Lemma 4.11" name="quadratic_domination/bound" time="0.009" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/exists" time="0.480" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/peak.1" time="0.008" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/peak.2" time="0.003" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/weights" time="0.007" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/density.1" time="0.144" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/density.2" time="0.024" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/log_density.1" time="0.121" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/log_density.2" time="0.038" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/criterion.1" time="0.074" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/criterion.2" time="0.030" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/domination" time="0.012" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/bounded" time="0.043" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/half_the_penalty" time="0.041" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/coercive" time="0.127" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/penalty_on_the_sieve" time="0.125" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/light_penalty" time="0.697" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/heavy_penalty" time="1.138" />
    <testcase classname="Theorem 4.12" name="penalized_estimator/uniform_on_growing_sieves" time="0.204">
      <skipped message="paper.txt:762: Refuted: If the sieves grow with mₙ = o(1/√λₙ), the penalized criterion tends to M uniformly on them.">paper.txt:762: Refuted: If the sieves grow with mₙ = o(1/√λₙ), the penalized criterion tends to M uniformly on them.
The 90% quantile of |max(sup_error - largest_penalty, 0)| is 200 at n = 10,000 (claimed: 0, with 10 allowed for bias), and 46.2 at n = 1,000: the gap persists. The supremum is taken over a finite net, corners included. Observations are rounded to 1/64, so that one table of values serves every sample.
At growth = 0.5, n = 10000, seed = 0, observed = 200 (166 to 235, at 99.99999% confidence), claimed = 0
sample sizes: 100; 1,000; 10,000
replications: 600; 600; 600
bias allowance: 10
false-alarm probability: 1e-07
miss probability: 0.001
at n = 100: 8.61 (7.67 to 9.88, at 99.9% confidence)
at n = 1,000: 46.2 (41.3 to 52.1, at 99.9% confidence)
at n = 10,000: 200 (177 to 223, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Theorem 4.12" name="penalized_estimator/slower_sieves" time="0.210" />
    <testcase classname="Remark 4.13" name="penalty_rates/no_collapse" time="1.402" />
    <testcase classname="Remark 4.13" name="penalty_rates/gain_from_a_spike" time="0.009" />
    <testcase classname="Remark 4.13" name="penalty_rates/bias" time="1.138" />
    <testcase classname="Remark 4.13" name="penalty_rates/efficiency" time="0.697" />
    <testcase classname="Remark 4.14" name="em_steps/prior" time="0.015" />
    <testcase classname="Remark 4.14" name="em_steps/sieve" time="0.064" />
    <testcase classname="Remark 4.14" name="em_steps/ridge" time="0.113" />
    <testcase classname="Remark 4.14" name="em_steps/nearest_point_is_worse" time="0.329" />
    <testcase classname="Remark 4.15" name="fixed_penalty/criterion" time="0.135" />
    <testcase classname="Remark 4.15" name="fixed_penalty/target" time="0.592" />
    <testcase classname="Remark 4.15" name="fixed_penalty/bias" time="0.592" />
    <testcase classname="Section 5.1" name="summary_of_results/quarter_law" time="0.741" />
    <testcase classname="Section 5.1" name="summary_of_results/either_sign" time="0.153" />
    <testcase classname="Section 5.2" name="constraints_and_penalties/penalty" time="0.697" />
    <testcase classname="Section 5.3" name="mixture_rates/separated" time="3.908" />
    <testcase classname="Section 5.3" name="mixture_rates/bounded" time="0.056" />
    <testcase classname="Section 5.5" name="extensions/misspecified" time="0.091" />
    <testcase classname="Section 5.6" name="limitations/wald_fails_known" time="0.417" />
    <testcase classname="Section 5.6" name="limitations/coverage_known" time="0.417" />
    <testcase classname="Section 5.6" name="limitations/wald_fails_unknown" time="0.417" />
    <testcase classname="Section 5.6" name="limitations/coverage_unknown" time="0.417" />
    <testcase classname="Section 5.6" name="limitations/atom" time="0.741" />
    <testcase classname="Section 5.6" name="limitations/square_is_a_positive_part" time="0.741" />
    <testcase classname="Theorem 5.1" name="folded_root_n/s_mu_implemented" time="0.034" />
    <testcase classname="Theorem 5.1" name="folded_root_n/s_sigma_implemented" time="0.085" />
    <testcase classname="Theorem 5.1" name="folded_root_n/same_density" time="0.009" />
    <testcase classname="Theorem 5.1" name="folded_root_n/score_in_mu" time="0.014" />
    <testcase classname="Theorem 5.1" name="folded_root_n/score_in_sigma" time="0.015" />
    <testcase classname="Theorem 5.1" name="folded_root_n/bounded" time="0.028" />
    <testcase classname="Theorem 5.1" name="folded_root_n/farthest" time="0.045" />
    <testcase classname="Theorem 5.1" name="folded_root_n/lower_envelope" time="0.058" />
    <testcase classname="Theorem 5.1" name="folded_root_n/log_envelope.1" time="0.623" />
    <testcase classname="Theorem 5.1" name="folded_root_n/log_envelope.2" time="0.056" />
    <testcase classname="Theorem 5.1" name="folded_root_n/strictly_concave" time="0.034">
      <skipped message="paper.txt:826: Refuted: mean(diff(diff(log(f(Y, mu, sigma)), mu), mu)) &lt;= 0">paper.txt:826: Refuted: mean(diff(diff(log(f(Y, mu, sigma)), mu), mu)) &lt;= 0
False at mu = 1, mu_0 = 3, sigma = 2, sigma_0 = 1: the left side is between 0.0617535 and 0.0617620, and the right side is 0.
left: between 0.0617535 and 0.0617620
right: 0</skipped>
    </testcase>
    <testcase classname="Theorem 5.1" name="folded_root_n/gibbs" time="0.143" />
    <testcase classname="Theorem 5.1" name="folded_root_n/log_density" time="0.012" />
    <testcase classname="Theorem 5.1" name="folded_root_n/hessian_envelope" time="0.032" />
    <testcase classname="Theorem 5.1" name="folded_root_n/information" time="0.034" />
    <testcase classname="Theorem 5.1" name="folded_root_n/consistency" time="1.953" />
    <testcase classname="Theorem 5.1" name="folded_root_n/linearity" time="0.309" />
    <testcase classname="Theorem 5.1" name="folded_root_n/jointly_normal" time="1.953" />
    <testcase classname="Theorem 5.1" name="folded_root_n/normal_mu" time="1.953" />
    <testcase classname="Theorem 5.1" name="folded_root_n/normal_sigma" time="1.953" />
    <testcase classname="Theorem 5.1" name="folded_root_n/hessian_settles" time="0.309" />
    <testcase classname="Theorem 5.1" name="folded_root_n/normal_score" time="0.309" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/consistency" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/linearity" time="0.624" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/jointly_normal" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/normal_weight" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/normal_mu_1" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/normal_mu_2" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/normal_t_1" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/normal_t_2" time="3.908" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/hessian_settles" time="0.708" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/normal_score" time="0.624" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/score_of_all_weights" time="0.047" />
    <testcase classname="Theorem 5.2" name="mixture_root_n/no_common_point" time="0.041" />
    <testcase classname="Theorem 5.3" name="spiking/positive" time="0.023" />
    <testcase classname="Theorem 5.3" name="spiking/least_density" time="0.026" />
    <testcase classname="Theorem 5.3" name="spiking/with_a_spike" time="0.170" />
    <testcase classname="Theorem 5.3" name="spiking/without_one.1" time="0.036" />
    <testcase classname="Theorem 5.3" name="spiking/without_one.2" time="0.166" />
    <testcase classname="Theorem 5.3" name="spiking/regrouped" time="0.010" />
    <testcase classname="Theorem 5.3" name="spiking/cost_of_the_weight" time="0.016" />
    <testcase classname="Theorem 5.3" name="spiking/shortfall_is_bounded" time="0.126" />
    <testcase classname="Theorem 5.3" name="spiking/diverges" time="0.126" />
    <testcase classname="Theorem 5.3" name="spiking/absorbed_terms" time="0.126">
      <skipped message="paper.txt:946: Refuted: What is left on subtracting the two bounds, (n − 1)·log(min qₙ/max qₙ) − log qₙ(Y₁), is O_p(1).">paper.txt:946: Refuted: What is left on subtracting the two bounds, (n − 1)·log(min qₙ/max qₙ) − log qₙ(Y₁), is O_p(1).
The exponent of n in the 50% quantile of |(n - 1)*(log_min_q - log_max_q) - log_q_1| is 1.16 from n = 500 to 5,000 (claimed: at most 0, with 0.1 allowed for bias), and 1.24 from n = 50 to 500: the gap persists.
At power = 2, n = 5000, seed = 0, observed = 1.16 (1.12 to 1.19, at 99.99999% confidence), claimed = at most 0
sample sizes: 50; 500; 5,000
replications: 900; 900; 900
bias allowance: 0.1
false-alarm probability: 1e-07
miss probability: 0.001
from n = 50 to 500: 1.24 (1.21 to 1.28, at 99.9% confidence)
from n = 500 to 5,000: 1.16 (1.13 to 1.18, at 99.9% confidence)
from n = 50 to 5,000: 1.2 (1.19 to 1.22, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Theorem 5.3" name="spiking/term_by_term" time="0.186" />
    <testcase classname="Theorem 5.3" name="spiking/one_term_is_bounded" time="0.126" />
    <testcase classname="Theorem 5.3" name="spiking/narrow_beats_wide" time="0.648" />
    <testcase classname="Theorem A.3" name="uniform_law_by_nets/uniform_law" time="0.139" />
    <testcase classname="Theorem A.3" name="uniform_law_by_nets/three_terms" time="0.229" />
    <testcase classname="Theorem A.3" name="uniform_law_by_nets/sample_term" time="0.030" />
    <testcase classname="Theorem A.3" name="uniform_law_by_nets/population_term" time="0.039" />
    <testcase classname="Theorem A.3" name="uniform_law_by_nets/net_error" time="0.019" />
    <testcase classname="Remark A.4" name="remainder_and_scale/bound" time="0.018" />
    <testcase classname="Remark A.4" name="remainder_and_scale/uniform" time="0.116" />
    <testcase classname="Remark A.4" name="remainder_and_scale/rescaling" time="0.013" />
    <testcase classname="Remark A.4" name="remainder_and_scale/huge_sigma" time="0.082" />
    <testcase classname="Remark A.4" name="remainder_and_scale/tiny_sigma" time="0.083" />
    <testcase classname="Remark A.5" name="joint_estimation/odd" time="0.037" />
    <testcase classname="Remark A.5" name="joint_estimation/mean_zero" time="0.021" />
    <testcase classname="Remark A.5" name="joint_estimation/sigma_rate" time="2.943">
      <skipped message="paper.txt:1062: Refuted: At μ₀ = 0, the joint estimate of σ errs by O_p(1/√n).">paper.txt:1062: Refuted: At μ₀ = 0, the joint estimate of σ errs by O_p(1/√n).
The exponent of n in the 90% quantile of |sigma_hat - sigma_0| is -0.263 from n = 2,500 to 25,000 (claimed: at most -0.5, with 0.05 allowed for bias), and -0.264 from n = 250 to 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = -0.263 (-0.302 to -0.223, at 99.99999% confidence), claimed = at most -0.5
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.05
false-alarm probability: 1e-07
miss probability: 0.001
from n = 250 to 2,500: -0.264 (-0.286 to -0.238, at 99.9% confidence)
from n = 2,500 to 25,000: -0.263 (-0.289 to -0.238, at 99.9% confidence)
from n = 250 to 25,000: -0.263 (-0.276 to -0.25, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark A.5" name="joint_estimation/quarter_sigma" time="2.943" />
    <testcase classname="Remark A.5" name="joint_estimation/on_the_arc" time="0.222" />
    <testcase classname="Remark A.5" name="joint_estimation/same_law" time="2.943">
      <skipped message="paper.txt:1062: Refuted: Estimating σ does not change the limit law of μ̂ at μ₀ = 0.">paper.txt:1062: Refuted: Estimating σ does not change the limit law of μ̂ at μ₀ = 0.
The Kolmogorov distance between n^(1/4)*mu_hat and 2^(1/4)*sigma_0*sqrt(max(W, 0)) (W standard normal) is 0.494 at n = 25,000 (claimed: 0, with 0.05 allowed for bias), and 0.478 at n = 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = 0.494 (0.453 to 0.536, at 99.99999% confidence), claimed = 0
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.05
false-alarm probability: 1e-07
miss probability: 0.001
at n = 250: 0.456 (0.434 to 0.478, at 99.9% confidence)
at n = 2,500: 0.478 (0.456 to 0.5, at 99.9% confidence)
at n = 25,000: 0.494 (0.466 to 0.522, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark A.5" name="joint_estimation/eighth_law" time="2.943" />
    <testcase classname="Lemma B.1" name="folded_localization/tanh_bound" time="0.003" />
    <testcase classname="Lemma B.1" name="folded_localization/sample_mean" time="0.006" />
    <testcase classname="Lemma B.1" name="folded_localization/score_identity.1" time="0.071" />
    <testcase classname="Lemma B.1" name="folded_localization/score_identity.2" time="0.035" />
    <testcase classname="Lemma B.1" name="folded_localization/score_identity.3" time="0.008" />
    <testcase classname="Lemma B.1" name="folded_localization/profile_bound" time="0.306" />
    <testcase classname="Lemma B.1" name="folded_localization/left_tail" time="0.044" />
    <testcase classname="Lemma B.1" name="folded_localization/right_tail" time="0.011" />
    <testcase classname="Lemma B.1" name="folded_localization/two_crossings" time="0.035" />
    <testcase classname="Lemma B.1" name="folded_localization/outside_the_crossings" time="0.061" />
    <testcase classname="Lemma B.1" name="folded_localization/stationary_points" time="0.181" />
    <testcase classname="Lemma B.1" name="folded_localization/sigma.1" time="0.037" />
    <testcase classname="Lemma B.1" name="folded_localization/sigma.2" time="0.098" />
    <testcase classname="Lemma B.1" name="folded_localization/positive" time="0.019" />
    <testcase classname="Lemma B.1" name="folded_localization/mu" time="0.078" />
    <testcase classname="Lemma B.1" name="folded_localization/on_the_estimator" time="0.088" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/in_mu" time="0.024" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/in_mu_term_1" time="0.057" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/in_mu_bound" time="0.042" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/in_sigma" time="0.021" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/in_sigma_term_1" time="0.304" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/in_sigma_bound" time="0.022" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_mu" time="0.024" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_mu_term_1" time="0.099" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_mu_bound" time="0.055" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/mixed" time="0.075" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/mixed_term_1" time="0.064" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/mixed_term_2" time="0.043" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/mixed_terms" time="0.064" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/mixed_bound" time="0.039" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_sigma" time="0.036" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_sigma_term_1" time="0.349" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_sigma_term_2" time="0.132" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_sigma_terms" time="0.078" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/twice_in_sigma_bound" time="0.048" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/largest_powers" time="0.152" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/hessian_total" time="0.047" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/gradient" time="0.063" />
    <testcase classname="Lemma B.2" name="folded_derivative_bounds/hessian" time="0.034" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/definition" time="0.027" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/log_scale" time="0.007" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/peak" time="0.036" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/weights" time="0.007" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/density.1" time="0.040" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/density.2" time="0.072" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/likelihood" time="0.087" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/narrow_component.1" time="0.082" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/narrow_component.2" time="0.033" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/quadratic_wins" time="0.019" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/widening" time="0.064" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/distant_mean" time="0.002">
      <skipped message="paper.txt:1172: Refuted: phi(x, mu, sigma) &lt;= (2*pi)^(-1/2)*sigma^(-1)*exp(-(mu - abs(x))^2/(2*sigma^2))">paper.txt:1172: Refuted: phi(x, mu, sigma) &lt;= (2*pi)^(-1/2)*sigma^(-1)*exp(-(mu - abs(x))^2/(2*sigma^2))
The claim fails at mu = -1, x = -1, sigma = 1.
left: 0.3989422804
right: 0.05399096651
left - right: 0.3449513139</skipped>
    </testcase>
    <testcase classname="Lemma C.1" name="penalized_coercivity/either_sign" time="0.422" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/density_vanishes" time="0.003">
      <skipped message="paper.txt:1172: Refuted: limit(w_1*phi(x, mu_1, sigma_1) + (1 - w_1)*phi(x, mu_2, sigma_2) for mu_1 -&gt; oo) == 0">paper.txt:1172: Refuted: limit(w_1*phi(x, mu_1, sigma_1) + (1 - w_1)*phi(x, mu_2, sigma_2) for mu_1 -&gt; oo) == 0
False at x = 0, mu_2 = 0, w_1 = 1/2, sigma_1 = 1, sigma_2 = 1: the left side is 0.199471, and the right side is 0.
left: 0.199471
right: 0</skipped>
    </testcase>
    <testcase classname="Lemma C.1" name="penalized_coercivity/penalty_on_the_means" time="0.117" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/coercive" time="0.018" />
    <testcase classname="Lemma C.1" name="penalized_coercivity/exists" time="0.530" />
    <testcase classname="Lemma C.2" name="spike_domination/positive" time="0.020" />
    <testcase classname="Lemma C.2" name="spike_domination/at_the_spike" time="0.035" />
    <testcase classname="Lemma C.2" name="spike_domination/log_at_the_spike" time="0.043" />
    <testcase classname="Lemma C.2" name="spike_domination/elsewhere.1" time="0.041" />
    <testcase classname="Lemma C.2" name="spike_domination/elsewhere.2" time="0.020" />
    <testcase classname="Lemma C.2" name="spike_domination/log_elsewhere" time="0.046" />
    <testcase classname="Lemma C.2" name="spike_domination/bound" time="0.317" />
    <testcase classname="Lemma C.2" name="spike_domination/any_densities" time="0.086" />
    <testcase classname="Lemma C.2" name="spike_domination/diverges" time="0.052" />
    <testcase classname="Lemma C.2" name="spike_domination/bound_diverges" time="0.020" />
    <testcase classname="Lemma C.2" name="spike_domination/unbounded" time="0.061" />
    <testcase classname="Section D.1" name="contrast/termwise" time="0.027" />
    <testcase classname="Section D.1" name="contrast/factored" time="0.011" />
    <testcase classname="Section D.1" name="contrast/log_ratio" time="0.014" />
    <testcase classname="Section D.3" name="contrast_expansion/one_observation" time="0.030" />
    <testcase classname="Section D.3" name="contrast_expansion/summed" time="0.020" />
    <testcase classname="Section D.4" name="rescaled_contrast/difference" time="0.023" />
    <testcase classname="Section D.4" name="rescaled_contrast/decomposition" time="0.213" />
    <testcase classname="Section D.5" name="limit_contrast/right_tail" time="0.019" />
    <testcase classname="Section D.5" name="limit_contrast/left_tail" time="0.011" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/expansion" time="0.005" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/bound" time="0.413" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/positive" time="0.084" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/even" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/odd_derivatives.1" time="0.002" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/odd_derivatives.2" time="0.004" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/odd_derivatives.3" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/first_derivative" time="0.005" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/second_derivative" time="0.007" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/second_at_zero" time="0.002" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/fourth_at_zero" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/tanh_slope" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/sech_slope" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/tanh_bound" time="0.009" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/sech_bound.1" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/sech_bound.2" time="0.003" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/sixth_derivative" time="0.057" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/largest_at_zero.1" time="0.305" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/largest_at_zero.2" time="0.013" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/constant" time="0.096" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/sharp" time="0.102" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/nonnegative" time="0.090" />
    <testcase classname="Lemma D.1" name="log_cosh_remainder/lagrange" time="0.294" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/sixth_moment" time="0.061" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/argument" time="0.010" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/termwise.1" time="0.150" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/termwise.2" time="0.016" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/end_to_end" time="0.013" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/at_the_edge" time="0.022" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/pointwise" time="0.063" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/on_the_window" time="0.024" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/sample_mean" time="0.010" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/order_one" time="0.012">
      <skipped message="paper.txt:1272: Refuted: n*mu^4 &gt;= c">paper.txt:1272: Refuted: n*mu^4 &gt;= c
No constants work: whatever they are, it fails as mu -&gt; 0+.
At n = 1, u = 1, mu = 0</skipped>
    </testcase>
    <testcase classname="Lemma D.3" name="remainder_on_the_window/relative_bound" time="0.036" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/rate" time="0.140" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/vanishes" time="0.140" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/relative" time="0.140" />
    <testcase classname="Lemma D.3" name="remainder_on_the_window/sixth_moment_settles" time="0.140" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/limit_variance" time="0.046" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/limit_value.1" time="0.019" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/limit_value.2" time="0.004" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/second_moment" time="0.012" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/fourth_moment" time="0.013" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/quartic_coefficient.1" time="0.014" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/quartic_coefficient.2" time="0.003" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/window.1" time="0.008" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/window.2" time="0.043" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/same_supremum" time="1.038" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/normal_limit" time="0.741" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/quartic_limit" time="0.741" />
    <testcase classname="Lemma D.4" name="limits_of_the_coefficients/remainder" time="0.140" />
    <testcase classname="Lemma D.5" name="limit_maximizer/slope.1" time="0.007" />
    <testcase classname="Lemma D.5" name="limit_maximizer/slope.2" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/critical_points.1" time="0.007" />
    <testcase classname="Lemma D.5" name="limit_maximizer/critical_points.2" time="0.007" />
    <testcase classname="Lemma D.5" name="limit_maximizer/critical_points.3" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/critical_pair" time="0.005" />
    <testcase classname="Lemma D.5" name="limit_maximizer/never_positive" time="0.007" />
    <testcase classname="Lemma D.5" name="limit_maximizer/at_zero" time="0.005" />
    <testcase classname="Lemma D.5" name="limit_maximizer/height.1" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/height.2" time="0.005" />
    <testcase classname="Lemma D.5" name="limit_maximizer/mirrored_height" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/shortfall" time="0.007" />
    <testcase classname="Lemma D.5" name="limit_maximizer/nonpositive" time="0.008" />
    <testcase classname="Lemma D.5" name="limit_maximizer/equal_peaks" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/positive" time="0.015" />
    <testcase classname="Lemma D.5" name="limit_maximizer/least_maximizer" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/greatest_maximizer" time="0.006" />
    <testcase classname="Lemma D.5" name="limit_maximizer/maximizes" time="0.051" />
    <testcase classname="Lemma D.5" name="limit_maximizer/closed_form.1" time="0.007" />
    <testcase classname="Lemma D.5" name="limit_maximizer/closed_form.2" time="0.006" />
    <testcase classname="Theorem D.6" name="argmax_mapping/closed_form.1" time="0.005" />
    <testcase classname="Theorem D.6" name="argmax_mapping/closed_form.2" time="0.005" />
    <testcase classname="Theorem D.6" name="argmax_mapping/two_points.1" time="0.006" />
    <testcase classname="Theorem D.6" name="argmax_mapping/two_points.2" time="0.007" />
    <testcase classname="Theorem D.6" name="argmax_mapping/upper_bound" time="0.183" />
    <testcase classname="Theorem D.6" name="argmax_mapping/quartic_peak" time="0.025" />
    <testcase classname="Theorem D.6" name="argmax_mapping/peak_attained" time="0.023" />
    <testcase classname="Theorem D.6" name="argmax_mapping/place_of_the_peak" time="0.018" />
    <testcase classname="Theorem D.6" name="argmax_mapping/maximizer_bound" time="0.057" />
    <testcase classname="Theorem D.6" name="argmax_mapping/no_quartic_decay" time="0.099" />
    <testcase classname="Theorem D.6" name="argmax_mapping/concave_in_the_square" time="0.066" />
    <testcase classname="Theorem D.6" name="argmax_mapping/coefficient_settles" time="0.002">
      <skipped message="paper.txt:1364: Refuted: limit(spread(n) for n -&gt; oo) == 0">paper.txt:1364: Refuted: limit(spread(n) for n -&gt; oo) == 0
False at sigma_0 = 1: the left side is 1.17157, and the right side is 0.
left: 1.17157
right: 0</skipped>
    </testcase>
    <testcase classname="Theorem D.6" name="argmax_mapping/compare_at_the_coefficient" time="0.169" />
    <testcase classname="Theorem D.6" name="argmax_mapping/shortfall" time="0.015" />
    <testcase classname="Theorem D.6" name="argmax_mapping/unique_maximizer" time="0.002">
      <skipped message="paper.txt:1376: Refuted: Psi_Z(t) &lt; Psi_Z(T_star(Z))">paper.txt:1376: Refuted: Psi_Z(t) &lt; Psi_Z(T_star(Z))
The two sides are equal at sigma_0 = 1, t = -1, Z = 1.
left: 0.25
right: 0.25
left - right: 0</skipped>
    </testcase>
    <testcase classname="Theorem D.6" name="argmax_mapping/nonnegative_half" time="0.025" />
    <testcase classname="Theorem D.6" name="argmax_mapping/limit" time="0.741" />
    <testcase classname="Theorem D.6" name="argmax_mapping/tight" time="0.741" />
    <testcase classname="Theorem D.6" name="argmax_mapping/coefficient_keeps_moving" time="0.436" />
    <testcase classname="Theorem D.6" name="argmax_mapping/contrast_settles" time="0.436">
      <skipped message="paper.txt:1370: Refuted: The contrast Φₙ converges in probability to the limit contrast.">paper.txt:1370: Refuted: The contrast Φₙ converges in probability to the limit contrast.
The 90% quantile of |Phi_2n - Phi_n| is 0.885 at n = 3,200 (claimed: 0, with 0.1 allowed for bias), and 0.804 at n = 50: the gap persists.
At sigma_0 = 1, n = 3200, seed = 0, observed = 0.885 (0.816 to 0.991, at 99.99999% confidence), claimed = 0
sample sizes: 50; 3,200
replications: 2,400; 2,000
bias allowance: 0.1
false-alarm probability: 1e-07
miss probability: 0.001
at n = 50: 0.804 (0.746 to 0.841, at 99.9% confidence)
at n = 3,200: 0.885 (0.839 to 0.949, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Theorem D.6" name="argmax_mapping/contrast_follows_its_coefficient" time="0.140" />
    <testcase classname="Theorem D.6" name="argmax_mapping/maximizer_settles" time="0.436">
      <skipped message="paper.txt:1378: Refuted: The size of the rescaled maximizer converges in probability.">paper.txt:1378: Refuted: The size of the rescaled maximizer converges in probability.
The 90% quantile of |T_2n - T_n| is 0.915 at n = 3,200 (claimed: 0, with 0.2 allowed for bias), and 0.862 at n = 50: the gap persists.
At sigma_0 = 1, n = 3200, seed = 0, observed = 0.915 (0.795 to 1.05, at 99.99999% confidence), claimed = 0
sample sizes: 50; 3,200
replications: 2,400; 2,000
bias allowance: 0.2
false-alarm probability: 1e-07
miss probability: 0.001
at n = 50: 0.862 (0.804 to 0.931, at 99.9% confidence)
at n = 3,200: 0.915 (0.843 to 0.994, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Theorem D.6" name="argmax_mapping/maximizer_follows_its_coefficient" time="0.741" />
    <testcase classname="Theorem D.7" name="quarter_rate/closed_form.1" time="0.007" />
    <testcase classname="Theorem D.7" name="quarter_rate/closed_form.2" time="0.006" />
    <testcase classname="Theorem D.7" name="quarter_rate/limit" time="0.741" />
    <testcase classname="Theorem D.7" name="quarter_rate/rate" time="0.741" />
    <testcase classname="Theorem D.7" name="quarter_rate/atom" time="0.741" />
    <testcase classname="Theorem D.7" name="quarter_rate/atom_for_two_observations" time="0.006" />
    <testcase classname="Remark D.8" name="unknown_sigma/mu_law" time="2.943">
      <skipped message="paper.txt:1398: Refuted: With σ unknown, μ̂ keeps the n^(1/4) law of Theorem D.7.">paper.txt:1398: Refuted: With σ unknown, μ̂ keeps the n^(1/4) law of Theorem D.7.
The Kolmogorov distance between n^(1/4)*mu_hat and 2^(1/4)*sigma_0*sqrt(max(W, 0)) (W standard normal) is 0.494 at n = 25,000 (claimed: 0, with 0.05 allowed for bias), and 0.478 at n = 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = 0.494 (0.453 to 0.536, at 99.99999% confidence), claimed = 0
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.05
false-alarm probability: 1e-07
miss probability: 0.001
at n = 250: 0.456 (0.434 to 0.478, at 99.9% confidence)
at n = 2,500: 0.478 (0.456 to 0.5, at 99.9% confidence)
at n = 25,000: 0.494 (0.466 to 0.522, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark D.8" name="unknown_sigma/sigma_rate" time="2.943">
      <skipped message="paper.txt:1400: Refuted: At μ₀ = 0, the joint estimate of σ errs by O_p(1/√n).">paper.txt:1400: Refuted: At μ₀ = 0, the joint estimate of σ errs by O_p(1/√n).
The exponent of n in the 90% quantile of |sigma_hat - sigma_0| is -0.263 from n = 2,500 to 25,000 (claimed: at most -0.5, with 0.05 allowed for bias), and -0.264 from n = 250 to 2,500: the gap persists.
At sigma_0 = 1, n = 25000, seed = 0, observed = -0.263 (-0.302 to -0.223, at 99.99999% confidence), claimed = at most -0.5
sample sizes: 250; 2,500; 25,000
replications: 8,000; 8,000; 5,000
bias allowance: 0.05
false-alarm probability: 1e-07
miss probability: 0.001
from n = 250 to 2,500: -0.264 (-0.286 to -0.238, at 99.9% confidence)
from n = 2,500 to 25,000: -0.263 (-0.289 to -0.238, at 99.9% confidence)
from n = 250 to 25,000: -0.263 (-0.276 to -0.25, at 99.9% confidence)</skipped>
    </testcase>
    <testcase classname="Remark D.8" name="unknown_sigma/arc_order_2" time="0.011" />
    <testcase classname="Remark D.8" name="unknown_sigma/arc_order_4" time="0.034" />
    <testcase classname="Remark D.8" name="unknown_sigma/arc_order_6" time="0.119" />
    <testcase classname="Remark D.8" name="unknown_sigma/arc_order_8" time="0.426" />
    <testcase classname="Remark D.8" name="unknown_sigma/centred.1" time="0.080" />
    <testcase classname="Remark D.8" name="unknown_sigma/centred.2" time="0.015" />
    <testcase classname="Remark D.8" name="unknown_sigma/spread" time="0.058" />
    <testcase classname="Remark D.8" name="unknown_sigma/drift" time="0.056" />
    <testcase classname="Remark D.8" name="unknown_sigma/limit_peak.1" time="0.054" />
    <testcase classname="Remark D.8" name="unknown_sigma/limit_peak.2" time="0.009" />
    <testcase classname="Remark D.8" name="unknown_sigma/eighth_law" time="2.943" />
    <testcase classname="Remark D.8" name="unknown_sigma/likelihood_ratio" time="2.943" />
    <testcase classname="Remark D.8" name="unknown_sigma/orbit_rate" time="2.943" />
    <testcase classname="Remark D.8" name="unknown_sigma/quarter_sigma" time="2.943" />
    <testcase classname="Remark D.8" name="unknown_sigma/sigma_law" time="2.943" />
    <testcase classname="Section E.1" name="template_setting/separates_orbits" time="0.247" />
    <testcase classname="Section E.4" name="maximizing_orbits/union_of_orbits" time="0.630" />
    <testcase classname="Lemma E.1" name="quotient_metric/well_defined" time="0.063" />
    <testcase classname="Lemma E.1" name="quotient_metric/metric" time="0.084" />
    <testcase classname="Lemma E.1" name="quotient_metric/hausdorff" time="0.080" />
    <testcase classname="Lemma E.1" name="quotient_metric/reindexed_minimum" time="0.069" />
    <testcase classname="Lemma E.1" name="quotient_metric/triangle" time="0.062" />
    <testcase classname="Lemma E.3" name="template_uniform_law/uniform_law" time="0.184" />
    <testcase classname="Lemma E.3" name="template_uniform_law/triangle" time="0.243" />
    <testcase classname="Lemma E.3" name="template_uniform_law/suprema" time="0.030" />
    <testcase classname="Lemma E.3" name="template_uniform_law/equicontinuity.1" time="0.044" />
    <testcase classname="Lemma E.3" name="template_uniform_law/equicontinuity.2" time="0.017" />
    <testcase classname="Lemma E.3" name="template_uniform_law/modulus" time="0.027" />
    <testcase classname="Lemma E.3" name="template_uniform_law/conclusion" time="0.093" />
    <testcase classname="Remark E.4" name="uniform_error_on_orbits/same_supremum" time="0.119" />
    <testcase classname="Theorem E.5" name="set_valued_consistency/two_sided" time="0.100">
      <skipped message="paper.txt:1576: Refuted: The two-sided distance tends to 0 in probability, however many orbits maximize.">paper.txt:1576: Refuted: The two-sided distance tends to 0 in probability, however many orbits maximize.
The search found a counterexample, confirmed in exact or ball arithmetic.
At problem = points [0, 1]; d(0, 1) = 1; the group has the identity; objective (0, 0); noise (0, 1/2)
population maximizers: (0, 1)
sample maximizers if mean(X) &gt; 0: (1)
sample maximizers if mean(X) &lt; 0: (0)
limit of P(distance ≥ 1): 1</skipped>
    </testcase>
    <testcase classname="Theorem E.5" name="set_valued_consistency/directed" time="0.084" />
    <testcase classname="Theorem E.5" name="set_valued_consistency/single_orbit" time="0.079" />
    <testcase classname="Theorem E.5" name="set_valued_consistency/maximizers_project" time="0.133" />
    <testcase classname="Theorem E.5" name="set_valued_consistency/neighbourhoods_project" time="0.081" />
    <testcase classname="Theorem E.5" name="set_valued_consistency/uniform_error_projects" time="0.118" />
    <testcase classname="Theorem E.5" name="set_valued_consistency/stability_applies" time="0.099">
      <skipped message="paper.txt:1608: Refuted: Step 5 gets two-sided convergence from Lemma 4.9, which needs a unique maximizer.">paper.txt:1608: Refuted: Step 5 gets two-sided convergence from Lemma 4.9, which needs a unique maximizer.
The search found a counterexample, confirmed in exact or ball arithmetic.
At problem = points [0, 1]; d(0, 1) = 1; the group has the identity; objective (0, 0); noise (0, 1/2)
population maximizers: (0, 1)
sample maximizers if mean(X) &gt; 0: (1)
sample maximizers if mean(X) &lt; 0: (0)
limit of P(distance ≥ 1): 1</skipped>
    </testcase>
    <testcase classname="Theorem E.5" name="set_valued_consistency/localization_applies" time="0.085" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/consistency" time="0.093" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/slack.1" time="0.011" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/slack.2" time="0.009" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/round_trip.1" time="0.061" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/round_trip.2" time="0.016" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/round_trip.3" time="0.014" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/round_trip.4" time="0.002">
      <skipped message="paper.txt:1630: Refuted: Q_n_tilde - r_n - eta/4 &gt;= Q_tilde - eta/2">paper.txt:1630: Refuted: Q_n_tilde - r_n - eta/4 &gt;= Q_tilde - eta/2
The claim fails at eta = 10, Q_tilde = 1, Q_n_tilde = 0, Q_n_hat = 0, r_n = 2.
left: -4.5
right: -4
left - right: -0.5</skipped>
    </testcase>
    <testcase classname="Corollary E.6" name="approximate_maximizers/round_trip_loses_more" time="0.024" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/approximate_is_high.1" time="0.018" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/approximate_is_high.2" time="0.061" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/approximate_is_high.3" time="0.018" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/approximate_is_high.4" time="0.018" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/far_is_low.1" time="0.014" />
    <testcase classname="Corollary E.6" name="approximate_maximizers/far_is_low.2" time="0.014" />
  </testsuite>
</testsuites>
