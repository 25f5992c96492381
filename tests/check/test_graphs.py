"""The walker, the loop finder and the shared checks, on graphs that are built by hand."""

from painchance.check.graphs import check_graph
from painchance.model.graph import State, StateGraph, reachable, zero_tic_cycles


def codes(labels, *states, **options):
    graph = StateGraph("toy", labels, {it.number: it for it in states}.get, **options)
    return [it.code for it in check_graph(graph)]


def test_the_walker_goes_deep_or_nearest_first():
    after = {1: [2, 3], 2: [4], 3: [5, 1], 4: [], 5: []}.get
    assert list(reachable([1], after)) == [1, 3, 5, 2, 4]
    assert list(reachable([1], after, nearest_first=True)) == [1, 2, 3, 4, 5]
    assert list(reachable([1], after, {3})) == [1, 2, 4]


def test_each_cycle_is_found_once_without_what_leads_to_it():
    assert list(zero_tic_cycles(range(1, 7), {1: 2, 2: 3, 3: 2, 4: 3, 5: 5}.get)) == [[2, 3], [5]]


def test_a_loop_of_no_tics_is_an_error_unless_something_may_leave_it():
    assert codes({"Spawn": 1}, State(1, 0, 2), State(2, 0, 1)) == ["zero-tic-loop"]
    assert codes({"Spawn": 1}, State(1, 0, 2), State(2, 1, 1)) == []
    assert codes({"Spawn": 1}, State(1, 0, 1, is_opaque=True)) == []


def test_a_weapon_must_come_back_to_being_ready():
    labels, ready = {"Ready": 1, "Fire": 2}, State(1, 1, 1, role="ready")
    assert codes(labels, ready, State(2, 4, 2), is_weapon=True) == ["weapon-never-ready"]
    assert codes(labels, ready, State(2, 4, 1), is_weapon=True) == []
