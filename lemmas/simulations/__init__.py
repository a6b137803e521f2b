"""The simulations behind the limit laws. Statements that speak of the same estimator share one."""
