"""The server, without a browser: its guards, its processes, and the ways of saving."""

import re
import subprocess
import zipfile

import psutil
import pytest

from tests.cli.running import COMMAND
from tests.web.running import EXAMPLES, PATIENCE, Dehacked, Workbench, is_alive, save

PATCH = "Patch File for DeHackEd v3.0\n\nThing 12\nHit points = {}\n"


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    """Its mod does not load, so it costs nothing."""
    folder = tmp_path_factory.mktemp("idle")
    (folder / "mod.wad").write_bytes(b"PWAD")
    (folder / "secret.txt").write_text("hidden words", encoding="utf-8")
    workbench = Workbench(folder, ["mod.wad"])
    yield workbench
    workbench.close()


def test_it_listens_on_loopback_only(idle):
    sockets = psutil.Process(idle.process.pid).net_connections()
    assert [it.laddr for it in sockets if it.status == "LISTEN"] == [("127.0.0.1", idle.url.port)]
    assert re.fullmatch("/[0-9a-f]{32}/", idle.url.path)


@pytest.mark.parametrize(
    "path", ["/", "/roster", "/script.js", "/events/", f"/{'0' * 32}/", "/%ff/"]
)
def test_nothing_is_served_without_the_token(idle, path):
    status, _, text = idle.request(path)
    assert status == 403
    assert idle.url.path.strip("/") not in text


def test_a_foreign_host_or_origin_is_refused(idle):
    port = idle.url.port
    for host in "example.invalid", f"example.invalid:{port}", f"127.0.0.1.example.invalid:{port}":
        assert idle.request("", Host=host)[0] == 403
    for origin in "http://example.invalid", "null", f"http://127.0.0.1:{port - 1}":
        assert idle.request("", Origin=origin)[0] == 403
        assert idle.request("resume", "POST", Origin=origin)[0] == 403
    assert idle.request("", Host=f"localhost:{port}")[0] == 200
    assert idle.request("resume", "POST", Origin=f"http://127.0.0.1:{port}")[0] == 204
    assert idle.request("cancel/1")[0] == 405


@pytest.mark.parametrize(
    "path",
    ["secret.txt", "mod.wad", "../secret.txt", "..%2fsecret.txt", "static/icon.svg", "view.html"],
)
def test_it_serves_no_file_but_its_own(idle, path):
    status, _, text = idle.request(path)
    assert status == 404
    assert "hidden words" not in text


def test_every_answer_has_the_policy(idle):
    for path in "", "script.js", "style.css", "icon.svg", "nothing", "/":
        headers = idle.request(path)[1]
        policy = dict(it.split(None, 1) for it in headers["Content-Security-Policy"].split(";"))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy["script-src"] == policy["connect-src"] == "'self'"
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_port_that_is_taken_or_a_missing_file_is_a_plain_error(idle, tmp_path):
    for words in ["--port", str(idle.url.port)], ["--port", "70000"], ["absent.deh"]:
        command = [*COMMAND, "serve", "--no-browser", *words]
        done = subprocess.run(
            command, cwd=tmp_path, capture_output=True, check=False, timeout=PATIENCE
        )
        assert (done.returncode, done.stdout) == (2, b"")
        assert done.stderr.startswith(b"error: ")


def imp_has(workbench, health):
    return workbench.until("actor?name=imp", lambda it: f"Health, now {health}<" in it)


def test_a_mod_that_is_broken_at_the_start_is_served_and_outlives_its_file(tmp_path, serve):
    path = tmp_path / "mod.pk3"
    path.write_bytes(b"PK\x03\x04 half of an archive")
    workbench = serve(path.name)
    assert "mod.pk3" in workbench.until("sheet", lambda it: 'id="refusal"' in it)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("decorate.txt", "actor Brute : DoomImp replaces DoomImp { Health 77 }")
    assert "refusal" not in workbench.until("roster", lambda it: "77 health" in it)
    path.write_bytes(path.read_bytes()[:40])
    workbench.until("", lambda it: 'id="refusal"' in it)
    html = workbench.until(
        "duel?a=ssg&b=Brute&trials=2", lambda it: 'class="quiet waiting' not in it
    )
    assert "theatre" in html


def test_it_follows_the_project_file_and_a_file_that_comes_back(tmp_path, serve):
    one, two, project = (tmp_path / it for it in ("one.deh", "two.deh", "painchance.toml"))
    save(one, PATCH.format(61))
    save(two, PATCH.format(62))
    save(project, 'files = ["one.deh"]')
    workbench = serve()
    assert "<pre>painchance show imp</pre>" in imp_has(workbench, 61)
    save(project, 'files = ["two.deh"]')
    imp_has(workbench, 62)
    save(project, "files = [")
    assert "now 62<" in workbench.until("actor?name=imp", lambda it: "painchance.toml:1" in it)
    save(project, 'files = ["two.deh"]')
    workbench.until("", lambda it: "refusal" not in it)
    two.unlink()
    workbench.until("", lambda it: "refusal" in it)
    two.write_text(PATCH.format(63), encoding="utf-8")
    imp_has(workbench, 63)


def test_bad_input_in_an_address_is_a_message_and_can_write_nothing(tmp_path, serve):
    workbench = serve(Dehacked(tmp_path).path)
    views = (
        *("actor?name=nobody", "actor", "actor?name=imp&value=x", "actor?name=imp&value=-5"),
        *("duel?a=ssg&b=imp&trials=many", "duel?a=ssg&b=imp&max_seconds=nan", "duel?a=%00&b=%ff"),
        *("sheet?weapons=,", "sheet?seed=1e9", "threat?skill=9", "pain?hits=0", "maps?name=../x"),
    )
    for view in views:
        assert "a bug in" not in workbench.until(view, lambda it: 'role="alert"' in it), view
    workbench.until("duel?a=ssg&b=imp&trial=0&export=out&html=out", lambda it: "theatre" in it)
    assert [it.name for it in tmp_path.iterdir()] == ["cinder.deh"]


def test_a_worker_that_dies_is_replaced(tmp_path, serve):
    workbench = serve(Dehacked(tmp_path).path)
    view = "duel?a=pistol&b=cyberdemon&trials=1000000"

    def kill_once_busy(html):
        for it in workbench.workers() if "Playing the duel<progress value" in html else ():
            it.kill()
        return 'role="alert"' in html

    workbench.until(view, kill_once_busy)
    workbench.until("duel?a=ssg&b=imp&trials=5", lambda it: "theatre" in it)
    imp_has(workbench, 60)


def test_workers_end_with_a_server_that_is_killed(tmp_path, serve):
    workbench = serve(Dehacked(tmp_path).path)
    workbench.until("duel?a=pistol&b=cyberdemon&trials=1000000", lambda it: "<progress value" in it)
    workers = workbench.workers()
    assert len(workers) >= 2
    workbench.process.kill()
    workbench.process.communicate()
    for _ in range(10 * PATIENCE):  # one that has ended may never be reaped, in a container
        if not (workers := list(filter(is_alive, workers))):
            break
        psutil.wait_procs(workers, 0.1)
    assert workers == []


def test_a_script_beside_the_mod_is_not_run(tmp_path, serve):
    for name in "psutil", "pickle", "painchance":
        save(tmp_path / f"{name}.py", "open('ran', 'w')")
    imp_has(serve(Dehacked(tmp_path).path), 60)
    assert not (tmp_path / "ran").exists()


def test_a_goal_follows_the_saves(tmp_path, serve):
    save(tmp_path / "mod.deh", PATCH.format(600))
    goal = 'duel = ["ssg", "imp"]\ntarget = "shots<=2"\ntrials = 50'
    save(tmp_path / "painchance.toml", f'files = ["mod.deh"]\n[[expect]]\n{goal}')
    workbench = serve()
    workbench.until("", lambda it: '<li class="missed">' in it)
    save(tmp_path / "mod.deh", PATCH.format(30))
    workbench.until("", lambda it: '<li class="met">' in it)


def test_quake_says_that_it_has_no_maps(tmp_path, serve):
    workbench = serve(str(EXAMPLES / "quake" / "progs.dat"))
    assert "<form" not in workbench.until("maps", lambda it: 'class="hint"' in it)


def test_ctrl_c_ends_the_processes_that_share_a_long_run(tmp_path, serve):
    workbench = serve(Dehacked(tmp_path).path, "--jobs", "2")

    def is_shared(html):
        return any(it.ppid() != workbench.process.pid for it in workbench.workers())

    workbench.until("duel?a=pistol&b=cyberdemon&trials=1000000", is_shared)
    workbench.close()
    assert workbench.process.returncode == 0
