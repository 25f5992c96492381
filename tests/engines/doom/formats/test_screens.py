import zlib

from painchance.engines.doom.formats import screens
from painchance.engines.doom.formats.screens import read_screen_times


def test_par_times():
    patch = (
        b"[PARS]\r\npar 1 2 77 # E1M2\r\n# a remark\r\nPAR 7 88\r\npar 4 1 5\r\n\r\npar 8 99\r\n"
    )
    pars = read_screen_times([patch], {}).pars
    assert (pars[1, 2], pars[0, 7]) == (77, 88)
    assert (pars[4, 1], pars[0, 8]) == (165, 120)  # out of a patch's reach; after the section


def test_the_last_patch_to_set_a_text_wins_by_name_or_by_quotation(monkeypatch):
    monkeypatch.setitem(screens._NAMES, (7, zlib.crc32(b"old\none")), "C1TEXT")
    quoting, naming = b"Text 7 3\r\nOLD\r\noneNew\r\n", b"[STRINGS]\nC1TEXT = Newer\n"
    strings = {"C1TEXT": "Newer"}
    assert read_screen_times([], {}).text_lengths["C1TEXT"] == 405
    assert read_screen_times([naming, quoting], strings).text_lengths["C1TEXT"] == 3
    assert read_screen_times([quoting, naming], strings).text_lengths["C1TEXT"] == 5
