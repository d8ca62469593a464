"""export, play and course, without a browser. tests/browser has the page itself."""

import http.client
import json
import re
import subprocess
import xml.etree.ElementTree as ET

import pytest
import yaml

SMALL = "steps:\n  - create: shop/cart\n  - start\n"


def data_of(page):
    return json.loads(re.search(r'<script type="application/json" id="data">(.*?)</script>', page, re.DOTALL)[1])


class Player:
    def __init__(self, sim, *args):
        self.process = subprocess.Popen([sim.binary, "play", *args], cwd=sim.folder, stdout=subprocess.PIPE, text=True)
        self.port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)\n", self.process.stdout.readline())[1])

    def ask(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def page(self, path="/"):
        return data_of(self.ask(path)[1])

    def run(self, text, **fields):
        status, body = self.ask("/run", json.dumps({"text": text, **fields}))
        assert status == 200, body
        return json.loads(body)


@pytest.fixture
def play(sim):
    players = []

    def start(*args):
        players.append(Player(sim, *args))
        return players[-1]

    yield start
    for player in players:
        player.process.terminate()
        assert player.process.wait(timeout=30) == 0


def test_a_journal_and_its_scenario_export_the_same_page(sim):
    sim("run", "read-only", "--journal", "run.db")
    sim("export", "run.db", "--out", "page.html")
    assert (sim.folder / "page.html").read_text() == sim("export", "read-only", "--out", "-").stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "needs --out"),
        (["--out", "s.yaml"], "must end in .html"),
        (["--out", "a.html", "--from", "3"], "from 1 to 2"),
        (["--out", "a.html", "--from", "2", "--to", "1"], "comes after"),
        (["--out", "a.html", "--to", "end"], 'no step has the label "end"'),
    ],
)
def test_export_refuses_bad_usage(sim, args, message):
    sim.write("s.yaml", SMALL)
    assert message in sim("export", "s.yaml", *args, status=2).stderr
    assert [file.name for file in sim.folder.iterdir()] == ["s.yaml"]


@pytest.mark.large
def test_a_run_too_long_to_export_offers_a_range_that_fits(sim):
    sim.write("long.yaml", "steps:\n" + "  - {repeat: 300, steps: [compact]}\n" * 70)
    offer = re.search(
        r"too long.*(--from 1 --to (\d+))", sim("export", "long.yaml", "--out", "a.html", status=2).stderr
    )
    assert not (sim.folder / "a.html").exists()
    steps = data_of(sim("export", "long.yaml", "--out", "-", *offer[1].split()).stdout)["reel"]["steps"]
    assert steps[-1]["number"] == int(offer[2]) > 60


def test_a_long_step_is_abridged_but_keeps_its_failures(sim):
    sim.write(
        "s.yaml",
        """
        steps:
          - repeat: 1
            steps: [{repeat: 300, steps: [compact]}, {delete: a/b}, {repeat: 300, steps: [compact]}]
        """,
    )
    result = sim("export", "s.yaml", "--out", "-")
    frames = data_of(result.stdout)["reel"]["frames"]
    assert "step 1 has 602 changes" in result.stderr
    assert sum(1 + frame.get("skipped", 0) for frame in frames[1:]) == 602 > len(frames)
    assert [frame["kind"] for frame in frames if frame.get("failed")] == ["refused"]


@pytest.mark.parametrize(
    "text",
    [
        "# 결제\nsteps:\n- say: >-\n    two\n    lines\n\n# next\n- start # go\n- say: |\n    end\n",
        "steps:\r\n  - create: a/b\r\n    with: {spec: {a: 1}}\r\n  - start",
        "steps: [start, {say: hello}]\ntitle: flow",
        '{"steps": [\n  "start",\n  {"say": "hello"}\n]}',
        "steps:\n  - &one {say: again}\n  - *one\n  - *one\n",
        "steps: []",
    ],
)
def test_a_step_goes_in_at_any_place_and_comments_stay(play, text):
    player = play()
    steps = yaml.safe_load(text)["steps"]
    for after in range(len(steps) + 1):
        edited = player.run(text, after=after, insert='create: "x/y"\nwith: {spec: {v: "1"}}')["reel"]["source"]
        added = {"create": "x/y", "with": {"spec": {"v": "1"}}}
        assert yaml.safe_load(edited)["steps"] == [*steps[:after], added, *steps[after:]]
        assert re.findall("#.*", edited) == re.findall("#.*", text)


def test_the_server_answers_only_its_own_page_and_reads_no_named_file(sim, play):
    sim.write("secret.yaml", SMALL)
    player = play()
    assert player.ask("/")[0] == 200
    assert player.ask("/", Host="example.com")[0] == 403
    assert player.ask("/run", json.dumps({"text": SMALL}), Origin="http://example.com")[0] == 403
    for path in ["/secret.yaml", "/lessons/../secret.yaml", "/secret.html", "/run"]:
        assert player.ask(path)[0] == 404
    for body in ["{", "[]", "[" * 500_000, '{"text": 1}', json.dumps({"text": SMALL, "exercise": "secret.yaml"})]:
        assert player.ask("/run", body)[0] == 400
    assert "empty" in player.run("", name="secret.yaml")["error"]


def test_one_request_is_bounded(play):
    player = play()
    assert "limit of 50,000 steps" in player.run("steps: [{repeat: 9000000, steps: [start]}]")["error"]
    ticks = "informers: {pods: {resync: 1s}}\nsteps: [{create: a/b}, start, {wait: 100h}]"
    assert "live player's limit" in player.run(ticks)["error"]
    assert player.ask("/run", json.dumps({"text": "#" * 1_100_000}))[0] == 413
    assert len(player.run(SMALL)["reel"]["steps"]) == 3


def test_play_reads_its_file_again_at_each_visit(sim, play):
    sim.write("s.yaml", "title: first\n" + SMALL)
    player = play("s.yaml", "--client", "java")
    sim.write("s.yaml", "title: second\n" + SMALL)
    reel = player.page()["reel"]
    assert (reel["title"], reel["client"]) == ("second", "java")


def test_play_reports_bad_input_before_it_listens(sim, play):
    sim.write("s.yaml", "steps: [strat]")
    assert "s.yaml:1" in sim("play", "s.yaml", status=2).stderr
    assert "tombstone" in sim("play", "tombstoen", status=2).stderr
    assert "in use" in sim("play", "--port", play().port, status=3).stderr


def test_each_exercise_is_met_by_its_solution_and_not_by_its_starter(sim, play):
    player = play()
    folders = sorted((sim.root / "scenarios" / "exercises").iterdir())
    assert folders
    for folder in folders:
        page = player.page(f"/exercises/{folder.name}.html")
        exercise = page["exercise"]
        assert exercise["hint"] and "Hint:" not in exercise["goal"]
        assert page["reel"]["grade"]["problems"] and not page["reel"]["grade"]["met"]
        assert player.run(exercise["solution"], exercise=exercise["name"])["reel"]["grade"]["met"]


@pytest.mark.parametrize("args", [["mine"], ["mine/starter.yaml"], ["work.yaml", "--against", "mine/key.yaml"]])
def test_an_exercise_on_disk_is_graded(sim, play, args):
    for name in ["mine/starter.yaml", "work.yaml"]:
        sim.write(name, SMALL)
    sim.write("mine/key.yaml", "steps: [{expect: {items: {}}}]")
    player = play(*args)
    page = player.page()
    assert not page["reel"]["grade"]["met"]
    answer = player.run(SMALL, exercise=page["exercise"]["name"], after=2, insert="delete: shop/cart")
    assert answer["reel"]["grade"]["met"]


@pytest.mark.large
def test_the_course_has_every_lesson_and_no_dead_link(sim):
    sim("course", "--out", "site")
    site = sim.folder / "site"
    links = set(re.findall(r'<a href="([^"#]+)', (site / "index.html").read_text()))
    assert links == {str(file.relative_to(site)) for file in site.rglob("*.*")} - {"index.html"}
    for lesson in (sim.root / "scenarios" / "lessons").iterdir():
        page = (site / "lessons" / f"{lesson.stem}.html").read_text()
        assert data_of(page)["reel"]["title"] == yaml.safe_load(lesson.read_text())["title"]
        assert ET.parse(site / "lessons" / f"{lesson.stem}-index.svg").getroot().tag.endswith("svg")

    starter = next(site.rglob("starter.yaml"))
    starter.write_text("my work")
    assert "--force" in sim("course", "--out", "site", status=2).stderr
    assert starter.read_text() == "my work"
