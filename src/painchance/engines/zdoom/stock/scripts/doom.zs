// What GZDoom's classes have that Doom's stock data does not. See doom_classes.py.

class DoomPlayer : PlayerPawn {
    Default { Player.DisplayName "Marine"; Player.CrouchSprite "PLYC"; Player.StartItem "Pistol";
        Player.StartItem "Fist"; Player.StartItem "Clip", 50;
        Player.WeaponSlot 1, "Fist", "Chainsaw"; Player.WeaponSlot 2, "Pistol";
        Player.WeaponSlot 3, "Shotgun", "SuperShotgun"; Player.WeaponSlot 4, "Chaingun";
        Player.WeaponSlot 5, "RocketLauncher";
        Player.WeaponSlot 6, "ID24Incinerator", "PlasmaRifle";
        Player.WeaponSlot 7, "ID24CalamityBlade", "BFG9000"; Player.ColorRange 112, 127;
        Player.Colorset 0, "$TXT_COLOR_GREEN", 0x70, 0x7F, 0x72;
        Player.Colorset 1, "$TXT_COLOR_GRAY", 0x60, 0x6F, 0x62;
        Player.Colorset 2, "$TXT_COLOR_BROWN", 0x40, 0x4F, 0x42;
        Player.Colorset 3, "$TXT_COLOR_RED", 0x20, 0x2F, 0x22;
        Player.Colorset 4, "$TXT_COLOR_LIGHTGRAY", 0x58, 0x67, 0x5A;
        Player.Colorset 5, "$TXT_COLOR_LIGHTBROWN", 0x38, 0x47, 0x3A;
        Player.Colorset 6, "$TXT_COLOR_LIGHTRED", 0xB0, 0xBF, 0xB2;
        Player.Colorset 7, "$TXT_COLOR_LIGHTBLUE", 0xC0, 0xCF, 0xC2; ReactionTime 8; }
    States {
        Spawn: PLAY A -1; Loop;
        Death: PLAY H 0 A_PlayerSkinCheck("AltSkinDeath"); Death1: PLAY H 10;
            PLAY I 10 A_PlayerScream; PLAY J 10 A_NoBlocking; PLAY KLM 10; PLAY N -1; Stop;
        XDeath: PLAY O 0 A_PlayerSkinCheck("AltSkinXDeath"); XDeath1: PLAY O 5; PLAY P 5 A_XScream;
            PLAY Q 5 A_NoBlocking; PLAY RSTUV 5; PLAY W -1; Stop;
        AltSkinDeath: PLAY H 6; PLAY I 6 A_PlayerScream; PLAY JK 6; PLAY L 6 A_NoBlocking;
            PLAY MNO 6; PLAY P -1; Stop;
        AltSkinXDeath: PLAY Q 5 A_PlayerScream; PLAY R 0 A_NoBlocking; PLAY R 5 A_SkullPop;
            PLAY STUVWX 5; PLAY Y -1; Stop;
    }
}
class ZombieMan : Actor {
    Default { Monster; +FLOORCLIP Sounds "grunt"; AttackSound "grunt/attack"; Obituary "$OB_ZOMBIE";
        Tag "$FN_ZOMBIE"; }
}
class ShotgunGuy : Actor {
    Default { Monster; +FLOORCLIP Sounds "shotguy"; AttackSound "shotguy/attack";
        Obituary "$OB_SHOTGUY"; Tag "$FN_SHOTGUN"; }
    States {
        Missile: SPOS E 10 A_FaceTarget; SPOS F 10 Bright A_SposAttackUseAtkSound; SPOS E 10;
            Goto See;
    }
}
class Archvile : Actor {
    Default { Monster; +QUICKTORETALIATE +FLOORCLIP +NOTARGET Sounds "vile"; MaxTargetRange 896;
        MeleeSound "vile/stop"; Obituary "$OB_VILE"; Tag "$FN_ARCH"; }
    States {
        Death: VILE Q 7; VILE R 7 A_Scream; VILE S 7 A_NoBlocking; VILE TUVWXY 7; VILE Z -1; Stop;
    }
}
class ArchvileFire : Actor { Default { +ZDOOMTRANS RenderStyle "Add"; } }
class Revenant : Actor {
    Default { Monster; +FLOORCLIP Sounds "skeleton"; MeleeThreshold 196; MissileChanceMult 0.5;
        MeleeSound "skeleton/melee"; HitObituary "$OB_UNDEADHIT"; Obituary "$OB_UNDEAD";
        Tag "$FN_REVEN"; }
}
class RevenantTracer : Actor {
    Default { Projectile; +SEEKERMISSILE +RANDOMIZE +ZDOOMTRANS SeeSound "skeleton/attack";
        DeathSound "skeleton/tracex"; RenderStyle "Add"; }
}
class RevenantTracerSmoke : Actor {
    Default { +NOTELEPORT +ZDOOMTRANS RenderStyle "Translucent"; Alpha 0.5; }
    States { Spawn: PUFF ABABC 4; Stop; }
}
class Fatso : Actor {
    Default { Monster; +FLOORCLIP +BOSSDEATH +MAP07BOSS1 Sounds "fatso"; Obituary "$OB_FATSO";
        Tag "$FN_MANCU"; }
}
class FatShot : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS RenderStyle "Add"; SeeSound "fatso/attack";
        DeathSound "fatso/shotx"; }
}
class ChaingunGuy : Actor {
    Default { Monster; +FLOORCLIP Sounds "chainguy"; AttackSound "chainguy/attack";
        Obituary "$OB_CHAINGUY"; Tag "$FN_HEAVY"; }
}
class DoomImp : Actor {
    Default { Monster; +FLOORCLIP Sounds "imp"; HitObituary "$OB_IMPHIT"; Obituary "$OB_IMP";
        Tag "$FN_IMP"; }
}
class Demon : Actor {
    Default { Monster; +FLOORCLIP Sounds "demon"; AttackSound "demon/melee";
        Obituary "$OB_DEMONHIT"; Tag "$FN_DEMON"; }
}
class Spectre : Demon {
    Default { Sounds "spectre"; RenderStyle "OptFuzzy"; Alpha 0.5; AttackSound "spectre/melee";
        Obituary "$OB_SPECTREHIT"; Tag "$FN_SPECTRE"; }
}
class Cacodemon : Actor {
    Default { Monster; Sounds "caco"; Obituary "$OB_CACO"; HitObituary "$OB_CACOHIT";
        Tag "$FN_CACO"; }
    States {
        Death: HEAD G 8; HEAD H 8 A_Scream; HEAD I 8; HEAD J 8; HEAD K 8 A_NoBlocking;
            HEAD L -1 A_SetFloorClip; Stop;
        Raise: HEAD L 8 A_UnSetFloorClip; HEAD KJIHG 8; Goto See;
    }
}
class BaronOfHell : Actor {
    Default { Monster; +FLOORCLIP +BOSSDEATH +E1M8BOSS Sounds "baron"; Obituary "$OB_BARON";
        HitObituary "$OB_BARONHIT"; Tag "$FN_BARON"; }
}
class BaronBall : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS Height 16; RenderStyle "Add";
        SeeSound "baron/attack"; DeathSound "baron/shotx"; Decal "BaronScorch"; }
}
class HellKnight : BaronOfHell {
    Default { -BOSSDEATH Sounds "knight"; HitObituary "$OB_KNIGHTHIT"; Obituary "$OB_KNIGHT";
        Tag "$FN_HELL"; }
}
class LostSoul : Actor {
    Default { Monster; +DONTFALL +NOICEDEATH +ZDOOMTRANS +RETARGETAFTERSLAM MissileChanceMult 0.5;
        AttackSound "skull/melee"; PainSound "skull/pain"; DeathSound "skull/death";
        ActiveSound "skull/active"; Obituary "$OB_SKULL"; Tag "$FN_LOST"; }
}
class SpiderMastermind : Actor {
    Default { Monster; +BOSS +FLOORCLIP +NORADIUSDMG +DONTMORPH +BOSSDEATH +E3M8BOSS +E4M8BOSS
        Sounds "spider"; MissileChanceMult 0.5; AttackSound "spider/attack"; Obituary "$OB_SPIDER";
        Tag "$FN_SPIDER"; }
    States {
        Missile: SPID A 20 Bright A_FaceTarget; SPID G 4 Bright A_SPosAttackUseAtkSound;
            SPID H 4 Bright A_SposAttackUseAtkSound; SPID H 1 Bright A_SpidRefire; Goto Missile+1;
    }
}
class Arachnotron : Actor {
    Default { Monster; +FLOORCLIP +BOSSDEATH +MAP07BOSS2 Sounds "baby"; Obituary "$OB_BABY";
        Tag "$FN_ARACH"; }
}
class Cyberdemon : Actor {
    Default { Monster; +BOSS +FLOORCLIP +NORADIUSDMG +DONTMORPH +BOSSDEATH +E2M8BOSS +E4M6BOSS
        Sounds "cyber"; MinMissileChance 160; MissileChanceMult 0.5; Obituary "$OB_CYBORG";
        Tag "$FN_CYBER"; }
}
class PainElemental : Actor { Default { Monster; Sounds "pain"; Tag "$FN_PAIN"; } }
class WolfensteinSS : Actor {
    Default { Monster; +FLOORCLIP Sounds "wolfss"; AttackSound "wolfss/attack";
        Obituary "$OB_WOLFSS"; Tag "$FN_WOLFSS"; }
}
class CommanderKeen : Actor {
    Default { +NOICEDEATH +ISMONSTER PainSound "keen/pain"; DeathSound "keen/death"; }
}
class BossBrain : Actor {
    Default { +NOICEDEATH +OLDRADIUSDMG PainSound "brain/pain"; DeathSound "brain/death"; }
}
class BossEye : Actor { States { See: SSWV A 181 A_BrainAwake; SSWV A 150 A_BrainSpit; Wait; } }
class BossTarget : SpecialSpot {}
class SpawnShot : Actor {
    Default { Projectile; -ACTIVATEPCROSS +RANDOMIZE SeeSound "brain/spit";
        DeathSound "brain/cubeboom"; }
}
class SpawnFire : Actor { Default { +ZDOOMTRANS Height 78; RenderStyle "Add"; } }
class ExplosiveBarrel : Actor {
    Default { +ACTIVATEMCROSS +DONTGIB +NOICEDEATH +OLDRADIUSDMG DeathSound "world/barrelx";
        Obituary "$OB_BARREL"; }
    States {
        Death: BEXP A 5 Bright; BEXP B 5 Bright A_Scream; BEXP C 5 Bright;
            BEXP D 10 Bright A_Explode; BEXP E 10 Bright; TNT1 A 1050 Bright A_BarrelDestroy;
            TNT1 A 5 A_Respawn; Wait;
    }
}
class DoomImpBall : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS RenderStyle "Add"; SeeSound "imp/attack";
        DeathSound "imp/shotx"; }
}
class CacodemonBall : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS RenderStyle "Add"; SeeSound "caco/attack";
        DeathSound "caco/shotx"; }
}
class Rocket : Actor {
    Default { Projectile; +RANDOMIZE +DEHEXPLOSION +ROCKETTRAIL +ZDOOMTRANS
        SeeSound "weapons/rocklf"; DeathSound "weapons/rocklx"; Obituary "$OB_MPROCKET"; }
    States { BrainExplode: MISL BC 10 Bright; MISL D 10 A_BrainExplode; Stop; }
}
class PlasmaBall : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS RenderStyle "Add"; Alpha 0.75;
        SeeSound "weapons/plasmaf"; DeathSound "weapons/plasmax"; Obituary "$OB_MPPLASMARIFLE"; }
}
class BFGBall : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS RenderStyle "Add"; Alpha 0.75;
        DeathSound "weapons/bfgx"; Obituary "$OB_MPBFG_BOOM"; }
}
class ArachnotronPlasma : Actor {
    Default { Projectile; +RANDOMIZE +ZDOOMTRANS RenderStyle "Add"; Alpha 0.75;
        SeeSound "baby/attack"; DeathSound "baby/shotx"; }
}
class BulletPuff : Actor {
    Default { +ALLOWPARTICLES +RANDOMIZE +ZDOOMTRANS RenderStyle "Translucent"; Alpha 0.5; VSpeed 1;
        Mass 5; }
    States { Spawn: PUFF A 4 Bright; PUFF B 4; Melee: PUFF CD 4; Stop; }
}
class BFGExtra : Actor {
    Default { +ZDOOMTRANS RenderStyle "Add"; Alpha 0.75; DamageType "BFGSplash"; }
}
class GreenArmor : BasicArmorPickup {
    Default { Inventory.Pickupmessage "$GOTARMOR"; Inventory.Icon "ARM1A0";
        Armor.SavePercent 33.335; Armor.SaveAmount 100; Tag "$TAG_GREENARMOR"; }
}
class BlueArmor : BasicArmorPickup {
    Default { Inventory.Pickupmessage "$GOTMEGA"; Inventory.Icon "ARM2A0"; Armor.Savepercent 50;
        Armor.Saveamount 200; Tag "$TAG_BLUEARMOR"; }
}
class HealthBonus : Health {
    Default { +INVENTORY.ALWAYSPICKUP Inventory.Amount 1; Inventory.MaxAmount 200;
        Inventory.PickupMessage "$GOTHTHBONUS"; Tag "$TAG_HEALTHBONUS"; }
    native override bool TryPickup(in out Actor other);
}
class ArmorBonus : BasicArmorBonus {
    Default { +INVENTORY.ALWAYSPICKUP Inventory.Pickupmessage "$GOTARMBONUS";
        Inventory.Icon "BON2A0"; Armor.Savepercent 33.335; Armor.Saveamount 1;
        Armor.Maxsaveamount 200; Tag "$TAG_ARMORBONUS"; }
}
class BlueCard : DoomKey {
    Default { Inventory.Pickupmessage "$GOTBLUECARD"; Inventory.Icon "STKEYS0";
        Tag "$TAG_BLUECARD"; }
}
class RedCard : DoomKey {
    Default { Inventory.Pickupmessage "$GOTREDCARD"; Inventory.Icon "STKEYS2"; Tag "$TAG_REDCARD"; }
}
class YellowCard : DoomKey {
    Default { Inventory.Pickupmessage "$GOTYELWCARD"; Inventory.Icon "STKEYS1";
        Tag "$TAG_YELLOWCARD"; }
}
class YellowSkull : DoomKey {
    Default { Inventory.Pickupmessage "$GOTYELWSKUL"; Inventory.Icon "STKEYS4";
        Tag "$TAG_YELLOWSKULL"; }
}
class RedSkull : DoomKey {
    Default { Inventory.Pickupmessage "$GOTREDSKUL"; Inventory.Icon "STKEYS5";
        Tag "$TAG_REDSKULL"; }
}
class BlueSkull : DoomKey {
    Default { Inventory.Pickupmessage "$GOTBLUESKUL"; Inventory.Icon "STKEYS3";
        Tag "$TAG_BLUESKULL"; }
}
class Stimpack : Health {
    Default { Inventory.Amount 10; Inventory.PickupMessage "$GOTSTIM"; Tag "$TAG_STIMPACK"; }
}
class Medikit : Health {
    Default { Inventory.Amount 25; Inventory.PickupMessage "$GOTMEDIKIT";
        Health.LowMessage 25, "$GOTMEDINEED"; Tag "$TAG_MEDIKIT"; }
}
class Soulsphere : Health {
    Default { +INVENTORY.AUTOACTIVATE +INVENTORY.ALWAYSPICKUP +INVENTORY.FANCYPICKUPSOUND
        Inventory.Amount 100; Inventory.MaxAmount 200; Inventory.PickupMessage "$GOTSUPER";
        Inventory.PickupSound "misc/p_pkup"; Tag "$TAG_SOULSPHERE"; }
}
class InvulnerabilitySphere : PowerupGiver {
    Default { +INVENTORY.AUTOACTIVATE +INVENTORY.ALWAYSPICKUP +INVENTORY.BIGPOWERUP
        Inventory.MaxAmount 0; Powerup.Type "PowerInvulnerable"; Powerup.Color "InverseMap";
        Inventory.PickupMessage "$GOTINVUL"; Tag "$TAG_INVULSPHERE"; }
}
class Berserk : CustomInventory {
    Default { +INVENTORY.ALWAYSPICKUP +INVENTORY.ISHEALTH Inventory.PickupMessage "$GOTBERSERK";
        Inventory.PickupSound "misc/p_pkup"; Tag "$TAG_BERSERK"; }
    States {
        Pickup: TNT1 A 0 A_GiveInventory("PowerStrength"); TNT1 A 0 HealThing(100, 0);
            TNT1 A 0 A_SelectWeapon("Fist"); Stop;
    }
}
class BlurSphere : PowerupGiver {
    Default { +VISIBILITYPULSE +ZDOOMTRANS +INVENTORY.AUTOACTIVATE +INVENTORY.ALWAYSPICKUP
        +INVENTORY.BIGPOWERUP Inventory.MaxAmount 0; Powerup.Type "PowerInvisibility";
        RenderStyle "Translucent"; Inventory.PickupMessage "$GOTINVIS"; Tag "$TAG_INVISSPHERE"; }
}
class RadSuit : PowerupGiver {
    Default { +INVENTORY.AUTOACTIVATE +INVENTORY.ALWAYSPICKUP Height 46; Inventory.MaxAmount 0;
        Inventory.PickupMessage "$GOTSUIT"; Powerup.Type "PowerIronFeet"; Tag "$TAG_RADSUIT"; }
}
class Allmap : MapRevealer {
    Default { +INVENTORY.FANCYPICKUPSOUND +INVENTORY.ALWAYSPICKUP Inventory.MaxAmount 0;
        Inventory.PickupSound "misc/p_pkup"; Inventory.PickupMessage "$GOTMAP"; Tag "$TAG_ALLMAP"; }
}
class Infrared : PowerupGiver {
    Default { +INVENTORY.AUTOACTIVATE +INVENTORY.ALWAYSPICKUP Inventory.MaxAmount 0;
        Powerup.Type "PowerLightAmp"; Inventory.PickupMessage "$GOTVISOR"; Tag "$TAG_VISOR"; }
}
class Megasphere : CustomInventory {
    Default { +INVENTORY.ALWAYSPICKUP +INVENTORY.ISHEALTH +INVENTORY.ISARMOR
        Inventory.PickupMessage "$GOTMSPHERE"; Inventory.PickupSound "misc/p_pkup";
        Tag "$TAG_MEGASPHERE"; }
    States {
        Pickup: TNT1 A 0 A_GiveInventory("BlueArmorForMegasphere", 1);
            TNT1 A 0 A_GiveInventory("MegasphereHealth", 1); Stop;
    }
}
// A backpack gives every game's ammunition, in the order of these classes.
class ID24Fuel : Ammo {
    Default { Inventory.Amount 10; Inventory.MaxAmount 150; Ammo.BackpackAmount 10;
        Ammo.BackpackMaxAmount 300; Inventory.Icon "FTNKA0"; Tag "$AMMO_ID24FUEL";
        Inventory.PickupMessage "$ID24_GOTFUELCAN"; }
    States { Spawn: FCPU A -1; Stop; }
}
class Clip : Ammo {
    Default { Inventory.PickupMessage "$GOTCLIP"; Inventory.Amount 10; Inventory.MaxAmount 200;
        Ammo.BackpackAmount 10; Ammo.BackpackMaxAmount 400; Inventory.Icon "CLIPA0";
        Tag "$AMMO_CLIP"; }
}
class ClipBox : Clip { Default { Inventory.PickupMessage "$GOTCLIPBOX"; Inventory.Amount 50; } }
class RocketAmmo : Ammo {
    Default { Inventory.PickupMessage "$GOTROCKET"; Inventory.Amount 1; Inventory.MaxAmount 50;
        Ammo.BackpackAmount 1; Ammo.BackpackMaxAmount 100; Inventory.Icon "ROCKA0";
        Tag "$AMMO_ROCKETS"; }
}
class RocketBox : RocketAmmo {
    Default { Inventory.PickupMessage "$GOTROCKBOX"; Inventory.Amount 5; }
}
class Cell : Ammo {
    Default { Inventory.PickupMessage "$GOTCELL"; Inventory.Amount 20; Inventory.MaxAmount 300;
        Ammo.BackpackAmount 20; Ammo.BackpackMaxAmount 600; Inventory.Icon "CELLA0";
        Tag "$AMMO_CELLS"; }
}
class CellPack : Cell { Default { Inventory.PickupMessage "$GOTCELLBOX"; Inventory.Amount 100; } }
class Shell : Ammo {
    Default { Inventory.PickupMessage "$GOTSHELLS"; Inventory.Amount 4; Inventory.MaxAmount 50;
        Ammo.BackpackAmount 4; Ammo.BackpackMaxAmount 100; Inventory.Icon "SHELA0";
        Tag "$AMMO_SHELLS"; }
}
class ShellBox : Shell { Default { Inventory.PickupMessage "$GOTSHELLBOX"; Inventory.Amount 20; } }
class GoldWandAmmo : Ammo {
    Default { Inventory.Amount 10; Inventory.MaxAmount 100; Ammo.BackpackAmount 10;
        Ammo.BackpackMaxAmount 200; Inventory.Icon "INAMGLD"; Tag "$AMMO_GOLDWAND";
        Inventory.PickupMessage "$TXT_AMMOGOLDWAND1"; }
    States { Spawn: AMG1 A -1; Stop; }
}
class CrossbowAmmo : Ammo {
    Default { Inventory.Amount 5; Inventory.MaxAmount 50; Ammo.BackpackAmount 5;
        Ammo.BackpackMaxAmount 100; Inventory.Icon "INAMBOW"; Tag "$AMMO_CROSSBOW";
        Inventory.PickupMessage "$TXT_AMMOCROSSBOW1"; }
    States { Spawn: AMC1 A -1; Stop; }
}
class MaceAmmo : Ammo {
    Default { Inventory.Amount 20; Inventory.MaxAmount 150; Ammo.BackpackAmount 0;
        Ammo.BackpackMaxAmount 300; Inventory.Icon "INAMLOB"; Tag "$AMMO_MACE";
        Inventory.PickupMessage "$TXT_AMMOMACE1"; }
    States { Spawn: AMM1 A -1; Stop; }
}
class BlasterAmmo : Ammo {
    Default { Inventory.Amount 10; Inventory.MaxAmount 200; Ammo.BackpackAmount 10;
        Ammo.BackpackMaxAmount 400; Inventory.Icon "INAMBST"; Tag "$AMMO_BLASTER";
        Inventory.PickupMessage "$TXT_AMMOBLASTER1"; }
    States { Spawn: AMB1 ABC 4; Loop; }
}
class SkullRodAmmo : Ammo {
    Default { Inventory.Amount 20; Inventory.MaxAmount 200; Ammo.BackpackAmount 20;
        Ammo.BackpackMaxAmount 400; Inventory.Icon "INAMRAM"; Tag "$AMMO_SKULLROD";
        Inventory.PickupMessage "$TXT_AMMOSKULLROD1"; }
    States { Spawn: AMS1 AB 5; Loop; }
}
class PhoenixRodAmmo : Ammo {
    Default { Inventory.Amount 1; Inventory.MaxAmount 20; Ammo.BackpackAmount 1;
        Ammo.BackpackMaxAmount 40; Inventory.Icon "INAMPNX"; Tag "$AMMO_PHOENIXROD";
        Inventory.PickupMessage "$TXT_AMMOPHOENIXROD1"; }
    States { Spawn: AMP1 ABC 4; Loop; }
}
class Mana1 : Ammo {
    Default { Inventory.Amount 15; Inventory.MaxAmount 200; Ammo.BackpackAmount 15;
        Ammo.BackpackMaxAmount 200; Inventory.Icon "MAN1I0"; Tag "$AMMO_MANA1";
        Inventory.PickupMessage "$TXT_MANA_1"; Radius 8; Height 8; +FLOATBOB }
    States { Spawn: MAN1 ABCDEFGHI 4 Bright; Loop; }
}
class Mana2 : Ammo {
    Default { Inventory.Amount 15; Inventory.MaxAmount 200; Ammo.BackpackAmount 15;
        Ammo.BackpackMaxAmount 200; Inventory.Icon "MAN2G0"; Tag "$AMMO_MANA2";
        Inventory.PickupMessage "$TXT_MANA_2"; Radius 8; Height 8; +FLOATBOB }
    States { Spawn: MAN2 ABCDEFGHIJKLMNOP 4 Bright; Loop; }
}
class HEGrenadeRounds : Ammo {
    Default { Inventory.Amount 6; Inventory.MaxAmount 30; Ammo.BackpackAmount 6;
        Ammo.BackpackMaxAmount 60; Inventory.Icon "I_GRN1"; Tag "$TAG_HEGRENADES";
        Inventory.PickupMessage "$TXT_HEGRENADES"; +FLOORCLIP }
    States { Spawn: GRN1 A -1; Stop; }
}
class PhosphorusGrenadeRounds : Ammo {
    Default { Inventory.Amount 4; Inventory.MaxAmount 16; Ammo.BackpackAmount 4;
        Ammo.BackpackMaxAmount 32; Inventory.Icon "I_GRN2"; Tag "$TAG_PHGRENADES";
        Inventory.PickupMessage "$TXT_PHGRENADES"; +FLOORCLIP }
    States { Spawn: GRN2 A -1; Stop; }
}
class ClipOfBullets : Ammo {
    Default { Inventory.Amount 10; Inventory.MaxAmount 250; Ammo.BackpackAmount 10;
        Ammo.BackpackMaxAmount 500; Inventory.Icon "I_BLIT"; Tag "$TAG_CLIPOFBULLETS";
        Inventory.PickupMessage "$TXT_CLIPOFBULLETS"; +FLOORCLIP }
    States { Spawn: BLIT A -1; Stop; }
}
class MiniMissiles : Ammo {
    Default { Inventory.Amount 4; Inventory.MaxAmount 100; Ammo.BackpackAmount 4;
        Ammo.BackpackMaxAmount 200; Inventory.Icon "I_ROKT"; Tag "$TAG_MINIMISSILES";
        Inventory.PickupMessage "$TXT_MINIMISSILES"; +FLOORCLIP }
    States { Spawn: MSSL A -1; Stop; }
}
class EnergyPod : Ammo {
    Default { Inventory.Amount 20; Inventory.MaxAmount 400; Ammo.BackpackAmount 20;
        Ammo.BackpackMaxAmount 800; Inventory.Icon "I_BRY1"; Tag "$TAG_ENERGYPOD";
        Inventory.PickupMessage "$TXT_ENERGYPOD"; +FLOORCLIP Ammo.DropAmount 20; }
    States { Spawn: BRY1 AB 6; Loop; }
}
class PoisonBolts : Ammo {
    Default { Inventory.Amount 10; Inventory.MaxAmount 25; Ammo.BackpackAmount 2;
        Ammo.BackpackMaxAmount 50; Inventory.Icon "I_PQRL"; Tag "$TAG_POISONBOLTS";
        Inventory.PickupMessage "$TXT_POISONBOLTS"; +FLOORCLIP }
    States { Spawn: PQRL A -1; Stop; }
}
class ElectricBolts : Ammo {
    Default { Inventory.Amount 20; Inventory.MaxAmount 50; Ammo.BackpackAmount 4;
        Ammo.BackpackMaxAmount 100; Inventory.Icon "I_XQRL"; Tag "$TAG_ELECTRICBOLTS";
        Inventory.PickupMessage "$TXT_ELECTRICBOLTS"; +FLOORCLIP }
    States { Spawn: XQRL A -1; Stop; }
}
class Backpack : BackpackItem {
    Default { Height 26; Inventory.PickupMessage "$GOTBACKPACK"; Tag "$TAG_BACKPACK"; }
}
class BFG9000 : DoomWeapon {
    Default { +WEAPON.NOAUTOFIRE +WEAPON.BFG Height 20; Weapon.SelectionOrder 2800;
        Weapon.AmmoUse 40; Weapon.AmmoGive 40; Weapon.AmmoType "Cell";
        Inventory.PickupMessage "$GOTBFG9000"; Tag "$TAG_BFG9000"; }
    States {
        OldFire: BFGG A 10 A_BFGsound; BFGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB 1 A_FireOldBFG;
            BFGG B 0 A_Light0; BFGG B 20 A_ReFire; Goto Ready;
    }
}
class Chaingun : DoomWeapon {
    Default { Weapon.SelectionOrder 700; Weapon.AmmoUse 1; Weapon.AmmoGive 20;
        Weapon.AmmoType "Clip"; Inventory.PickupMessage "$GOTCHAINGUN"; Obituary "$OB_MPCHAINGUN";
        Tag "$TAG_CHAINGUN"; }
    States {
        Flash: CHGF A 5 Bright A_Light1; Goto LightDone; CHGF B 5 Bright A_Light2; Goto LightDone;
    }
}
class Chainsaw : Weapon {
    Default { +WEAPON.MELEEWEAPON +WEAPON.NOAUTOSWITCHTO Weapon.Kickback 0;
        Weapon.SelectionOrder 2200; Weapon.UpSound "weapons/sawup";
        Weapon.ReadySound "weapons/sawidle"; Inventory.PickupMessage "$GOTCHAINSAW";
        Obituary "$OB_MPCHAINSAW"; Tag "$TAG_CHAINSAW"; }
}
class RocketLauncher : DoomWeapon {
    Default { +WEAPON.NOAUTOFIRE +WEAPON.EXPLOSIVE Weapon.SelectionOrder 2500; Weapon.AmmoUse 1;
        Weapon.AmmoGive 2; Weapon.AmmoType "RocketAmmo"; Inventory.PickupMessage "$GOTLAUNCHER";
        Tag "$TAG_ROCKETLAUNCHER"; }
}
class PlasmaRifle : DoomWeapon {
    Default { Weapon.SelectionOrder 100; Weapon.AmmoUse 1; Weapon.AmmoGive 40;
        Weapon.AmmoType "Cell"; Inventory.PickupMessage "$GOTPLASMA"; Tag "$TAG_PLASMARIFLE"; }
    States {
        Flash: PLSF A 4 Bright A_Light1; Goto LightDone; PLSF B 4 Bright A_Light1; Goto LightDone;
    }
}
class Shotgun : DoomWeapon {
    Default { Weapon.SelectionOrder 1300; Weapon.AmmoUse 1; Weapon.AmmoGive 8;
        Weapon.AmmoType "Shell"; Inventory.PickupMessage "$GOTSHOTGUN"; Obituary "$OB_MPSHOTGUN";
        Tag "$TAG_SHOTGUN"; }
}
class SuperShotgun : DoomWeapon {
    Default { Weapon.SelectionOrder 400; Weapon.AmmoUse 2; Weapon.AmmoGive 8;
        Weapon.AmmoType "Shell"; Inventory.PickupMessage "$GOTSHOTGUN2"; Obituary "$OB_MPSSHOTGUN";
        Tag "$TAG_SUPERSHOTGUN"; }
    States {
        Fire: SHT2 A 3; SHT2 A 7 A_FireShotgun2; SHT2 B 7; SHT2 C 7 A_CheckReload;
            SHT2 D 7 A_OpenShotgun2; SHT2 E 7; SHT2 F 7 A_LoadShotgun2; SHT2 G 6;
            SHT2 H 6 A_CloseShotgun2; SHT2 A 5 A_ReFire; Goto Ready; SHT2 B 7; SHT2 A 3;
            Goto Deselect;
        Flash: SHT2 I 4 Bright A_Light1; SHT2 J 3 Bright A_Light2; Goto LightDone;
    }
}
class TechLamp : Actor { Default { Height 80; ProjectilePassHeight -16; } }
class TechLamp2 : Actor { Default { Height 60; ProjectilePassHeight -16; } }
class Column : Actor { Default { Height 48; ProjectilePassHeight -16; } }
class TallGreenColumn : Actor { Default { Height 52; ProjectilePassHeight -16; } }
class ShortGreenColumn : Actor { Default { Height 40; ProjectilePassHeight -16; } }
class TallRedColumn : Actor { Default { Height 52; ProjectilePassHeight -16; } }
class ShortRedColumn : Actor { Default { Height 40; ProjectilePassHeight -16; } }
class SkullColumn : Actor { Default { Height 40; ProjectilePassHeight -16; } }
class HeartColumn : Actor { Default { Height 40; ProjectilePassHeight -16; } }
class EvilEye : Actor { Default { Height 54; ProjectilePassHeight -16; } }
class FloatingSkull : Actor { Default { Height 26; ProjectilePassHeight -16; } }
class TorchTree : Actor { Default { Height 56; ProjectilePassHeight -16; } }
class BlueTorch : Actor { Default { Height 68; ProjectilePassHeight -16; } }
class GreenTorch : Actor { Default { Height 68; ProjectilePassHeight -16; } }
class RedTorch : Actor { Default { Height 68; ProjectilePassHeight -16; } }
class ShortBlueTorch : Actor { Default { Height 37; ProjectilePassHeight -16; } }
class ShortGreenTorch : Actor { Default { Height 37; ProjectilePassHeight -16; } }
class ShortRedTorch : Actor { Default { Height 37; ProjectilePassHeight -16; } }
class Stalagtite : Actor { Default { Height 40; ProjectilePassHeight -16; } }
class TechPillar : Actor { Default { Height 128; ProjectilePassHeight -16; } }
class Candlestick : Actor { Default { Height 14; ProjectilePassHeight -16; } }
class Candelabra : Actor { Default { Height 60; ProjectilePassHeight -16; } }
class BloodyTwitch : Actor {}
class Meat2 : Actor {}
class Meat3 : Actor {}
class Meat4 : Actor {}
class Meat5 : Actor {}
class NonsolidMeat2 : Meat2 { Default { -SOLID Radius 20; } }
class NonsolidMeat4 : Meat4 { Default { -SOLID Radius 20; } }
class NonsolidMeat3 : Meat3 { Default { -SOLID Radius 20; Height 84; } }
class NonsolidMeat5 : Meat5 { Default { -SOLID Radius 20; } }
class NonsolidTwitch : BloodyTwitch { Default { -SOLID Radius 20; } }
class DeadCacodemon : Cacodemon {
    Default { Skip_Super; }
    States { Spawn: Goto Super::Death+5; }
}
class DeadMarine : Actor {}
class DeadZombieMan : ZombieMan {
    Default { Skip_Super; DropItem "None"; }
    States { Spawn: Goto Super::Death+4; }
}
class DeadDemon : Demon {
    Default { Skip_Super; }
    States { Spawn: Goto Super::Death+5; }
}
class DeadLostSoul : LostSoul {
    Default { Skip_Super; }
    States { Spawn: Goto Super::Death+5; }
}
class DeadDoomImp : DoomImp {
    Default { Skip_Super; }
    States { Spawn: Goto Super::Death+4; }
}
class DeadShotgunGuy : ShotgunGuy {
    Default { Skip_Super; DropItem "None"; }
    States { Spawn: Goto Super::Death+4; }
}
class GibbedMarine : Actor {}
class GibbedMarineExtra : GibbedMarine {}
class HeadsOnAStick : Actor { Default { Height 64; ProjectilePassHeight -16; } }
class HeadOnAStick : Actor { Default { Height 56; ProjectilePassHeight -16; } }
class HeadCandles : Actor { Default { Height 42; ProjectilePassHeight -16; } }
class DeadStick : Actor { Default { Height 64; ProjectilePassHeight -16; } }
class LiveStick : Actor { Default { Height 64; ProjectilePassHeight -16; } }
class BigTree : Actor { Default { Height 108; ProjectilePassHeight -16; } }
class BurningBarrel : Actor { Default { Height 32; ProjectilePassHeight -16; } }
class HangNoGuts : Actor {}
class HangBNoBrain : Actor {}
class HangTLookingDown : Actor {}
class HangTSkull : Actor {}
class HangTLookingUp : Actor {}
class HangTNoBrain : Actor {}
class ColonGibs : Actor { Default { +MOVEWITHSECTOR Height 4; } }
class SmallBloodPool : Actor { Default { +MOVEWITHSECTOR Height 1; } }
class BrainStem : Actor { Default { +MOVEWITHSECTOR Height 4; } }
class MBFHelperDog : Actor {
    Default { Monster; +JUMPDOWN Sounds "dog"; AttackSound "dog/attack"; Obituary "$OB_DOG";
        Tag "$FN_DOG"; }
    States {
        Death: DOGS I 8; DOGS J 8 A_Scream; DOGS K 4; DOGS L 4 A_Fall; DOGS M 4; DOGS N -1; Raise:
            DOGS NMLKJI 5; Goto See;
    }
}
class PlasmaBall1 : PlasmaBall {
    Default { BounceType "Classic"; BounceFactor 1.0; Obituary "$OB_MPBFG_MBF"; }
}
class PlasmaBall2 : PlasmaBall1 {
    Default { Radius 13; }
    States { Spawn: PLS2 AB 6 Bright; Loop; Death: PLS2 CDE 4 Bright; Stop; }
}
class EvilSceptre : ScoreItem { Default { Inventory.PickupMessage "$BETA_BONUS3"; Radius 20; } }
class UnholyBible : ScoreItem { Default { Inventory.PickupMessage "$BETA_BONUS4"; } }
class BetaSkull : LostSoul {
    States {
        Spawn: SKUL A 10 A_Look; Loop;
        See: SKUL BCDA 5 A_Chase; Loop;
        Missile: SKUL E 4 A_FaceTarget; SKUL F 5 A_BetaSkullAttack; SKUL F 4; Goto See;
        Pain: SKUL G 4; SKUL H 2 A_Pain; Goto See; SKUL I 4; Goto See;
        Death: SKUL JKLM 5; SKUL N 5 A_Scream; SKUL O 5; SKUL P 5 A_Fall; SKUL Q 5 A_Stop; Wait;
    }
}
class BlueArmorForMegasphere : BlueArmor { Default { Armor.SavePercent 50; Armor.SaveAmount 200; } }
class DoomKey : Key { Default { +NOTDMATCH } }
class DoomWeapon : Weapon { Default { Weapon.Kickback 100; } }
class Fist : Weapon {
    Default { +WEAPON.WIMPY_WEAPON +WEAPON.MELEEWEAPON +WEAPON.NOAUTOSWITCHTO
        Weapon.SelectionOrder 3700; Weapon.Kickback 100; Obituary "$OB_MPFIST"; Tag "$TAG_FIST"; }
}
class Grenade : Actor {
    Default { Projectile; -NOGRAVITY +RANDOMIZE +DEHEXPLOSION +GRENADETRAIL Radius 8; Height 8;
        Speed 25; Damage 20; BounceType "Doom"; Gravity 0.25; SeeSound "weapons/grenlf";
        DeathSound "weapons/grenlx"; BounceSound "weapons/grbnce"; Obituary "$OB_GRENADE";
        DamageType "Grenade"; }
    States {
        Spawn: SGRN A 1 Bright; Loop;
        Death: MISL B 8 Bright A_Explode; MISL C 6 Bright; MISL D 4 Bright; Stop;
        Grenade: MISL A 1000 A_Die; Wait;
        Detonate: MISL B 4 A_Scream; MISL C 6 A_Detonate; MISL D 10; Stop;
        Mushroom: MISL B 8 A_Mushroom; Goto Death+1;
    }
}
class MegasphereHealth : Health {
    Default { +INVENTORY.ALWAYSPICKUP Inventory.Amount 200; Inventory.MaxAmount 200; }
}
class Pistol : DoomWeapon {
    Default { +WEAPON.WIMPY_WEAPON Weapon.SelectionOrder 1900; Weapon.AmmoUse 1; Weapon.AmmoGive 20;
        Weapon.AmmoType "Clip"; Obituary "$OB_MPPISTOL";
        Inventory.Pickupmessage "$PICKUP_PISTOL_DROPPED"; Tag "$TAG_PISTOL"; }
    States {
        Flash: PISF A 7 Bright A_Light1; Goto LightDone; PISF A 7 Bright A_Light1; Goto LightDone;
        Spawn: PIST A -1; Stop;
    }
}
class Stalagmite : Actor {
    Default { +SOLID Radius 16; Height 48; }
    States { Spawn: SMT2 A -1; Stop; }
}
class StealthArachnotron : Arachnotron {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHBABY"; }
}
class StealthArchvile : Archvile {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHVILE"; }
}
class StealthBaron : BaronOfHell {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHBARON";
        HitObituary "$OB_STEALTHBARON"; }
}
class StealthCacodemon : Cacodemon {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHCACO";
        HitObituary "$OB_STEALTHCACO"; }
}
class StealthChaingunGuy : ChaingunGuy {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHCHAINGUY"; }
}
class StealthDemon : Demon {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHDEMON";
        HitObituary "$OB_STEALTHDEMON"; }
}
class StealthDoomImp : DoomImp {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHIMP";
        HitObituary "$OB_STEALTHIMP"; }
}
class StealthFatso : Fatso {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHFATSO"; }
}
class StealthHellKnight : HellKnight {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHKNIGHT";
        HitObituary "$OB_STEALTHKNIGHT"; }
}
class StealthRevenant : Revenant {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHUNDEAD";
        HitObituary "$OB_STEALTHUNDEAD"; }
}
class StealthShotgunGuy : ShotgunGuy {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHSHOTGUNGUY"; }
}
class StealthZombieMan : ZombieMan {
    Default { +STEALTH RenderStyle "Translucent"; Alpha 0; Obituary "$OB_STEALTHZOMBIE"; }
}
