"""Spreading a run over processes or a cluster, and keeping what it has finished."""
