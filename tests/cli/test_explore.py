"""`explore` finds each known fault from one neutral scenario, and claims no more than it has covered."""

import pytest
import yaml

# What is added to the neutral scenario, the invariant that then breaks, and the fewest steps that show it.
FAULTS = {
    "synced-at-list": ({"bugs": ["synced-at-list"]}, "synced-means-listed", 2),
    "delete-ignored-while-queued": ({"bugs": ["delete-ignored-while-queued"]}, "cache-converges", 5),
    "resync-overwrites-queued": ({"bugs": ["resync-overwrites-queued"]}, "no-time-travel", 6),
    "relist-drops-recreate": ({"bugs": ["relist-drops-recreate"]}, "cache-converges", 8),
    "empty-bucket-leak": ({"bugs": ["empty-bucket-leak"]}, "no-empty-bucket", 3),
    "relist-is-sync": ({"bugs": ["relist-is-sync"]}, "handler-converges", 5),
    "index-shortcut": ({"bugs": ["index-shortcut"]}, "index-complete", 3),
    "relist-leaks-queued-add": ({"bugs": ["relist-leaks-queued-add"]}, "cache-converges", 7),
    "java-ghost": ({"client": "java"}, "cache-converges", 7),
    "tombstone": ({"informers": {"pods": {"handlers": {"mine": {"ignores": ["tombstone"]}}}}}, "handler-converges", 5),
    "uid": ({"check": ["uid-stable"]}, "uid-stable", 6),
}
CHURN = [{"repeat": 40, "steps": [{"create": "shop/p${i}"}, {"delete": "shop/p${i}"}]}]


def neutral(sim, **fields):
    scenario = yaml.safe_load((sim.root / "scenarios/explore/neutral.yaml").read_text())
    return sim.write("in.yaml", yaml.safe_dump(scenario | fields)).name


def broken_by_running(sim, file):
    report = sim.json("run", file, "--no-journal", status=1)
    assert report["failures"] == []
    return {violation["invariant"] for violation in report["violations"]}


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_is_found_and_told_briefly(sim, name):
    fields, invariant, length = FAULTS[name]
    report = sim.json("explore", neutral(sim, **fields), "--faults", 2, "--out", "found.yaml", status=1)
    assert (report["violation"]["invariant"], len(report["steps"])) == (invariant, length)
    assert invariant in broken_by_running(sim, "found.yaml")
    found = yaml.safe_load((sim.folder / "found.yaml").read_text())
    assert found["client"] == fields.get("client", "go-deltafifo")
    assert all("say" in step and "step" not in step for step in found["steps"])
    if "bugs" in fields:
        sim.write("fixed.yaml", yaml.safe_dump(found | {"bugs": []}))
        sim("test", "fixed.yaml")


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.parametrize("options", [["--slow-handlers"], ["--random"]], ids=["slow-handlers", "random"])
def test_the_other_ways_to_search_find_it_too(sim, name, options):
    report = sim.json("explore", neutral(sim, **FAULTS[name][0]), "--faults", 2, *options, "--out", "f.yaml", status=1)
    assert len(report["steps"]) <= 9
    assert report["violation"]["invariant"] in broken_by_running(sim, "f.yaml")


@pytest.mark.parametrize("client", ["go-deltafifo", "go-realfifo"])
def test_the_go_clients_are_clean_and_exhausted(sim, client):
    command = ["explore", "explore/neutral", "--client", client, "--faults", 2, "--must-exhaust", "--out", "f.yaml"]
    report = sim.json(*command, "--jobs", 1)
    assert (report["result"], report["exhausted"], report["writes"]) == ("exhausted", True, 4)
    assert sim.json(*command, "--jobs", 5) == report
    assert sim.json(*command, "--slow-handlers", "--state-limit", report["states"] + 1, status=3)["exhausted"] is False
    assert not (sim.folder / "f.yaml").exists()


def test_the_states_of_a_small_space_can_be_counted_by_hand(sim):
    # Unstarted: before and after the write. Started: before it; then with the object in the watch, queued from
    # the watch, queued from the list, and cached, which both ways lead to.
    report = sim.json("explore", "-", "--faults", 0, stdin="steps: [create: shop/a]")
    assert (report["states"], report["depth"]) == (7, 3)


def test_the_fault_budget_is_kept(sim):
    file = neutral(sim, client="java")
    assert sim.json("explore", file, "--faults", 0)["exhausted"]
    assert sim.json("explore", file, status=1)["steps"].count("relist") == 1


@pytest.mark.parametrize("options", [[], ["--random", "--seed", 5]])
def test_the_answer_does_not_depend_on_the_threads(sim, options):
    file = neutral(sim, bugs=["relist-drops-recreate"])
    assert len({sim("explore", file, "--faults", 2, *options, "--jobs", n, status=1).stdout for n in (1, 2, 8)}) == 1


def test_without_out_the_output_is_the_scenario(sim):
    sim.write("piped.yaml", sim("explore", neutral(sim), "--client", "java", status=1).stdout)
    assert broken_by_running(sim, "piped.yaml") == {"cache-converges"}


def test_what_is_kept_and_what_is_dropped(sim):
    steps = [
        {"repeat": 2, "steps": [{"create": "noise/n${i}"}]},
        {"delete": "shop/none", "fails": True},
        {"update": "noise/n0", "with": {}},
        {"create": "shop/other", "only": ["java"]},
        {"addHandler": "late", "ignores": ["same-generation"], "say": "An old remark."},
        {"create": {"kind": "Pod", "metadata": {"name": "a", "namespace": "shop"}}, "label": "old"},
        {"mutate": "shop/a", "with": {"spec": {"x": 1}}},
        {"update": "shop/a", "with": {"metadata": {"labels": {"odd": 'no: "#\n한글'}}}},
        {"expect": {"items": {}}},
    ]
    file = neutral(sim, steps=steps, check=[], violates=["handler-converges"])
    report = sim.json("explore", file, "--out", "found.yaml", status=1)
    assert report["writes"] == 4
    assert [step.split()[0] for step in report["steps"]] == ["addHandler", "create", "start", "update"]
    assert "old" not in report["scenario"].replace("holds", "")
    assert broken_by_running(sim, "found.yaml") == {"handler-converges"}
    assert "leaves out mutate" in sim("explore", file, status=1).stderr


def test_a_kept_wait_costs_no_fault(sim):
    steps = [{"create": "shop/a"}, {"update": "shop/a", "with": {"spec": {"n": 1}}}, {"wait": "90m"}]
    file = neutral(sim, bugs=["resync-overwrites-queued"], steps=steps)
    assert "wait 90m" in sim.json("explore", file, "--faults", 0, status=1)["steps"]


def test_each_informer_is_followed(sim):
    informers = {"pods": {}, "nodes": {"kind": "Node", "handlers": {"mine": {"ignores": ["tombstone"]}}}}
    steps = [{"create": "shop/a"}, {"create": "n1", "kind": "Node"}, {"delete": "n1", "informer": "nodes"}]
    report = sim.json("explore", neutral(sim, informers=informers, steps=steps), "--out", "found.yaml", status=1)
    assert (report["violation"]["informer"], len(report["steps"])) == ("nodes", 5)
    assert broken_by_running(sim, "found.yaml") == {"handler-converges"}


def test_only_the_realfifo_keeps_snapshots(sim):
    file = neutral(sim, check=["snapshot"], steps=[{"create": "shop/b"}, {"create": "shop/a"}])
    assert sim.json("explore", file, status=1)["violation"]["invariant"] == "snapshot"
    assert sim.json("explore", file, "--client", "go-realfifo", "--faults", 2)["exhausted"]


@pytest.mark.parametrize(("fault", "invariant"), [("drop", "cache-converges"), ("restart", "no-time-travel")])
def test_faults_that_are_opt_in(sim, fault, invariant):
    report = sim.json("explore", neutral(sim), "--allow", fault, "--out", "found.yaml", status=1)
    assert any(step.startswith(fault) for step in report["steps"])
    assert invariant in broken_by_running(sim, "found.yaml")


@pytest.mark.parametrize(("limit", "value"), [("time-limit", "50ms"), ("memory-limit", 1), ("state-limit", 200)])
def test_a_limit_is_not_a_proof(sim, limit, value):
    command = ["explore", neutral(sim, steps=CHURN), "--faults", 3, f"--{limit}", value]
    report = sim.json(*command)
    assert (report["result"], report["exhausted"]) == (limit, False)
    text = sim(*command, "--must-exhaust", status=3).stdout
    assert "not a proof" in text and "exhausted" not in text


def test_a_long_search_shows_progress(sim):
    assert "states, depth" in sim("explore", neutral(sim, steps=CHURN), "--faults", 3, "--time-limit", "1100ms").stderr


def test_random_makes_up_writes_and_shrinks_long_scripts(sim):
    for steps in ([], CHURN):
        report = sim.json("explore", neutral(sim, client="java", steps=steps), "--random", status=1)
        assert len(report["steps"]) <= 7


def test_shards_split_one_sweep(sim):
    command = ["explore", neutral(sim), "--random", "--runs", 100, "--seed", 3]
    whole = sim.json(*command)
    parts = [sim.json(*command, "--shard", f"{i}/3") for i in (1, 2, 3)]
    assert (whole["result"], whole["exhausted"]) == ("sampled", False)
    assert [part["runs"] for part in parts] == [34, 33, 33]
    assert sum(part["moves"] for part in parts) == whole["moves"]
    assert sim.json(*command[:-1], 4)["moves"] != whole["moves"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--out in.yaml", "is an input"),
        ("--allow dorp", "drop"),
        ("--faults many", "whole number"),
        ("--faults 1001", "limit"),
        ("--shard 1/2", "--random"),
        ("--random --runs 0", "at least 1"),
        ("--random --must-exhaust", "does not go"),
        ("--time-limit 5", "unit"),
    ],
)
def test_bad_usage(sim, arguments, cause):
    assert cause in sim("explore", neutral(sim), *arguments.split(), status=2).stderr


def test_a_script_past_the_limit_is_refused(sim):
    script = "steps: [{repeat: 5000000, steps: [wait: 1s]}]"
    assert "stdin:1: explore keeps at most" in sim("explore", "-", stdin=script, status=2).stderr


def test_a_missing_folder_is_reported_before_the_search(sim):
    assert "no such folder" in sim("explore", neutral(sim), "--out", "no/found.yaml", status=3).stderr
