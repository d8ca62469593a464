"""`import --to-scenario`: the scenario must do what the capture did."""

import sqlite3
from contextlib import closing

import pytest
from captures import FINAL, GONE, INITIAL, WATCH, event, kubectl_list, lines, listed, objects, pod, raw_list, save

INDEXES = {
    "byNode": ".spec.nodeName",
    "byImage": ".spec.containers[*].image",
    "byReady": '.status.conditions[?(@.type=="Ready")].status',
    "byOwner": "{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}",
    "byNote": r".metadata.annotations.example\.com/description",
}


def history(journal):
    """Each store write and index change, without the versions, which the scripted server chooses."""
    with closing(sqlite3.connect(journal)) as database:
        items = "SELECT informer, op, key FROM item_changes ORDER BY seq"
        indexes = "SELECT informer, op, index_name, value, key FROM index_changes ORDER BY seq"
        return database.execute(items).fetchall(), database.execute(indexes).fetchall()


def convert(sim, *captures, options=()):
    sim("import", *save(sim, *captures), "--journal", "real.db", "--to-scenario", "s.yaml", *options)
    sim("run", "s.yaml", "--quiet")
    return (sim.folder / "s.yaml").read_text()


@pytest.mark.parametrize("client", ["go-deltafifo", "go-realfifo", "java"])
def test_the_scenario_makes_the_same_writes_and_index_changes(sim, client):
    options = [f"--index={name}={path}" for name, path in INDEXES.items()]
    text = convert(sim, INITIAL.read_text(), WATCH, options=[*options, "--client", client])
    assert history(sim.folder / "s.db") == history(sim.folder / "real.db")
    assert objects(sim.folder / "s.db").keys() == listed(FINAL).keys()
    assert len(text) < len(WATCH) / 10


def test_chosen_keys_give_a_small_scenario_that_pins_the_result(sim):
    keys = ["payments/checkout-6bcfb977d4-5ktzk", "default/toolbox"]
    text = convert(sim, INITIAL.read_text(), WATCH, options=["--index=n=.spec.nodeName", *(f"--key={k}" for k in keys)])
    real, _ = history(sim.folder / "real.db")
    assert history(sim.folder / "s.db")[0] == [write for write in real if write[2] in keys]
    assert text.count("\n") < 60
    sim.write("edited.yaml", text.replace("nodeName: worker-d", "nodeName: elsewhere"))
    sim("run", "edited.yaml", status=1)


def test_relists_become_outages(sim):
    labelled = pod("a", 1, metadata={"labels": {"on": "true", "n": "1.10"}, "finalizers": ["hold"]})
    reborn = pod("c", 11, metadata={"uid": "another"})
    second = raw_list(12, pod("a", 10), reborn)
    first = raw_list(5, labelled, pod("b", 2), pod("c", 3))
    text = convert(sim, lines(first, GONE, second, second, event("DELETED", pod("a", 13))))
    assert history(sim.folder / "s.db") == history(sim.folder / "real.db")
    assert "  - delete: shop/b\n  - compact\n  - reconnect\n  - relist\n" in text


def test_kinds_that_share_a_key_stay_apart(sim):
    def widget(version, size):
        return pod("web", version, "Widget", "example.com/v1", spec={"size": size})

    convert(sim, lines(kubectl_list(pod("web", 1), widget(2, 1)), event("MODIFIED", widget(3, 2))))
    assert history(sim.folder / "s.db") == history(sim.folder / "real.db")
    assert objects(sim.folder / "s.db", "widgets")["shop/web"]["spec"] == {"size": 2}


def test_an_edited_scenario_is_not_replaced_without_force(sim):
    sim.write("s.yaml", "mine")
    assert "--force" in sim("import", INITIAL, "--to-scenario", "s.yaml", status=2).stderr
    assert (sim.folder / "s.yaml").read_text() == "mine"
