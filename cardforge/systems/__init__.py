"""The initiative systems. Each folder owns its rules, exact odds, batch twin and reference table."""
