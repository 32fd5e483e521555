"""The initiative systems. Each owns its rules, its exact odds and the data of its reference table."""
