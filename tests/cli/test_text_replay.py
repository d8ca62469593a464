"""`replay`, piped and at its prompt."""

import pytest
from text_support import CROWD, EDITED, MISSED_DELETE, Terminal, in_order


@pytest.mark.parametrize("script", [MISSED_DELETE, EDITED, CROWD], ids=["missed", "edited", "crowd"])
def test_piped_replay_repeats_the_narration_of_the_run(sim, script):
    ran = sim("run", sim.write("s.yaml", script), status=None).stdout
    replayed = sim("replay", "s.db").stdout
    assert "Step 4" in replayed
    assert ran.startswith(replayed)


def test_replay_prints_a_range_or_one_key(sim):
    sim.write("s.yaml", MISSED_DELETE)
    text = sim("replay", "s.yaml", "--from", 4, "--step", "stale").stdout
    assert [line.split()[1] for line in text.splitlines() if line.startswith("Step")] == ["4", "5"]
    text = sim("replay", "s.yaml", "--key", "shop/a").stdout
    assert "tombstone" in text
    assert "shop/b" not in text


def test_replay_json_has_every_change_with_its_cause(sim):
    changes = sim.json("replay", sim.write("s.yaml", MISSED_DELETE))["changes"]
    assert [change["seq"] for change in changes] == list(range(1, sim.json("show", "s.yaml")["seq"] + 1))
    removal = next(change for change in changes if change["text"].startswith("removes shop/a"))
    assert "tombstone" in changes[removal["cause"] - 1]["text"]


def test_index_detail_shows_the_shortcut_only_where_the_client_takes_it(sim):
    sim.write("s.yaml", EDITED)
    go = sim("replay", "s.yaml", "--detail", "index").stdout
    in_order(
        go, 'byNode runs .spec.nodeName on the new object and gets "n1"', "byNode files shop/a", "Step 4", "left alone"
    )
    java = sim("replay", "s.yaml", "--detail", "index", "--client", "java").stdout
    assert "left alone" not in java
    in_order(java, "Step 4", 'on the old object and gets "n2"', 'byNode files shop/a in a new bucket "n2"')


def test_the_prompt_moves_both_ways(sim):
    sim("run", sim.write("s.yaml", MISSED_DELETE))
    with Terminal(sim, "replay", "s.db") as terminal:
        in_order(terminal.read(), "Set-up", "[step 0/9, change 4]")
        assert "start of the run" in terminal.type("back")
        in_order(terminal.type(""), "Step 1  create shop/a", "[step 1/9, change 6]")
        in_order(terminal.type("n 2"), "Step 2", "Step 3", "HasSynced", "[step 3/9")
        in_order(terminal.type("b"), "Step 2", "[step 2/9, change 8]")
        in_order(terminal.type("+ 2"), "Step 3", "starts", "change 10]")
        in_order(terminal.type(""), "gets the full list", "change 11]")
        in_order(terminal.type("-"), "starts", "change 10]")
        in_order(terminal.type("next"), "HasSynced", "[step 3/9")
        in_order(terminal.type("at 6"), "creates Pod shop/a", "change 6]")
        in_order(terminal.type("goto end"), "Step 9", "[step 9/9")
        assert "end of the run" in terminal.type("next")
        terminal.type("q")
        assert terminal.process.wait(60) == 0


def test_the_prompt_answers_at_its_position_and_survives_mistakes(sim):
    sim("run", sim.write("s.yaml", MISSED_DELETE))
    with Terminal(sim, "replay", "s.db", "--step", "stale") as terminal:
        assert "Nobody hears this" in terminal.read()
        assert sim("show", "s.db", "--step", "stale").stdout in terminal.type("show")
        assert "shop/a@101" in terminal.type("query lister.list ''")
        assert "No watch is open" in terminal.type("why shop/a")
        for line, complaint in [
            ("nxet", 'did you mean "next"'),
            ("next x", "one number"),
            ("goto 99", "past the last step"),
            ("why", "usage"),
            ("why 'a", "quote"),
            ("query byIndex zone a", "unknown index"),
        ]:
            in_order(terminal.type(line), complaint, "[step 5/9")
        terminal.type("detail")
        assert "byNode runs .spec.nodeName" in terminal.type("goto 3")
        terminal.press_ctrl_d()
        terminal.read()
        assert terminal.process.wait(60) == 0


@pytest.mark.parametrize("client", ["go-deltafifo", "go-realfifo", "java"])
def test_recorded_scenarios_replay_as_they_ran_and_why_agrees_with_show(sim, client):
    for path in sorted((sim.root / "tests/conformance/recordings" / client).glob("*.yaml"))[:4]:
        ran = sim("run", path, "--journal", "s.db", "--all").stdout
        assert ran.startswith(sim("replay", "s.db", "--all").stdout)
        changes = sim.json("replay", "s.db")["changes"]
        for write in [change for change in changes if change["kind"] == "item"][::7]:
            place = ["--step", write["step"], "--informer", write["informer"]]
            cached = write["key"] in sim.json("show", "s.db", *place)["informers"][write["informer"]]["items"]
            answer = sim.json("why", "s.db", write["key"], *place)
            assert (" is cached at " in answer["conclusions"][0]) == cached
            assert any(changes[cause["seq"] - 1]["kind"] == "item" for cause in answer["causes"])
