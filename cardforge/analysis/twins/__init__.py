"""Unattended play of many fights at once, with NumPy. The fights lie along each array's last axis.

A twin rolls the same dice in the same order as its system's engine, so a test can give both the same luck
and demand the same turns. A system without a twin is simulated on the engine itself, only more slowly.
"""
