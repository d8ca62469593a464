"""Slips that users make, which must cost them no data and mislead them about nothing."""

import json
import subprocess

import pytest

GHOST = "client: java\nsteps: [start, {create: a/b}, {delete: a/b}]"
NODES = {"kind": "NodeList", "metadata": {"resourceVersion": "9"}, "items": [{"metadata": {"name": "worker-a"}}]}


@pytest.mark.parametrize("command", [("explore", "--out"), ("test", "--junit"), ("export", "--out")])
def test_no_other_output_replaces_a_journal(sim, command):
    sim.write("ghost.yaml", GHOST)
    sim("run", "ghost.yaml", "--journal", "kept.html")
    before = (sim.folder / "kept.html").read_bytes()
    assert "is a journal" in sim(command[0], "ghost.yaml", command[1], "kept.html", status=2).stderr
    assert (sim.folder / "kept.html").read_bytes() == before


@pytest.mark.parametrize("command", [("run", "--journal"), ("test", "--junit")])
def test_a_dash_is_no_file_name(sim, command):
    sim.write("ghost.yaml", GHOST)
    assert "needs a file name" in sim(command[0], "ghost.yaml", command[1], "-", status=2).stderr


def test_a_journal_can_be_redirected_in_but_not_piped(sim):
    sim("run", "01-three-maps", "--journal", "in.db")
    with (sim.folder / "in.db").open("rb") as journal:
        shown = subprocess.check_output([sim.binary, "show", "-", "--output", "json"], stdin=journal)
        piped = subprocess.run([sim.binary, "show", "-"], input=journal.read(), capture_output=True, check=False)
    assert json.loads(shown) == sim.json("show", "in.db")
    assert (piped.returncode, b"this is a journal" in piped.stderr) == (2, True)


def test_a_label_that_is_a_number_is_found_or_called_ambiguous(sim):
    sim.write("a.yaml", "steps: [start, {create: a/b, label: 410}, {delete: a/b, label: 2}]")
    assert list(sim.json("show", "a.yaml", "--step", 410)["informers"]["pods"]["items"]) == ["a/b"]
    assert "the label of step 3" in sim("show", "a.yaml", "--step", 2, status=2).stderr


def test_explore_mentions_a_write_that_is_refused_by_surprise(sim):
    sim.write("a.yaml", "steps:\n- create: a/b\n- {delete: a/meant, fails: true}\n- delete: a/typo\n")
    assert "a.yaml:4: explore leaves out this step" in sim("explore", "a.yaml").stderr


def test_an_empty_list_of_no_kind_does_not_empty_the_cache_in_silence(sim):
    sim.write("nodes.json", json.dumps(NODES))
    sim.write("none.json", json.dumps({"kind": "List", "items": []}))
    assert "no Node is left" in sim("import", "nodes.json", "none.json", "--no-journal").stderr


def test_a_scenario_from_a_capture_pins_only_the_indexes_that_it_can_reproduce(sim):
    sim.write("nodes.json", json.dumps(NODES))
    sim("import", "nodes.json", "--index=kind=.kind", "--index=name=.metadata.name", "--to-scenario", "out.yaml")
    assert "worker-a: [worker-a]" in (sim.folder / "out.yaml").read_text()
    sim("test", "out.yaml")


@pytest.mark.parametrize(
    "manifest",
    [
        "{kind: secret, metadata: {name: s}, data: {p: HUNTER2}}",
        "{kind: List, items: [{kind: SecretList, metadata: {name: l}, items: [{data: {p: HUNTER2}}]}]}",
    ],
)
def test_oddly_written_secrets_stay_out_of_the_journal(sim, manifest):
    sim.write("in.yaml", "---\n" + manifest)
    sim("import", "in.yaml")
    assert b"HUNTER2" not in (sim.folder / "in.db").read_bytes()
