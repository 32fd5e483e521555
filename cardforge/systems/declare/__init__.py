"""Declare, then act: one roll gives an order for saying what you will do and another for doing it."""
