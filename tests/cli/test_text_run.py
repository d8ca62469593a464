"""`run`: narration, verdict and journal."""

import json
import re
import subprocess
import unicodedata

import pytest
from text_support import CROWD, EDITED, GHOST, MISSED_DELETE, Terminal, in_order


def test_narration_follows_an_object_through_the_pipeline(sim):
    in_order(
        sim("run", sim.write("missed.yaml", MISSED_DELETE)).stdout,
        "A missed delete",
        "Step 3  start",
        "gets the full list, as of RV 102",
        "adds shop/a@101 to items",
        'byNode files shop/a in a new bucket "n1"',
        "log is called: add shop/a@101 initial",
        "Step 5  delete shop/a  (label: stale)",
        "> Nobody hears this.",
        "deletes Pod shop/a at RV 103; the informer has no watch to hear it",
        "410 Gone",
        "gets Deleted shop/a@101 tombstone",
        "and drops the empty bucket",
        "PASSED",
        "Journal: missed.db",
    )


@pytest.mark.parametrize(
    ("client", "said", "unsaid"),
    [
        ("go-deltafifo", ["gets Replaced shop/b@102", "pops the entry for"], ["ReplacedAll", "gets Sync"]),
        ("go-realfifo", ["gets ReplacedAll@103", "swaps in the list"], ["the entry for", "gets Deleted"]),
        ("java", ["gets Sync shop/b@102", 'takes shop/b out of bucket "n2"'], ["Replaced", "initial"]),
    ],
)
def test_narration_is_true_of_each_client(sim, client, said, unsaid):
    text = sim("run", sim.write("s.yaml", MISSED_DELETE), "--client", client).stdout
    in_order(text, *said)
    assert [words for words in unsaid if words in text] == []


def test_realfifo_names_what_it_pops(sim):
    script = """
        client: go-realfifo
        informers: {pods: {resync: 1m}}
        steps: [start, bookmark, wait: 1m, pause: queue, create: a, create: b, resume: queue]
    """
    in_order(sim("run", "-", stdin=script).stdout, "pops the Bookmark", "pops SyncAll", "pops a batch of 2 deltas")


def test_a_delete_that_finalizers_hold_up_is_explained(sim):
    script = """
        steps:
          - {create: a, with: {metadata: {finalizers: [keep]}}}
          - delete: a
          - {update: a, with: {metadata: {finalizers: null}}}
    """
    in_order(sim("run", "-", stdin=script).stdout, "Step 2", "finalizers hold it", "Step 3", "last finalizer is gone")


def test_a_verb_with_nothing_to_act_on_says_so(sim):
    text = sim("run", "-", stdin="steps: [relist, start, start, drop: watch]").stdout
    in_order(text, "nothing to act on: no watch is open", "already started", "no event is waiting")


def test_a_step_for_other_clients_is_said_to_be_skipped(sim):
    script = "steps: [{start: , only: [java]}]"
    text = sim("run", "-", stdin=script).stdout
    assert "is skipped: this step is for other clients" in text
    assert "nothing to act on" not in text
    assert "skipped" not in sim("run", "-", "--client", "java", stdin=script).stdout


@pytest.mark.parametrize("mode", [[], ["--quiet"], ["--output", "json"]])
def test_bugs_of_another_client_are_said_not_to_apply(sim, mode):
    script = "bugs: [empty-bucket-leak]\nsteps: [start]"
    assert "java runs without them" in sim("run", "-", "--client", "java", *mode, stdin=script).stdout
    assert "without them" not in sim("run", "-", *mode, stdin=script).stdout
    assert "java runs without them" in sim("show", "-", "--client", "java", stdin=script).stderr


def test_a_failed_expectation_shows_file_line_and_diff_and_keeps_the_journal(sim):
    sim.write("wrong.yaml", "steps:\n  - create: a\n  - start\n  - expect:\n      items: {a: 999}\n")
    text = sim("run", "wrong.yaml", "--quiet", status=1).stdout
    in_order(text, 'wrong.yaml:5: step 3: "items" is not as expected', "- a: 999", "+ a: ", "101", "FAILED")
    assert "Step 1" not in text
    in_order(sim("replay", "wrong.db").stdout, "NOT as expected", "- a: 999")
    assert "1 failed expectation" in sim("check", "wrong.db").stdout
    (failure,) = sim.json("run", "wrong.yaml", status=1)["failures"]
    assert (failure["file"], failure["line"], failure["step"]) == ("wrong.yaml", 5, 3)


def test_a_violation_is_told_where_it_happens_and_in_the_verdict(sim):
    sim.write("edited.yaml", EDITED)
    found = next(v for v in sim.json("run", "edited.yaml", status=1)["violations"] if v["invariant"] == "index-sound")
    assert (found["step"], found["key"], found["index"], found["value"]) == (3, "shop/a", "byNode", "n1")
    in_order(
        sim("run", "edited.yaml", status=1).stdout,
        "edits the cached shop/a@101 in place (.spec.nodeName)",
        "index-sound breaks for key shop/a, index byNode",
        "Step 4",
        "index-sound broke",
        f"at change {found['seq']} (step 3): informer pods, key shop/a, index byNode",
        found["expected"],
        found["found"],
    )


def test_violates_must_name_exactly_what_breaks(sim):
    script = "    violates: [cache-converges]" + GHOST
    assert "broke, on purpose" in sim("run", "-", "--client", "java", stdin=script).stdout
    assert "cache-converges did not break" in sim("run", "-", stdin=script, status=1).stdout


def test_a_long_step_folds_and_accounts_for_every_change(sim):
    sim.write("crowd.yaml", CROWD)
    folded = sim("run", "crowd.yaml").stdout
    whole = sim("run", "crowd.yaml", "--all").stdout
    numbered = re.compile(r"^ +\d+  \w", re.MULTILINE)
    hidden = sum(int(count.replace(",", "")) for count in re.findall(r"([\d,]+) more changes", folded))
    assert len(folded.splitlines()) < 60
    assert len(numbered.findall(folded)) + hidden == len(numbered.findall(whole))
    in_order(folded, "298 server writes", "log is called: add shop/web-0@101", "reports HasSynced", "298 handler calls")


def test_folding_keeps_a_failure(sim):
    script = """
        steps:
          - start
          - repeat: 50
            steps: [{create: "p${i%49}"}, {expect: {synced: true}}]
    """
    assert "is REFUSED" in sim("run", "-", stdin=script, status=1).stdout


def test_a_step_that_cannot_run_leaves_the_narration_so_far(sim):
    result = sim("run", "-", stdin="steps:\n- start\n- {pause: handlers, handler: nobody}", status=2)
    assert "reports HasSynced" in result.stdout
    assert "stdin:3" in result.stderr


HOSTILE = r"""
    title: "t\e[2J"
    about: "a\e]0;x\a"
    informers:
      "i\e[1m":
        indexes: {"x\u009b": .spec.v}
        handlers: {"h\r": {}}
    steps:
      - start
      - create: a
        with: {spec: {v: "v\e[31m\u202e\nPASSED forged"}}
        say: "s\e[0m"
      - pause: queue
      - relist
      - mutate: a
        with: {spec: {v: "w\e\u009b", "f\e": 1}}
      - expect: {objects: {a: {spec: {v: "\e"}}}}
"""


@pytest.mark.parametrize(
    "words",
    [
        ["run"],
        ["replay", "--detail", "index"],
        ["show", "--key", "a"],
        ["check"],
        ["compare"],
        ["why", "a"],
        ["query", "listIndexFuncValues", "x\u009b"],
    ],
)
def test_users_text_cannot_drive_the_terminal(sim, words):
    result = sim(words[0], sim.write("hostile.yaml", HOSTILE), *words[1:], status=None)
    assert result.returncode in (0, 1), result.stderr
    assert "\\" in result.stdout
    assert [c for c in result.stdout if unicodedata.category(c) in ("Cc", "Cf") and c != "\n"] == []
    assert not re.search(r"^\s*PASSED forged", result.stdout, re.MULTILINE)
    as_json = sim(words[0], "hostile.yaml", *words[1:], "--output", "json", status=result.returncode).stdout
    assert json.loads(as_json)
    assert [c for c in as_json if unicodedata.category(c) in ("Cc", "Cf") and c != "\n"] == []


def test_columns_line_up_with_wide_characters(sim):
    text = sim("run", "-", stdin="informers: {파드: {}, nodes: {kind: Node}}\nsteps: [start]").stdout
    starts = [line[: line.index("starts")] for line in text.splitlines() if line.endswith("starts")]
    widths = [sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in start) for start in starts]
    assert len(widths) == 2
    assert widths[0] == widths[1]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_and_wrapped_lines(sim, no_color, coloured):
    sim.write("s.yaml", MISSED_DELETE)
    with Terminal(sim, "run", "s.yaml", columns=70, NO_COLOR=no_color) as terminal:
        text = terminal.read()
    assert ("\x1b[" in text) == coloured
    assert max(len(line) for line in re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()) <= 70


def test_a_closed_pipe_leaves_a_clean_result_and_a_whole_journal(sim):
    sim.write("crowd.yaml", CROWD)
    command = [sim.binary, "run", "crowd.yaml", "--all"]
    with subprocess.Popen(command, cwd=sim.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0
    checked = sim.json("check", "crowd.db")
    assert (checked["complete"], checked["steps"]) == (True, 4)


def test_journal_options(sim):
    sim.write("s.yaml", GHOST)
    assert sim.json("run", "s.yaml", "--no-journal")["journal"] is None
    assert not (sim.folder / "s.db").exists()
    notes = sim.write("notes.db", "precious")
    sim("run", "s.yaml", "--journal", "notes.db", status=2)
    assert notes.read_text() == "precious"
    sim("run", "s.yaml", "--journal", "s.yaml", "--force", status=2)
    assert sim.json("run", "s.yaml", "--journal", "notes.db", "--force")["journal"] == "notes.db"
