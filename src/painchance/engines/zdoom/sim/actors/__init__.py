"""An actor's life: spawning, states, ticking and removal."""
