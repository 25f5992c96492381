"""Attacks and damage."""
