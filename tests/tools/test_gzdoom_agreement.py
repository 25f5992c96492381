from tools.reference.gzdoom import agree, changes, engine


def test_changes_are_seeded_and_touch_only_loaded_code(tmp_path):
    (tmp_path / "ZScript.txt").write_bytes(b'// #include "b.zs"\n#include "./A.zs"\n')
    (tmp_path / "a.zs").write_bytes(b"/* one\ntwo */\nclass A { int a; }\n")
    (tmp_path / "b.zs").write_bytes(b"class B {}\n")
    made = changes.changes(tmp_path, 60, 1)
    assert made == changes.changes(tmp_path, 60, 1) != changes.changes(tmp_path, 60, 2)
    assert {(it.file, it.line) for it in made} == {("ZScript.txt", 2), ("a.zs", 3)}
    assert {it.kind for it in made} == set(changes.KINDS)
    for change in made:
        before = changes.read(tmp_path / change.file)
        with agree.changed(tmp_path, change):
            assert changes.read(tmp_path / change.file) != before
        assert changes.read(tmp_path / change.file) == before


def test_the_first_new_error_is_kept(tmp_path):
    old = 'Script error, "/m/:sbarinfo" line 3:\nOld\n'
    verdict = engine.refusal(
        f'{old}Script error, "/m/:A/b.zs" line 7:\nNew\n', engine.errors_in(old)
    )
    assert (verdict.loads, verdict.file, verdict.line) == (False, "a/b.zs", 7)
    warning = 'Script warning, "/m/:a.zs" line 1:\nOdd\n'
    assert engine.refusal(f"{warning}/m/:a.zs, line 9: No such type\n").line == 9
    verdicts = {changes.Change("m", "a/b.zs", 7, "delete", 90, ";", " "): verdict}
    agree.write_verdicts(tmp_path / "v.json", verdicts)
    assert agree.read_verdicts(tmp_path / "v.json") == verdicts
