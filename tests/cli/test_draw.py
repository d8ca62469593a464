"""`draw` and `query --out`: what the pictures say, that they hold still, and that text stays text."""

import itertools
import json
import os
import re
import sqlite3
import subprocess
from dataclasses import dataclass
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

VIEWS = ["index", "maps", "pipeline", "sequence"]
CLIENTS = ["go-deltafifo", "go-realfifo", "java"]
NODE = re.compile(r'^  "([^"]*)" \[pos="(.*?),(.*?)"(.*)\];$', re.MULTILINE)
EDGE = re.compile(r'^  "(.*?)" -> "(.*?)" \[', re.MULTILINE)

MOVES = """
    informers: {pods: {indexes: {byNode: .spec.nodeName}}}
    steps:
      - {create: shop/cart, with: {spec: {nodeName: a}}}
      - {create: shop/web, with: {spec: {nodeName: a}}}
      - start
      - {update: shop/cart, with: {spec: {nodeName: b}}}
      - delete: shop/web
      - disconnect
      - {update: shop/cart, with: {spec: {nodeName: c}}}
      - create: bank/vault
      - reconnect
"""
CROWD = """
    informers: {pods: {indexes: {byNode: .spec.nodeName}}}
    steps:
      - repeat: 1500
        steps: [{create: "ns${i%9}/pod-${i}", with: {spec: {nodeName: "node-${i%50}"}}}]
      - start
      - {update: ns8/pod-998, with: {spec: {nodeName: zebra}}}
"""


@dataclass
class Node:
    x: float
    y: float
    width: float
    height: float
    label: str


class Picture:
    """A DOT file, by the ids of its nodes."""

    def __init__(self, path):
        text = path.read_text(encoding="utf-8")
        self.nodes = {}
        for name, x, y, rest in NODE.findall(text):
            assert name not in self.nodes
            size = [float(found) * 72 for found in re.findall(r", (?:width|height)=([\d.]+)", rest)]
            label = re.search(r'label="(.*?)(\\[lr])?", fontname', rest)
            self.nodes[name] = Node(float(x), float(y), size[0], size[-1], label[1] if label else "")
        self.edges = EDGE.findall(text)
        self.labels = [node.label for node in self.nodes.values() if node.label]
        assert {end for edge in self.edges for end in edge} <= set(self.nodes)

    def cells(self):
        return [name.removesuffix("#text") for name in self.nodes if name.endswith("#text")]

    def says(self, cell, part):
        assert cell in self.nodes
        node = self.nodes.get(f"{cell}#{part}")
        return node.label if node else ""

    def signs(self):
        return {cell: self.says(cell, "sign") for cell in self.cells() if self.says(cell, "sign")}

    def check_layout(self):
        page = self.nodes["page"]
        for node in self.nodes.values():
            assert abs(node.x - page.x) + node.width / 2 <= page.width / 2 + 1
            assert abs(node.y - page.y) + node.height / 2 <= page.height / 2 + 1
        for one, other in itertools.combinations([self.nodes[cell] for cell in self.cells()], 2):
            assert abs(one.x - other.x) >= (one.width + other.width) / 2 - 1 or abs(one.y - other.y) >= one.height - 1


def draw(sim, source, *options):
    if "\n" in source:
        source = sim.write("s.yaml", source)
    sim("draw", source, "--out", "p.dot", *options)
    picture = Picture(sim.folder / "p.dot")
    picture.check_layout()
    return picture


def frames(sim, source, *options):
    files = sim.json("draw", source, "--each", "--out", "f%03d.dot", *options)["files"]
    return [Picture(sim.folder / name) for name in files]


def lookup(sim, source, *call):
    sim("query", source, *call, "--out", "q.dot")
    picture = Picture(sim.folder / "q.dot")
    picture.check_layout()
    return picture, {cell: picture.says(cell, "number") for cell in picture.cells() if picture.says(cell, "number")}


@pytest.mark.parametrize(
    "ending, start", [("dot", b"digraph"), ("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_each_format(sim, ending, start):
    name = f"-a b;$(c).{ending}"
    sim("draw", "three-maps", f"--out={name}")
    assert (sim.folder / name).read_bytes().startswith(start)
    assert os.listdir(sim.folder) == [name]


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("lesson", ["none-one-or-many", "update-and-delete", "read-only", "back-in-time"])
def test_every_frame_has_exactly_the_journals_index_entries(sim, lesson, client):
    sim("run", lesson, "--client", client, "--journal", "j.db", "--quiet")
    changes = sqlite3.connect(sim.folder / "j.db").execute(
        "SELECT seq, op, informer, index_name, value, key FROM index_changes ORDER BY seq"
    )
    changes = list(changes)
    assert changes
    for step, picture in enumerate(frames(sim, "j.db"), 1):
        end = sim.json("show", "j.db", "--step", step)["seq"]
        latest = {tuple(entry): op for seq, op, *entry in changes if seq <= end}
        drawn = {
            tuple(map(unquote, cell.split(":")[1:]))
            for cell in picture.cells()
            if cell.startswith("key:") and picture.says(cell, "sign") not in ("−", "?")
        }
        assert drawn == {entry for entry, op in latest.items() if op == "add"}


def test_what_the_step_changed_is_marked(sim):
    assert draw(sim, MOVES, "--step", 4).signs() == {
        "key:pods:byNode:a:shop/cart": "−",
        "value:pods:byNode:b": "+",
        "key:pods:byNode:b:shop/cart": "+",
        "item:pods:shop/cart": "●",
    }
    assert draw(sim, MOVES, "--step", 5).signs() == {
        "value:pods:byNode:a": "−",
        "key:pods:byNode:a:shop/web": "−",
        "key:pods:namespace:shop:shop/web": "−",
        "item:pods:shop/web": "−",
    }
    assert draw(sim, MOVES, "--step", 6).signs() == {}


@pytest.mark.parametrize("view", ["index", "pipeline"])
def test_what_is_stale_is_marked(sim, view):
    picture = draw(sim, MOVES, "--step", 8, "--view", view)
    assert picture.says("item:pods:shop/cart", "note") == "@103, server has @105"
    assert picture.says("item:pods:bank/vault", "note") == "not cached"
    assert "▲" not in draw(sim, MOVES, "--view", view).labels


def test_broken_entries_stand_out(sim):
    edited = draw(sim, "read-only", "--step", "edited")
    assert edited.says("key:pods:byTier:silver:payments/checkout", "note") == "wrong bucket"
    assert edited.says("key:pods:byTier:gold:payments/checkout", "note") == "missing"
    assert edited.says("item:pods:payments/checkout", "note") == "@101, edited in place"
    deleted = draw(sim, "read-only", "--step", "question")
    assert deleted.says("key:pods:byTier:silver:payments/checkout", "note") == "dangling"
    assert ("key:pods:byTier:silver:payments/checkout", "item:pods:payments/checkout") in deleted.edges
    assert "kept empty" in draw(sim, "empty-bucket-leak").labels


@pytest.mark.parametrize("client", CLIENTS)
def test_half_a_write_is_not_called_a_fault(sim, client):
    source = sim.write("late.yaml", MOVES + "      - {addIndex: late, path: .metadata.name, only: [go-deltafifo]}\n")
    last = sim.json("show", source, "--client", client)["seq"]
    held = 0
    for seq in range(0, last + 1, 2):
        picture = draw(sim, str(source), "--at", seq, "--client", client)
        assert not {"!", "?"} & set(picture.signs().values()), seq
        held += "about to join" in picture.labels and "write lock held" in picture.nodes["position"].label
    assert held > 0


def test_maps_numbers_the_steps_for_one_key(sim):
    picture = draw(sim, MOVES, "--view", "maps", "--step", 3, "--key", "shop/cart", "--index", "byNode")
    path = ["item:pods:shop/cart", "index:pods:byNode", "function:pods:byNode", "function:pods:byNode#card:1"]
    path += ["value:pods:byNode:a", "key:pods:byNode:a:shop/cart"]
    assert [picture.says(cell, "number") for cell in path] == list("123456")
    assert picture.says("key:pods:byNode:a:shop/web", "number") == ""
    assert "namespace" not in picture.labels


def test_pipeline_shows_each_clients_queue(sim):
    def entries(client):
        picture = draw(sim, "two-queues", "--view", "pipeline", "--step", "queued", "--client", client)
        return {cell[len("entry:pods:") :]: picture.says(cell, "text") for cell in picture.cells() if "entry:" in cell}

    first, second, third = "Added payments/checkout@101", "Added payments/ledger@102", "Updated payments/checkout@103"
    assert entries("go-deltafifo") == {"0:0": first, "0:1": third, "1:0": second}
    assert entries("go-realfifo") == {"0:0": first, "1:0": second, "2:0": third}


def test_sequence_tells_it_in_order(sim):
    labels = draw(sim, "tombstone", "--view", "sequence").labels
    story = ["▲ connection down", "▲ 410 Gone", "0 objects at @103", "makes Deleted payments/checkout@101 tombstone"]
    story += ["delete payments/checkout@101 tombstone", "delete payments/checkout@101 tombstone (ignored)"]
    assert [label for label in labels if label in story] == story


@pytest.mark.parametrize("view", VIEWS)
def test_key_and_informer_narrow_a_picture(sim, view):
    source = MOVES.replace("{pods:", "{others: {}, pods:")
    assert "others" in " ".join(draw(sim, source, "--view", view, "--step", 3).labels)
    labels = draw(sim, source, "--view", view, "--step", 3, "--informer", "pods", "--key", "shop/cart").labels
    assert not [label for label in labels if "others" in label or ("shop/web" in label and view != "maps")]
    assert any("shop/cart" in label for label in labels)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("source", ["update-and-delete", "two-queues", "sharing", "none-one-or-many", "crowd.yaml"])
def test_nothing_moves_between_frames(sim, source, view):
    sim.write("crowd.yaml", CROWD.replace("1500", "999"))
    pictures = frames(sim, source, "--view", view)
    places = {}
    for picture in pictures:
        picture.check_layout()
        for name, node in picture.nodes.items():
            assert places.setdefault(name, (node.x, node.y)) == (node.x, node.y), name
    assert len({frozenset(picture.nodes) for picture in pictures}) > 1


def test_graphviz_keeps_the_places(sim):
    sim("draw", "update-and-delete", "--each", "--from", 3, "--step", 7, "--out", "f%d.svg")
    assert sorted(os.listdir(sim.folder)) == [f"f{step}.svg" for step in range(3, 8)]
    seen = set()
    for path in sim.folder.iterdir():
        root = ElementTree.parse(path).getroot()
        (item,) = [g for g in root.iterfind(".//{*}g") if g.findtext("{*}title") == "item:pods:payments/checkout#text"]
        seen.add((root.get("viewBox"), item.find("{*}text").get("x"), item.find("{*}text").get("y")))
    assert len(seen) == 1


@pytest.mark.parametrize("view", VIEWS)
def test_a_large_cache_folds_and_keeps_what_changed(sim, view):
    picture = draw(sim, CROWD, "--view", view)
    assert any("ns8/pod-998" in label for label in picture.labels)
    assert any(re.match(r"\+[\d,]+ more", label) for label in picture.labels)
    assert picture.nodes["page"].width < 1600 and picture.nodes["page"].height < 1300


def test_folded_counts_add_up(sim):
    for limit in ([], ["--limit", 40]):
        picture = draw(sim, CROWD, *limit)
        shown = sum(cell.startswith("item:") for cell in picture.cells())
        assert f"+{1500 - shown:,} more" in picture.labels
        assert (
            f"+{51 - sum(cell.count(':') == 3 and '#' not in cell and 'value:pods:byNode' in cell for cell in picture.cells())} more buckets"
            in picture.labels
        )
        assert picture.signs()["key:pods:byNode:zebra:ns8/pod-998"] == "+"
    assert shown == 40


def test_a_fault_is_never_folded_away(sim):
    fault = """
      - {mutate: ns7/pod-997, with: {spec: {nodeName: yak}}}
      - repeat: 60
        steps: [{create: "late/pod-${i}"}]
    """
    assert draw(sim, CROWD + fault).says("key:pods:byNode:node-47:ns7/pod-997", "note") == "wrong bucket"


def test_get_and_by_index_take_different_paths(sim):
    picture, stops = lookup(sim, "lister-and-indexer", "lister.get", "payments", "ledger")
    assert stops == {"item:pods:payments/ledger": "1"}
    assert ("call", "item:pods:payments/ledger") in picture.edges
    _, stops = lookup(sim, "lister-and-indexer", "byIndex", "namespace", "web")
    path = ["function:pods:namespace", "index:pods:namespace", "value:pods:namespace:web", "item:pods:web/frontend"]
    assert stops == dict(zip(path, "1234", strict=True))


@pytest.mark.parametrize(
    "call",
    [
        "getByKey no/such",
        "list",
        "listKeys",
        "byIndex byNode nowhere",
        "indexKeys byNode node-7",
        "index byNode ns1/pod-1",
        "listIndexFuncValues byNode",
        "listIndexFuncValues nothing",
        "getIndexers",
        "lister.list ns3",
        "scan .spec.nodeName zebra",
    ],
)
def test_every_lookup_draws(sim, call):
    picture, _ = lookup(sim, sim.write("s.yaml", CROWD.replace("1500", "999")), *call.split())
    assert picture.nodes["result:1"].label.startswith("It returns")
    assert picture.nodes["note:1:1"].label


@pytest.mark.parametrize("view", VIEWS)
def test_text_stays_text(sim, view):
    odd = '결제 支付"<b>&lt;{a|b}\\N\\'
    steps = ["start", {"create": f"{odd}/x", "with": {"spec": {"v": "]]>-->&#0;\x01\n\u202e\uffff"}}}]
    scenario = {"title": odd, "informers": {odd: {"indexes": {odd: ".spec.v"}, "handlers": {odd: {}}}}, "steps": steps}
    sim.write("odd.json", json.dumps(scenario))
    sim("draw", "odd.json", "--view", view, "--out", "odd.svg")
    texts = [text.text for text in ElementTree.parse(sim.folder / "odd.svg").iterfind(".//{*}text")]
    assert odd in texts
    assert any(f"{odd}/x" in text for text in texts)
    assert view not in ("index", "maps") or r"]]>-->&#0;\x01\n\u202e\uffff" in texts


@pytest.mark.parametrize("view", VIEWS)
def test_plain_dot_draws_a_dot_file_without_a_warning(sim, view):
    long = {"create": "shop/" + "w" * 250, "with": {"spec": {"v": ["W" * 30000, *map(str, range(500))]}}}
    sim.write(
        "long.json", json.dumps({"informers": {"pods": {"indexes": {"v": ".spec.v[*]"}}}, "steps": ["start", long]})
    )
    picture = draw(sim, "long.json", "--view", view)
    assert picture.nodes["page"].width < 3000 and picture.nodes["page"].height < 3000
    result = subprocess.run(["dot", "-Tsvg", "p.dot"], cwd=sim.folder, capture_output=True, check=True)
    assert result.stderr == b""


def test_title(sim):
    assert draw(sim, "three-maps", "--title", "Figure 2").nodes["title"].label == "Figure 2"
    assert "position" not in draw(sim, "three-maps", "--title", "").nodes


def test_without_graphviz_only_dot_is_written(sim):
    bare = {**os.environ, "PATH": str(sim.folder)}
    assert "Graphviz" in sim("draw", "three-maps", "--out", "a.svg", status=3, env=bare).stderr
    sim("draw", "three-maps", "--out", "a.dot", env=bare)
    assert os.listdir(sim.folder) == ["a.dot"]


def test_a_failing_graphviz_leaves_the_old_picture(sim):
    sim.write("dot", "#!/bin/sh\necho out of ink >&2\nexit 1\n").chmod(0o755)
    old = sim.write("a.svg", "old")
    result = sim("draw", "three-maps", "--out", old, status=3, env={**os.environ, "PATH": str(sim.folder)})
    assert "out of ink" in result.stderr
    assert old.read_text() == "old"


@pytest.mark.parametrize(
    "options, message",
    [
        ("", "--out"),
        ("--out a.jpg", ".svg"),
        ("--out a.dot --view pipelin", "pipeline"),
        ("--out a.dot --index byNodName", "byNodeName"),
        ("--out a.dot --informer pod", "pods"),
        ("--out a.dot --key checkout", "namespace/name"),
        ("--out a.dot --each", "%d"),
        ("--out a%d.dot --each --from 99", "--from"),
        ("--out a.dot --from 2", "--each"),
        ("--out a.dot --limit 0", "--limit"),
    ],
)
def test_bad_usage(sim, options, message):
    assert message in sim("draw", "three-maps", *options.split(), status=2).stderr
    assert not os.listdir(sim.folder)


def test_limits_and_files(sim):
    sim.write("long.svg", json.dumps({"steps": ["compact"] * 501}))
    assert "--from 2 --step 501" in sim("draw", "long.svg", "--each", "--out", "%d.dot", status=2).stderr
    assert "input" in sim("draw", "long.svg", "--out", "long.svg", status=2).stderr
    assert "cannot write" in sim("draw", "three-maps", "--out", "no/such.dot", status=3).stderr


def test_a_real_rollout_fits_a_slide(sim):
    data = sim.root / "tests" / "data" / "rollout"
    indexes = ["--index", "byNodeName=.spec.nodeName", "--index", "byHostIP=.status.hostIP"]
    sim("import", data / "final.json", *indexes, "--journal", "r.db", "--quiet")
    picture = draw(sim, "r.db")
    assert {"51 objects", "worker-a", "worker-e", "192.0.2.15", "shop2"} <= set(picture.labels)
    assert 1.5 < picture.nodes["page"].width / picture.nodes["page"].height < 2


@pytest.mark.parametrize("view", VIEWS)
def test_the_recorded_bugs_draw_at_every_step(sim, corpus, view):
    sources = sorted((corpus / "conformance" / "bugs").glob("*.yaml"))
    assert sources
    for source in sources:
        for picture in frames(sim, source, "--view", view):
            picture.check_layout()
