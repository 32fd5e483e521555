"""Spend your initiative: a pool of points that every action draws down."""
