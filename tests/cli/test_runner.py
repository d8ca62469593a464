"""`test`: finding files, reports, shards and grading."""

import os
import xml.etree.ElementTree as ET

import pytest

GOOD = "steps: [start, {create: shop/a}, {expect: {items: {shop/a: 101}}}]\n"
BAD = GOOD.replace("101", "7")
KEY = """
    client: java
    violates: [cache-converges]
    informers: {pods: {}, nodes: {kind: Node}}
    steps:
      - expect: {server: {}}
      - {query: listKeys, informer: pods, returns: [shop/a]}
"""
GHOST = "[{create: shop/a}, {pause: queue}, start, {pause: watch}, {delete: shop/a}, relist, {resume: queue}]"


def test_a_failure_names_its_line_and_shows_the_difference(sim):
    sim.write("suite/good.yaml", GOOD)
    sim.write("suite/bad.yml", "\n# a comment\n" + BAD)
    out = sim("test", "suite", status=1).stdout
    assert 'suite/bad.yml:2: "items" is not as expected' in out
    assert "- shop/a: 7" in out and "+ shop/a: 101" in out
    assert "good.yaml" not in out
    assert out.endswith("\n1 passed, 1 failed\n")
    assert "good.yaml" in sim("test", "suite", "--verbose", status=1).stdout
    assert not list(sim.folder.rglob("*.db"))


def test_invariants_must_break_exactly_as_declared(sim):
    sim.write("s/broke.yaml", f"client: java\nsteps: {GHOST}")
    sim.write("s/held.yaml", f"violates: [cache-converges]\nsteps: {GHOST}")
    sim.write("s/meant.yaml", f"client: java\nviolates: [cache-converges]\nsteps: {GHOST}")
    broke, held, meant = sim.json("test", "s", status=1)["cases"]
    assert broke["problems"][0].startswith("s/broke.yaml:2: cache-converges breaks for key shop/a")
    assert "did not break" in held["problems"][0]
    assert meant["passed"]


def test_a_malformed_file_is_one_failed_case(sim):
    sim.write("s/a.yaml", "steps: [strat]")
    sim.write("s/b.json", '{"steps": ["start"]}')
    (sim.folder / "s/c.yaml").write_bytes(b"\xff\x00\x01")
    (sim.folder / "s/d.yaml").symlink_to("nowhere")
    sim.write("s/notes.txt", "not a scenario")
    sim.write("s/.github/ci.yaml", "jobs: {}")
    out = sim("test", "s", "--client", "all", status=1).stdout
    assert 's/a.yaml:1: unknown verb "strat"' in out
    assert out.endswith("\n3 passed, 3 failed\n")


def test_all_clients_are_separate_cases(sim):
    sim.write("ghost.yaml", f"bugs: [synced-at-list]\ncheck: [cache-converges]\nsteps: {GHOST}")
    cases = sim.json("test", "ghost.yaml", "./ghost.yaml", "--client", "all", status=1)["cases"]
    assert [(case["client"], case["passed"], bool(case["notes"])) for case in cases] == [
        ("go-deltafifo", True, False),
        ("go-realfifo", True, True),
        ("java", False, True),
    ]


def test_standard_input_and_built_in_groups(sim):
    assert sim("test", "-", stdin=GOOD).stdout == "1 passed, 0 failed\n"
    assert sim.json("test", "lessons")["passed"] == len(list((sim.root / "scenarios/lessons").glob("*.yaml")))


def test_shards_cover_each_file_once_on_any_number_of_threads(sim):
    for number in range(10):
        sim.write(f"s/{number}.yaml", BAD if number % 3 else GOOD)
    assert sim("test", "s", "--jobs", 1, status=1).stdout == sim("test", "s", "--jobs", 7, status=1).stdout
    shards = [sim.json("test", "s", "--shard", f"{i}/3", status=None)["cases"] for i in (1, 2, 3)]
    assert [len(shard) for shard in shards] == [4, 3, 3]
    assert sorted(case["file"] for shard in shards for case in shard) == [f"s/{n}.yaml" for n in range(10)]
    assert sim("test", "s", "--shard", "12/12").stdout == "0 passed, 0 failed\n"


def test_junit_keeps_text_as_text(sim):
    sim.write('s/<a & "b">.yaml', 'title: "]]><x/>\\e\\uffff 한글"\n' + BAD.replace("shop/a: 7", '"</failure>": 7'))
    sim.write("s/good.yaml", GOOD)
    sim.write(os.fsdecode(b"s/\xff.yaml"), "nonsense")
    sim("test", "s", "--junit", "report.xml", status=1)
    suite = ET.parse(sim.folder / "report.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("3", "2")
    odd, good, malformed = suite.findall("testcase")
    assert odd.get("file") == 's/<a & "b">.yaml'
    assert "</failure>" in odd.find("failure").text
    assert odd.find("system-out").text == "]]><x/>\\x1b\ufffd 한글"
    assert good.find("failure") is None
    assert malformed.find("failure").get("type") == "malformed"
    assert sim.json("test", "s", status=1)["failed"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("empty", "no scenario was found"),
        ("a.yaml missing.yaml", "missing.yaml: no such file"),
        ("a.yaml --client jav", "java"),
        ("a.yaml --shard 0/2", "I/N"),
        ("a.yaml --shard 3/2", "I/N"),
        ("a.yaml --shard 2", "I/N"),
        ("a.yaml --jobs 0", "--jobs"),
        ("a.yaml --junit a.yaml", "is an input"),
        ("a.yaml --update --client all", "one client"),
        ("a.yaml --update --against a.yaml", "not both"),
        ("a.yaml --against missing.yaml", "no such file"),
    ],
)
def test_bad_usage(sim, arguments, cause):
    sim.write("a.yaml", GOOD)
    (sim.folder / "empty").mkdir()
    assert cause in sim("test", *arguments.split(), status=2).stderr


def test_a_report_that_cannot_be_written_is_an_environment_failure(sim):
    assert "cannot write" in sim("test", "-", "--junit", "no/report.xml", stdin=GOOD, status=3).stderr


def test_homework_is_held_to_the_key(sim):
    sim.write("in/key.yaml", KEY)
    sim.write("in/right.yaml", f"client: go-realfifo\nsteps: {GHOST[:-1]}, {{resume: watch, informer: nodes}}]")
    sim.write("in/idle.yaml", "check: []\nsteps: []")
    sim.write("in/lazy.yaml", "steps: [start, {create: shop/a}]")
    sim.write("in/torn.yaml", "steps: [")
    sim("test", "in/idle.yaml", "in/lazy.yaml")
    idle, lazy, right, torn = sim.json("test", "in", "--against", "in/key.yaml", status=1)["cases"]
    assert right["passed"] and right["client"] == "java"
    assert idle["problems"][0].startswith('in/key.yaml:6: "returns"')
    assert lazy["problems"][0].startswith('in/key.yaml:5: "server"')
    assert "did not break" in lazy["problems"][-1]
    assert torn["malformed"]
