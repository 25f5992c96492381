"""Sight, traces, attacks, damage and death."""
