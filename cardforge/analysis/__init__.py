"""Figures about any system, none of which it knows by name: exact odds, simulation and comparison."""
