version "4.10"
// A little of each part of the language. Café.
const TOUGH = 90 + 5;
enum Mood { CALM, ANGRY = 2 }
struct Memory { int hits; }
mixin class Hardy { Default { Mass 400; } }
class Brute : DoomImp replaces DoomImp
{
    mixin Hardy;
    int hits;
    Array<Actor> friends;
    Default
    {
        Health TOUGH;
        PainChance "Fire", 64;
        DamageFunction (random(1, 4) * 3);
        +MISSILEMORE
    }
    void Sulk(int tics = 3) { for (int i = 0; i < tics; i++) { A_Pain(); } }
    States
    {
    Pain:
        TROO H 2 Bright { hits += 1; if (hits > ANGRY) { bNoPain = true; } }
        TROO H random(1, 3) A_Jump(64, "Missile");
        Goto See;
    Raise:
        TROO M 8 Sulk(2);
        Stop;
    }
}
extend class Brute { Default { Speed 9; } }
