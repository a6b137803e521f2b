"""The simulations behind the limit laws. Statements that speak of the same estimator share one.

An allowance for a `TendsTo` sits above the 90% quantile of the error at the largest size, and the error must
also be seen to shrink. Any other bounds the finite-n bias in pilot runs, or is 0 where no bias needs covering.
"""
