"""Action dice: each d10 is one action, taken in the phase that it shows."""
