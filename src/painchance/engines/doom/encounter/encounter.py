"""An encounter under the rules that play real maps: Doom's and Eternity's."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial
from pathlib import PurePath

from painchance.engines.doom import blame, names
from painchance.engines.doom.duel import export
from painchance.engines.doom.duel.eternity_staging import weapon_range
from painchance.engines.doom.duel.plan import FightPlan
from painchance.engines.doom.duel.staging import filler_things
from painchance.engines.doom.duel.study import Study, body_of, new_plan
from painchance.engines.doom.encounter import footage, survey
from painchance.engines.doom.encounter.game import MapGame
from painchance.engines.doom.encounter.kit import hand_over
from painchance.engines.doom.rover import scene
from painchance.engines.doom.rover.fight import MapFight, Stage
from painchance.engines.doom.rover.ground import Ground
from painchance.engines.doom.sim import start, ticker
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.world import World
from painchance.files import PathLike
from painchance.formats.archives import Source
from painchance.formats.layout import Layout
from painchance.formats.mapdata import THING
from painchance.formats.maps import MapSource, read_layout
from painchance.model.encounter import Encounter, Outcome
from painchance.model.labels import label_of
from painchance.model.player.room import Room
from painchance.model.setup import Named
from painchance.results.duel import TICS_PER_SECOND, Export
from painchance.results.encounter import ENDS, Footage, Loadout
from painchance.stats import mix

_NO_WALLS = 1e6  # he learns of a map's walls in other ways than of a duel's
_MOST_ARMS = 62  # each is a bit of one word
_QUIET = 4 * TICS_PER_SECOND
_QUIET_AFTER_TRIGGER = 10 * TICS_PER_SECOND  # a floor may take so long to let them out
_CULPRITS = {scene.THE_MAP: "map", scene.HIMSELF: "player"}


class DoomEncounter(Encounter):
    def __init__(self, game: MapGame, scripts: Scripts | None) -> None:
        self._game, self._scripts, self._setup = game, scripts, game.setup
        self._playback = game.playback()
        self._definitions = self._playback.definitions
        self._spots = self._playback.new_world().geometry.spots
        self._ammo_names = {it.number: it.name for it in self._definitions.ammo}
        self._weapons = self._list_weapons()
        self.notes = list(game.notes)
        self._stage = self._set_stage()

    def __reduce__(self) -> tuple[type[DoomEncounter], tuple[object, ...]]:
        return DoomEncounter, (self._game.slim(), None)

    def layout(self) -> Layout:
        return read_layout(MapSource(self._setup.map, self._game.original))

    def begin(self, trial: int, keeps_commands: bool = False) -> MapFight:
        seed = mix(self._setup.seed, trial)
        return MapFight(self._new_world(trial), self._stage, seed, keeps_commands)

    def fight(self, trial: int) -> Outcome:
        with blame.locating(self._definitions):
            fight = self.begin(trial)
            while fight.run():
                pass
        seen, world = fight.scene, fight.world
        outcome = Outcome(
            end=list(ENDS)[fight.end],
            tics=fight.tics,
            damage={self._culprit(number): it for number, it in seen.damage_by.items()},
            ammo={self._ammo_names.get(n, f"ammo-{n}"): it for n, it in seen.ammo.items()},
            kills=seen.kills,
            woken=seen.woken,
            left=len(seen.awake),
            x=world.player.body.x >> 16,
            y=world.player.body.y >> 16,
            killer=self._culprit(seen.killer),
            went_looking=fight.went_looking,
            ran_dry=fight.supplies.has_run_dry,
            warnings=tuple(blame.locate(self._definitions, it) for it in world.warnings),
            unsupported=tuple(world.unsupported),
        )
        world.close()
        return outcome

    def watch(self, trial: int) -> Footage:
        label = cache(partial(label_of, names.Names(self._definitions)))
        return footage.record(self.begin(trial), trial, self._game.spare, label)

    def export(self, trial: int, folder: PathLike) -> Export:
        game, setup = self._game, self._setup
        recording = export.record(self.begin(trial, keeps_commands=True), self._definitions)
        marker, (name, things), *rest = game.lumps
        fillers = b"".join(THING.pack(*it) for it in filler_things(game.fillers, setup.seed, trial))
        ordinary = export.Game(
            game.mod,
            game.rules,
            [marker, (name, fillers + things), *rest],
            Source(export.ENCOUNTER_PATCH_NAME, game.patch.encode()),
            replace(self._playback.demo, seed=self._demo_seed(trial)),
            PurePath(game.iwad.name).name,
        )
        about = f"{setup.map} at {game.start.x},{game.start.y}: trial {trial} of seed {setup.seed}."
        return export.write_case(folder, ordinary, about, recording)

    def _culprit(self, number: int) -> str:
        return _CULPRITS.get(number) or self._playback.content.kind(number).name or str(number)

    def _demo_seed(self, trial: int) -> int:
        return 0 if self._game.fillers else mix(self._setup.seed, trial)

    def _new_world(self, trial: int) -> World:
        game, playback = self._game, self._playback
        playback.rng = new_rng(game.rules, self._demo_seed(trial))
        world = playback.new_world()
        fillers = filler_things(game.fillers, self._setup.seed, trial)
        world.geometry.spots = [Spot(*it) for it in fillers] + self._spots
        world.scripts = self._scripts or world.scripts
        if not game.patch:
            hand_over(game.kit, world)
        start.begin(world)
        return world

    def _list_weapons(self) -> list[Named]:
        """All that the game has, since he may find any. He starts with the first."""
        every = names.list_weapons(self._definitions)
        in_hand = self._playback.new_world().player.weapon.number
        first = self._game.kit.weapons or [it for it in every if it.number == in_hand]
        return list(dict.fromkeys([*first, *every]))[:_MOST_ARMS]

    def _set_stage(self) -> Stage:
        game, world = self._game, self._new_world(0)
        body = body_of(world.content)
        ground = Ground(world, survey.ways_of(world), round(body.radius), round(body.height))
        stage = Stage(self._plan(), ground, survey.Boons(world))
        stage.opening, stage.spare = game.opening, game.spare
        stage.quiet_tics = _QUIET_AFTER_TRIGGER if self._setup.triggers else _QUIET
        stage.berserk = next((n for n, it in enumerate(self._weapons) if it.berserk), -1)
        return stage

    def _plan(self) -> FightPlan:
        definitions, content, rules = self._definitions, self._playback.content, self._game.rules
        study = Study(definitions, content, rules)
        plan = new_plan(content, rules, study.repute, Room(_NO_WALLS, False))
        plan.weapons = [it.number for it in self._weapons]
        plan.weapon = plan.weapons[0]
        for it in self._weapons:
            plan.arms.append(study.arm(it, weapon_range(definitions, content, rules, it.number)))
        plan.mover = "" if self._setup.player == "turret" else self._setup.player
        plan.max_tics = max(1, round(self._setup.max_seconds * TICS_PER_SECOND))
        return plan

    def loadout(self) -> Loadout:
        """As he has it once he has picked it up."""
        game, kit, world = self._game, self._game.kit, self._new_world(0)
        player = world.player
        forward, side, buttons = game.opening[0]
        ticker.tick(world, forward, side, 0, buttons)
        world.close()
        owned = (it for it in self._weapons if player.owns(it.number))
        weapons = [it for it in owned if it.berserk == (player.berserk and it.number == 0)]
        rounds = {n: player.ammo[n] - game.spare[n] for n in self._ammo_names}
        return Loadout(
            *(game.start.x, game.start.y, game.start.degrees, player.health, player.armor),
            weapons=tuple(it.name for it in weapons),
            ammo={self._ammo_names[n]: it for n, it in rounds.items() if it > 0},
            items=tuple(kit.items),
        )
