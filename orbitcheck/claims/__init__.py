"""What suite authors write, and the rules that turn evidence into verdicts."""
