"""The journal as a file: its public views, its format, and what it does with files that are not its own."""

import json
import random
import shutil
import sqlite3
import subprocess
from collections import defaultdict
from contextlib import closing

import pytest

MISSED_DELETE = """
    informers:
      pods:
        indexes: {byNode: .spec.nodeName}
    steps:
      - create: payments/checkout
        with: {spec: {nodeName: worker-a}}
      - start
      - update: payments/checkout
        with: {spec: {nodeName: "워커'; DROP TABLE names; --"}}
        label: moved
      - mutate: payments/checkout
        with: {metadata: {labels: {edited: "yes"}}}
      - disconnect
      - delete: payments/checkout
      - compact
      - reconnect
    violates: [read-only]
"""

# Long enough for several checkpoints, with something waiting in every stage when they are taken.
LONG = """
    informers:
      pods:
        resync: 1m
        indexes: {byNode: .spec.nodeName}
        handlers: {log: {}, slow: {}}
    steps:
      - start
      - pause: handlers
        handler: slow
      - repeat: 3000
        steps: [{create: "ns-${i%7}/pod-${i}", with: {spec: {nodeName: "node-${i%11}"}}}]
      - wait: 1m
      - pause: queue
      - repeat: 12000
        steps: [{update: "ns-${i%7}/pod-${i%7}", with: {spec: {nodeName: "node-${i%13}"}}}]
      - pause: watch
      - repeat: 30000
        steps: [{update: "ns-${i%7}/pod-${i%7}", with: {status: {round: "${i}"}}}]
        label: held
      - resume: watch
      - resume: queue
"""


def rows(path, query):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(query).fetchall()


@pytest.fixture
def journal(sim):
    sim.write("missed.yaml", MISSED_DELETE)
    sim("run", "missed.yaml")
    return sim.folder / "missed.db"


def fold_views(path, last):
    items, indices = {}, defaultdict(lambda: defaultdict(set))
    for op, key, text in rows(path, f"SELECT op, key, object FROM item_changes WHERE seq <= {last} ORDER BY seq"):
        if op == "delete":
            del items[key]
        else:
            items[key] = json.loads(text)
    query = f"SELECT op, index_name, value, key FROM index_changes WHERE seq <= {last} ORDER BY seq"
    for op, index, value, key in rows(path, query):
        {"add": indices[index][value].add, "remove": indices[index][value].remove}[op](key)
    return items, indices


def test_folding_the_views_gives_the_cache_at_each_step(sim, journal):
    for step in range(1, 9):
        shown = sim.json("show", journal, "--step", step)
        items, indices = fold_views(journal, shown["seq"])
        assert items == shown["informers"]["pods"]["items"]
        for index, buckets in shown["informers"]["pods"]["indices"].items():
            assert buckets == {value: sorted(keys) for value, keys in indices[index].items() if keys}


def test_the_stock_shell_reads_the_views(journal):
    query = "SELECT informer, op, key, resource_version FROM item_changes ORDER BY seq"
    assert subprocess.check_output(["sqlite3", "-readonly", journal, query], text=True).split() == [
        "pods|add|payments/checkout|101",
        "pods|update|payments/checkout|102",
        "pods|update|payments/checkout|102",
        "pods|delete|payments/checkout|102",
    ]


def test_causes_lead_from_a_tombstone_back_to_the_script(journal):
    chain = rows(
        journal,
        """WITH RECURSIVE chain AS (
             SELECT seq, cause, kind FROM all_changes WHERE kind = 'called' AND tombstone
             UNION ALL SELECT a.seq, a.cause, a.kind FROM all_changes a JOIN chain ON a.seq = chain.cause)
           SELECT kind FROM chain""",
    )
    assert [kind for (kind,) in chain][:6] == ["called", "buffered", "item", "queued", "list", "watch-ended"]


def test_each_query_in_the_manual_finds_something(sim, journal):
    block = (sim.root / "docs/journal.md").read_text(encoding="utf-8").split("```sql")[1].split("```")[0]
    assert [bool(rows(journal, query)) for query in block.strip().rstrip(";").split(";")] == [True] * 5


def test_one_scenario_always_gives_the_same_file(sim, journal):
    sim("run", "missed.yaml", "--journal", "again.db")
    assert (sim.folder / "again.db").read_bytes() == journal.read_bytes()


@pytest.mark.large
def test_checkpoints_change_no_answer(sim):
    sim.write("long.yaml", LONG)
    sim("run", "long.yaml", "--quiet")
    saved = [seq for (seq,) in rows(sim.folder / "long.db", "SELECT seq FROM checkpoints")]
    assert len(saved) >= 3
    shutil.copy(sim.folder / "long.db", sim.folder / "plain.db")
    rows(sim.folder / "plain.db", "UPDATE checkpoints SET layout = 0")
    for position in [("--at", seq + 5) for seq in saved] + [("--step", "held"), ()]:
        assert sim.json("show", "long.db", *position) == sim.json("show", "plain.db", *position)
    assert sim.json("show", "long.db", "--step", "held") == sim.json("show", "long.yaml", "--step", "held")


def test_a_journal_of_each_released_format_opens_whole(sim):
    kept = sim.root / "tests/data/journals/format-1.db"
    assert rows(f"{shutil.copy(kept, sim.folder)}", "PRAGMA user_version") == [(1,)]
    moved = sim.json("show", kept, "--step", "moved")["informers"]["pods"]
    assert moved["indices"]["byNode"] == {"워커'; DROP TABLE names; --": ["payments/checkout"]}
    assert moved["items"]["payments/checkout"]["metadata"]["resourceVersion"] == "102"
    assert "tombstone" in sim("replay", kept).stdout
    assert "read-only" in sim("check", kept, status=1).stdout


def test_reading_changes_nothing(sim, journal):
    journal.chmod(0o444)
    before = journal.read_bytes(), journal.stat().st_mtime_ns, sorted(sim.folder.iterdir())
    for command in (["show"], ["replay"], ["why", "payments/checkout"], ["query", "list"]):
        sim(command[0], journal, *command[1:])
    sim("check", journal, status=1)
    assert (journal.read_bytes(), journal.stat().st_mtime_ns, sorted(sim.folder.iterdir())) == before


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ("PRAGMA user_version = 2", "newer"),
        ("PRAGMA application_id = 7", "not a journal"),
        ("DROP TABLE labels", "damaged"),
        ("DELETE FROM blocks", "damaged"),
        ("DELETE FROM block_contents", "damaged"),
        ("DELETE FROM bodies WHERE id = 2", "damaged"),
        ("DELETE FROM names WHERE text = 'byNode'", "damaged"),
        ("DELETE FROM meta WHERE value = 'read-only'", "damaged"),
        ("UPDATE bodies SET json = replace(json, 'worker-a', 'worker-b')", "damaged"),
        ("UPDATE block_contents SET changes = replace(changes, '[28,', '[29,')", "damaged"),
        (
            (
                "DROP TABLE meta; CREATE VIEW meta AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id FROM n)"
                " SELECT id, 0 checksum, '' name, '' value FROM n"
            ),
            "damaged",
        ),
    ],
)
def test_an_altered_journal_is_refused_by_name(sim, journal, edit, complaint):
    with closing(sqlite3.connect(journal)) as database:
        database.executescript(edit)
    error = sim("check", "missed.db", status=2).stderr
    assert "missed.db" in error
    assert complaint in error


def test_random_damage_is_refused_or_harmless(sim, journal):
    whole, rng = journal.read_bytes(), random.Random(1)
    truth = sim("replay", "missed.db").stdout
    used = [place for place, byte in enumerate(whole) if byte]
    refused = 0
    for attempt in range(150):
        damaged = bytearray(whole if attempt % 10 else whole[: rng.randrange(len(whole))])
        if attempt % 10:
            damaged[rng.choice(used)] ^= 1 << rng.randrange(8)
        journal.write_bytes(damaged)
        result = sim("replay", "missed.db", status=None)
        if result.returncode == 0:
            assert result.stdout == truth
        else:
            assert (result.returncode, "missed.db" in result.stderr) == (2, True), result.stderr
            refused += 1
    assert refused > 30


def test_only_the_journal_of_a_run_is_replaced_unasked(sim, journal):
    sim("run", "missed.yaml")
    sim("import", sim.root / "tests/data/rollout/initial.json", "--journal", "cluster.db")
    sim.write("notes.db", "my notes")
    rows(sim.folder / "other.db", "CREATE TABLE precious (x)")
    for name in ("cluster.db", "notes.db", "other.db"):
        before = (sim.folder / name).read_bytes()
        assert "--force" in sim("run", "missed.yaml", "--journal", name, status=2).stderr
        assert (sim.folder / name).read_bytes() == before
        sim("run", "missed.yaml", "--journal", name, "--force")
        assert (sim.folder / name).read_bytes() == journal.read_bytes()


def test_no_force_overwrites_the_input(sim, journal):
    sim("run", "missed.yaml", "--journal", "missed.yaml", "--force", status=2)
    assert "payments/checkout" in (sim.folder / "missed.yaml").read_text()


@pytest.mark.parametrize("name", ["a b?mode=memory#.db", "file:x.db", ":memory:", "50%.db", "일지.db"])
def test_any_file_name_is_just_a_name(sim, journal, name):
    sim("run", "missed.yaml", "--journal", name)
    assert (sim.folder / name).read_bytes() == journal.read_bytes()
    assert sim.json("show", name) == sim.json("show", journal)
