"""`compare` and `list`."""

import pytest
from text_support import GHOST, Terminal, in_order


def test_compare_shows_only_the_steps_that_differ(sim):
    text = sim("compare", "-", stdin=GHOST).stdout
    assert [line.split()[1] for line in text.splitlines() if line.startswith("Step")] == ["7", "8"]
    in_order(text, "go-deltafifo", "go-realfifo", "java", "ReplacedAll@102", "cache-converges", "still differs")


@pytest.mark.parametrize(("columns", "side_by_side"), [(120, True), (70, False)])
def test_compare_fits_the_terminal(sim, columns, side_by_side):
    sim.write("ghost.yaml", GHOST)
    with Terminal(sim, "compare", "ghost.yaml", columns=columns) as terminal:
        table = terminal.read().splitlines()[:-1]
    assert any("go-realfifo" in line and "java" in line for line in table) == side_by_side
    assert max(map(len, table)) <= columns


def test_compare_json(sim):
    compared = sim.json("compare", "-", stdin=GHOST)
    found = {(each["step"], each["subject"]): each["clients"] for each in compared["differences"]}
    assert found[7, "queue"] == {
        "go-deltafifo": ["[Added shop/a@101, Deleted shop/a@101 tombstone]"],
        "go-realfifo": ["[Added shop/a@101]", "[ReplacedAll@102]"],
        "java": ["[Added shop/a@101]"],
    }
    assert found[8, 'items["shop/a"]'] == {"go-deltafifo": [], "go-realfifo": [], "java": ["@101"]}
    assert found[8, "calls to log"]["java"] == ["add shop/a@101"]
    assert compared["agreeAtEnd"] is False


def test_compare_ignores_expectations_and_the_initial_flag(sim):
    script = "steps: [create: shop/a, start, {expect: {items: {}}}, {query: list, returns: []}]"
    assert "No difference" in sim("compare", "-", stdin=script).stdout


def test_compare_goes_on_when_one_client_refuses(sim):
    script = """
        steps:
          - create: shop/a
          - start
          - {addIndex: byName, path: .metadata.name}
          - expect: {indices: {byName: {a: [shop/a]}}}
          - {repeat: 1, steps: [expect: {indices: {byName: {a: [shop/a]}}}]}
    """
    in_order(sim("compare", "-", stdin=script).stdout, "Step 3", "is refused", 'indices["byName"]["a"]', "1 of 5 steps")


def test_compare_says_that_bugs_apply_to_one_client(sim):
    text = sim("compare", "-", stdin="bugs: [empty-bucket-leak]\nsteps: [start, create: shop/a, delete: shop/a]").stdout
    in_order(text, "java runs without them", "(an empty bucket)")


def test_compare_folds_a_long_difference(sim):
    script = 'steps: [{repeat: 200, steps: [create: "shop/p${i}"]}, pause: queue, start, step: queue]'
    assert len(sim("compare", "-", stdin=script).stdout.splitlines()) < 70
    assert len(sim("compare", "-", "--all", stdin=script).stdout.splitlines()) > 400


@pytest.mark.parametrize(
    ("what", "name"),
    [("clients", "go-realfifo"), ("invariants", "uid-stable"), ("bugs", "index-shortcut"), ("views", "sequence")],
)
def test_list_gives_one_a_line_name_first(sim, what, name):
    names = [line.split()[0] for line in sim("list", what).stdout.splitlines()]
    assert name in names
    assert names == [each["name"] for each in sim.json("list", what)]


@pytest.mark.parametrize("what", ["lessons", "exercises", "museum"])
def test_listed_scenarios_open_by_their_names(sim, what):
    listed = sim.json("list", what)
    for each in listed[0], listed[-1]:
        assert sim("replay", each["name"]).stdout.splitlines()[0] == each["about"]


def test_list_defaults_to_lessons_and_suggests(sim):
    assert sim("list").stdout == sim("list", "lessons").stdout
    assert 'did you mean "bugs"' in sim("list", "bug", status=2).stderr
