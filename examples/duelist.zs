version "4.10"
class Duelist : DoomImp
{
    Default { PainChance 128; }

    override int DamageMobj(Actor inflictor, Actor source, int damage, Name mod, int flags, double angle)
    {
        if (random(1, 4) == 1)
            return 0; // a parry
        return Super.DamageMobj(inflictor, source, damage / 2, mod, flags, angle);
    }
}
