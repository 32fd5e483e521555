"""Figures about the systems: exact odds, advice, card ratings, simulation and comparison."""
