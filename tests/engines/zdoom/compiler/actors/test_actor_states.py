"""States, and where their labels and links lead."""

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import states
from painchance.engines.zdoom.vm.states import find_state, label_keys
from tests.engines.zdoom import scripts


def at(state):
    return state and f"{state.owner.name}.{state.index}"


def links(kind):
    return [at(it.next) for it in kind.info.states]


def labels(kind, *names):
    return [at(find_state(kind, label_keys(it))) for it in names]


def test_links():
    classes = scripts.program("""
        class A : Actor { States {
            Spawn: TNT1 AB 1; Loop;
            See: TNT1 A 1; Wait;
            Pain: TNT1 A 1; Goto Spawn+1;
            Melee: TNT1 A 1;
            Missile: Goto See;
            Death: TNT1 A 1;
            Raise: Stop;
            Heal: TNT1 A 1;
        } }
    """).classes
    assert links(classes["a"]) == ["A.1", "A.0", "A.2", "A.1", "A.2", None, "A.0"]
    assert labels(classes["a"], "Missile", "Raise", "Heal") == ["A.2", None, "A.6"]


def test_a_goto_is_fixed_where_it_is_written():
    classes = scripts.program("""
        class A : Actor { States { Spawn: TNT1 A 1; Goto See; See: TNT1 AB 1; Loop; } }
        class B : A { States { See: TNT1 A 1; Goto Super::See+1; } }
        class C : B { States { See: TNT1 A 1; Goto A::See; Pain: Goto B::See; Death: Goto Spawn; } }
    """).classes
    assert links(classes["a"])[0] == "A.1"
    assert (links(classes["b"]), links(classes["c"])) == (["A.2"], ["A.1"])
    assert labels(classes["c"], "Spawn", "See", "Pain", "Death") == ["A.0", "C.0", "B.0", "A.0"]


def test_labels_with_several_parts():
    classes = scripts.program("""
        class A : Actor { States {
            Pain: TNT1 A 1; Pain.Fire: TNT1 A 1; XDeath: TNT1 A 1; Burn: TNT1 A 1; Stop;
        } }
        class B : A { States { Pain.Fire: Stop; Spawn: Stop; } }
    """).classes
    names = ("Pain.Fire", "Pain.Ice", "Death.Extreme", "Death.Fire", "Death")
    assert labels(classes["a"], *names) == ["A.1", "A.0", "A.2", "A.3", None]
    assert labels(classes["b"], "Pain.Fire", "Spawn") == ["A.0", "Actor.0"]


def test_frames():
    program = scripts.program("""
        class A : Actor { const HUGE = 65536 + 5; States { Spawn:
            poss "C#]" HUGE NoDelay Bright Offset(3, -4);
            "####" a random(9, -2) Fast Slow CanRaise;
            ---- A -1;
        } }
    """)
    own = program.classes["a"].info.states
    assert [program.sprites.text(it.sprite) for it in own] == ["POSS"] * 3 + ["####", "----"]
    assert [it.frame for it in own] == [2, 2, 28, 0, 0]
    assert [(it.tics, it.tic_range) for it in own[2:]] == [(5, 0), (0, 11), (-1, 0)]
    assert (own[2].offset_x, own[2].offset_y) == (3, -4)
    assert [it.flags for it in own] == [
        states.BRIGHT | states.NO_DELAY,
        states.BRIGHT | states.SAME_FRAME,
        states.BRIGHT,
        states.FAST | states.SLOW | states.CAN_RAISE,
        0,
    ]


def test_decorate_limits_durations_and_keeps_nodelay_only_at_spawn():
    text = """actor A { States { Spawn:
        TNT1 A 99999 NoDelay
        TNT1 A -5 NoDelay
        TNT1 A random(4, -9)
        Stop
    } }"""
    own = scripts.program(decorate=text).classes["a"].info.states
    assert [(it.tics, it.tic_range) for it in own] == [(32767, 0), (-1, 0), (-1, 5)]
    assert [it.flags for it in own] == [states.NO_DELAY, 0, 0]


def test_the_old_state_properties():
    text = """
        actor A { States { See: TNT1 AB 1
            Loop } }
        actor B : A {
            Melee Parent See + 1
            See 0
        }
        actor C : A { Skip_Super }
    """
    classes = scripts.program(decorate=text).classes
    assert labels(classes["b"], "Melee", "See") + labels(classes["c"], "See") == ["A.1", None, None]


def test_actions():
    program = scripts.program("""
        class A : Actor {
            States { Spawn: TNT1 A 1; TNT1 AB 1 A_Look; Loop; }
            States(Actor) { See: TNT1 A 1 { health = 1; } Stop; }
        }
        class B : Pistol { States { Fire: TNT1 A 1 A_ReFire; Goto Ready; } }
    """)
    a, b = program.classes["a"], program.classes["b"]
    none, look, again, plain = (it.action for it in a.info.states)
    fire = b.info.states[0].action
    assert none is None and look is again and (look.state_index, look.state_count) == (1, 2)
    assert [it.implicit for it in (look, plain, fire)] == [3, 1, 3]
    assert [it.self_class.name for it in (look, plain, fire)] == ["A", "A", "Actor"]
    assert fire.uses == mod.FOR_ACTOR | mod.FOR_OVERLAY | mod.FOR_WEAPON
    assert {look, plain, fire} <= set(program.functions)


def test_a_long_chain_of_gotos():
    chain = " ".join(f"L{n}: Goto L{n + 1}; " for n in range(3000))
    kind = scripts.program(f"class A : Actor {{ States {{ {chain} L3000: TNT1 A 1; }} }}").classes[
        "a"
    ]
    assert labels(kind, "L0") == ["A.0"]
