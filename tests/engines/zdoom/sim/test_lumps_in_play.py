"""What scripts see of the lumps, and which lumps are reported as not simulated."""

import struct

import pytest

from painchance.engines.zdoom.sim.level.plan import arena
from painchance.formats.wad import write_wad
from painchance.mods.mod import read_mod
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library, library  # noqa: F401
from tests.engines.zdoom.sim.worlds import START, actor, lines, play, spawn, world_of


def after_running(body, **options):
    world = world_of(actor("Asker", members=f"override void BeginPlay() {{ {body} }}"), **options)
    spawn(world, "Asker")
    play(world, 1)
    return world


def library_of(*types):
    """An ACS library in the enhanced format, with a script of each type."""
    table = b"".join(struct.pack("<hBBI", -1, it, 0, 8) for it in types)
    chunk = b"SPTR" + struct.pack("<I", len(table)) + table
    end = struct.pack("<I", 8) + b"ACSe"
    return b"ACS\0" + struct.pack("<I", 16 + len(chunk)) + chunk + end + bytes(8)


@pytest.mark.parametrize(
    ("code", "is_reported"),
    [
        (library_of(0), False),
        (library_of(0, 4), True),
        (library_of(1), True),
        (library_of(2), False),
        (b"ACS\0\xff", True),
        (b"rubbish!", True),
    ],
)
def test_loadacs_is_reported_if_a_script_starts_by_itself(code, is_reported):
    world = world_of(files={"loadacs.txt": "extra missing", "acs/extra.o": code})
    assert [it[:3] for it in world.unsupported] == ["ACS"] * is_reported


def test_acs_is_reported_when_it_is_called(library):  # noqa: F811
    world = after_running('ACS_NamedExecute("Recoil");', library=library)
    assert list(world.unsupported) == ["ACS"]


@pytest.mark.parametrize(
    ("terrain", "count"),
    [
        ("terrain Wet { liquid } floor FWATER1 Wet", 0),
        ("terrain Wet { liquid } floor optional flat1 Wet", 1),
        ("terrain Wet { liquid } ifheretic floor FLAT1 Wet endif", 0),
        ("terrain Wet { liquid } floor FLAT1 Wet floor FLAT1 None", 0),
        ("terrain Wet { liquid } defaultterrain Wet", 1),
        ("terrain Wet { floor", 0),
        ('terrain Tile { stepsounds "step" } floor FLAT1 Tile', 0),
        ("terrain Tile { } floor FLAT1 Tile terrain Tile modify { friction 50 }", 1),
        ("terrain Solid { damageamount 5 }", 1),
        ("floor FLAT1 Water", 1),
    ],
)
def test_terrain_is_reported_if_it_is_underfoot(terrain, count):
    assert arena([START]).sectors[0].floor_flat == "FLAT1"
    assert len(world_of(files={"terrain.txt": terrain}).unsupported) == count


@pytest.mark.parametrize(
    "body", ['S_GetLength("weapons/pistol");', 'TexMan.GetSize(TexMan.CheckForTexture("STBAR"));']
)
def test_what_is_not_read_is_reported(body):
    assert len(after_running(body).unsupported) == 1


def test_with_no_iwad_scripts_see_doom_2():
    asked = ", ".join(f'Wads.CheckNumForName("{it}", 1) >= 0' for it in ("SHT2B0", "WZRDA0"))
    body = f'Console.Printf("%d %d %s", {asked}, Wads.ReadLump(Wads.FindLump("edition")));'
    files = {"filter/doom.id/edition": "id", "filter/doom.freedoom/edition": "free"}
    assert lines(after_running(body, files=files)) == ["1 0 id"]


@pytest.mark.parametrize(("marker", "wanted"), [("FREEDOOM", "Free"), ("PLAYPAL", "Id")])
def test_the_iwad_decides_which_filters_are_mounted(tmp_path, marker, wanted):
    (tmp_path / "game.wad").write_bytes(write_wad([(marker, b"\0\1")]))
    for folder, name in (("doom.id", "Id"), ("doom.freedoom.phase2", "Free")):
        path = tmp_path / "mod" / "filter" / folder / "zscript.txt"
        path.parent.mkdir(parents=True)
        path.write_text(f"class {name} {{}}")
    mod = read_mod([tmp_path / "mod"], tmp_path / "game.wad")
    program = scripts.load_game(mod, scripts.BUILT_IN).program
    assert [it for it in ("Id", "Free") if it.lower() in program.classes] == [wanted]


@pytest.mark.parametrize(("guard", "count"), [("true", 1), ("checksum == 'F00D'", 0)])
def test_a_change_to_the_map_is_reported(engine_library, guard, count):  # noqa: F811
    body = f"if ({guard}) SetThingEdNum(0, 9);"
    text = (
        f"class Fix : LevelPostProcessor {{ void Apply(Name checksum, String map) {{ {body} }} }}"
    )
    assert len(world_of(text, library=engine_library).unsupported) == count
