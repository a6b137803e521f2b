"""Limit laws and spiking: Section 5."""
