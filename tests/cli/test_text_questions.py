"""`show`, `query`, `why` and `check`: questions to a journal."""

import json

import pytest
from text_support import CROWD, EDITED, GHOST, MISSED_DELETE, in_order


@pytest.fixture
def missed(sim):
    sim("run", sim.write("missed.yaml", MISSED_DELETE))
    return "missed.db"


@pytest.fixture
def edited(sim):
    sim("run", sim.write("edited.yaml", EDITED), status=1)
    return "edited.db"


def test_show_json_has_the_state_at_a_position(sim, missed):
    shown = sim.json("show", missed, "--step", "queued")
    pods = shown["informers"]["pods"]
    assert pods["synced"] is True
    assert {key: item["metadata"]["resourceVersion"] for key, item in pods["items"].items()} == {
        "shop/a": "101",
        "shop/b": "102",
    }
    assert pods["indexers"] == {"byNode": ".spec.nodeName", "namespace": ".metadata.namespace"}
    assert pods["indices"]["byNode"] == {"n1": ["shop/a"], "n2": ["shop/b"]}
    assert pods["queue"] == [["Replaced shop/b@102"], ["Deleted shop/a@101 tombstone"]]
    assert shown["server"] == {"Pod": {"shop/b": "102"}}
    assert shown == sim.json("show", missed, "--at", shown["seq"]) == sim.json("show", "missed.yaml", "--step", 8)
    assert sim.json("show", missed, "--at", 0)["informers"] == {}


def test_show_marks_what_is_stale_or_misfiled(sim, missed, edited):
    in_order(sim("show", missed, "--step", 8).stdout, "2 entries", "(paused)", "shop/a  @101  stale")
    assert "stale" not in sim("show", missed).stdout
    in_order(sim("show", edited, "--step", 3).stdout, 'MISSING from byNode["n2"]', "shop/a (WRONG BUCKET)")
    assert "shop/a (NOT CACHED)" in sim("show", edited).stdout


def test_show_says_when_the_write_lock_is_held(sim, missed):
    write = next(c["seq"] for c in sim.json("replay", missed)["changes"] if c["kind"] == "item")
    held = ["write lock is held" in sim("show", missed, "--at", write + offset).stdout for offset in range(-1, 3)]
    assert held == [False, True, True, False]


def test_show_folds_a_big_cache_but_keeps_what_is_stale(sim):
    sim("run", sim.write("crowd.yaml", CROWD))
    text = sim("show", "crowd.db").stdout
    assert len(text.splitlines()) < 70
    in_order(text, "300 objects", "shop/web-99", "stale", "and 280 more")
    assert "more" not in sim("show", "crowd.db", "--all").stdout
    assert len(sim.json("show", "crowd.db")["informers"]["pods"]["items"]) == 300
    assert "300" in sim("show", "crowd.db", "--stats").stdout
    assert list(sim.json("show", "crowd.db", "--stats")["stats"]) == ["pods"]


def test_show_narrows_to_a_key_and_an_index(sim, missed):
    narrow = ["show", missed, "--step", 3, "--key", "shop/a", "--index", "byNode"]
    text = sim(*narrow).stdout
    assert '"nodeName": "n1"' in text
    assert "shop/b" not in text
    assert sim.json(*narrow)["informers"]["pods"]["indices"] == {"byNode": {"n1": ["shop/a"]}}


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["show", "--step", "99"], "past the last step"),
        (["show", "--index", "byNod"], 'did you mean "byNode"'),
        (["show", "--informer", "pod"], 'did you mean "pods"'),
        (["query", "byindex", "a", "b"], 'did you mean "byIndex"'),
        (["query", "byIndex", "byNode"], "takes INDEX VALUE"),
        (["why", ""], "the key is empty"),
        (["check", "--also", "snapshots"], 'did you mean "snapshot"'),
        (["replay", "--key", "a"], 'no change in this run has the key "a"'),
        (["replay", "--detail", "queue"], "unknown detail"),
        (["replay", "--from", "5", "--step", "2"], "--from is past"),
    ],
)
def test_bad_questions_exit_2(sim, missed, words, complaint):
    result = sim(words[0], missed, *words[1:], status=2)
    assert complaint in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("call", "maps", "examined"),
    [
        (["lister.get", "shop", "a"], ["items"], 1),
        (["byIndex", "byNode", "n1"], ["indexers", "indices", "indices", "items"], 1),
        (["lister.list", "n1", "--via", "byNode"], ["indexers", "indices", "indices", "items"], 1),
        (["scan", ".spec.nodeName", "n1"], ["items"], 2),
    ],
)
def test_query_reports_its_path_and_cost(sim, missed, call, maps, examined):
    answer = sim.json("query", missed, "--step", "stale", *call)
    assert answer["returns"] == ["shop/a@101"]
    assert ([stop["map"] for stop in answer["path"]], answer["examined"]) == (maps, examined)


def test_query_text(sim, missed, edited):
    text = sim("query", missed, "byIndex", "byNode", "n2").stdout
    in_order(text, "returns 1 object", "shop/b@102", 'indices["byNode"]["n2"]', "examined 1 object")
    assert "returns nothing" in sim("query", missed, "getByKey", "shop/a").stdout
    in_order(
        sim("query", edited, "byIndex", "byNode", "n1").stdout, "null  (a bucket holds a key", "examined 0 objects"
    )


def test_query_is_refused_as_the_client_would(sim, missed):
    assert "refused: unknown index" in sim("query", missed, "byIndex", "zone", "a", status=2).stderr
    sim("query", "missed.yaml", "--client", "java", "listIndexFuncValues", "byNode", status=2)


def test_query_draws_its_path(sim, missed):
    sim("query", missed, "byIndex", "byNode", "n2", "--out", "lookup.dot")
    assert "shop/b" in (sim.folder / "lookup.dot").read_text()


def test_why_explains_a_stale_key_and_then_its_tombstone(sim, missed):
    stale = sim("why", missed, "shop/a", "--step", "stale").stdout
    in_order(stale, "is stale", "No watch is open", "create shop/a", "adds shop/a@101", "disconnect", "deletes Pod")
    assert "tombstone waits in the queue, which is paused" in sim("why", missed, "shop/a", "--step", "queued").stdout
    gone = sim("why", missed, "shop/a").stdout
    in_order(gone, "is not cached", "disconnect", "deletes Pod", "compact", "410 Gone", "tombstone", "removes shop/a")
    assert "shop/b" not in gone


@pytest.mark.parametrize("client", ["go-deltafifo", "go-realfifo", "java"])
def test_why_is_the_same_from_a_journal_and_traces_a_listed_key_to_its_write(sim, client):
    sim("run", sim.write("s.yaml", MISSED_DELETE), "--client", client)
    answer = sim.json("why", "s.db", "shop/b")
    assert answer == sim.json("why", "s.yaml", "shop/b", "--client", client)
    texts = "\n".join(cause["text"] for cause in answer["causes"])
    in_order(texts, "creates Pod shop/b", "finds shop/b@102", "adds shop/b@102", "writes shop/b@102 again")


@pytest.mark.parametrize(
    ("script", "parts"),
    [
        ("    client: java" + GHOST, ["It is a ghost", "disconnect", "gets the full list", "adds shop/a@101"]),
        ("steps: [start, pause: watch, create: shop/a, drop: watch]", ["lost the event", "drop watch", "LOSES ADDED"]),
        ("steps: [start, pause: watch, create: shop/a]", ["ADDED shop/a@101 waits in the watch, which is paused"]),
        ("steps: [create: shop/a]", ["though the server has it", "has not started"]),
        ("steps: [start, pause: handlers, create: shop/a]", ["as on the server", "buffer of handler log"]),
        (
            "informers: {pods: {namespace: web}}\nsteps: [start, create: shop/a]",
            ['only Pod objects in namespace "web"'],
        ),
        ("steps: [start, create: shop/ab]", ["no Pod has had that key", "does have shop/ab"]),
        ("steps: [start, create: shop/a, {mutate: shop/a, with: {x: 1}}]", ["edited it in place", "mutate shop/a"]),
        (EDITED, ['STRANDED in byNode["n1"]', "mutate shop/a", "removes shop/a"]),
        (
            "bugs: [delete-ignored-while-queued]\nsteps: [start, pause: queue, create: shop/a, delete: shop/a, resume: queue]",
            ["Nothing is on its way", "drops Deleted shop/a@102: its key is not cached"],
        ),
    ],
)
def test_why_names_the_obstacle(sim, script, parts):
    in_order(sim("why", "-", "shop/a", stdin=script).stdout, *parts)


def test_several_informers_need_a_name(sim):
    sim.write("two.yaml", "informers: {pods: {}, nodes: {kind: Node}}\nsteps: [start, {create: a, kind: Node}]")
    assert "--informer" in sim("why", "two.yaml", "a", status=2).stderr
    assert "is cached" in sim("why", "two.yaml", "a", "--informer", "nodes").stdout
    assert "no Pod has had that key" in sim("why", "two.yaml", "a", "--informer", "pods").stdout
    assert list(sim.json("show", "two.yaml", "--informer", "nodes")["informers"]) == ["nodes"]


def test_check_finds_from_the_journal_what_the_run_found(sim):
    path = sim.write("ghost.yaml", "    violates: [cache-converges]" + GHOST)
    ran = sim.json("run", path, "--client", "java")
    path.unlink()
    checked = sim.json("check", "ghost.db", status=1)
    assert (ran["passed"], checked["passed"]) == (True, False)
    assert checked["violations"] == ran["violations"] != []
    in_order(sim("check", "ghost.db", status=1).stdout, "cache-converges", "BROKE once", "key shop/a", "expected")


def test_check_says_what_it_did_not_check(sim):
    sim("run", "-", stdin="check: [index-sound]\nsteps: [create: a, create: b, start]")
    statuses = sim.json("check", "stdin.db")["invariants"]
    assert [name for name, each in statuses.items() if each["status"] == "held"] == ["index-sound"]
    in_order(sim("check", "stdin.db").stdout, "read-only", "not checked", "snapshot", "not checked: it is opt-in")
    assert sim.json("check", "stdin.db", "--also", "uid-stable")["invariants"]["uid-stable"]["status"] == "held"


def test_check_says_when_the_journal_is_incomplete(sim):
    listed = {
        "kind": "PodList",
        "metadata": {"resourceVersion": "9"},
        "items": [{"metadata": {"name": "a", "resourceVersion": "7"}}],
    }
    sim("import", "-", stdin=json.dumps(listed) + "\n{]\n", status=2)
    assert "not checked: a capture does not show" in sim("check", "stdin.db").stdout
    in_order(sim("why", "stdin.db", "a").stdout, "a is cached at RV 7.", "The capture has the list at stdin:1")
    assert "incomplete" in sim("check", "stdin.db").stdout
    assert sim.json("check", "stdin.db")["complete"] is False
