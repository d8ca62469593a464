"""The lessons, exercises and bug museum under scenarios/."""

import re

import pytest
from conftest import ROOT

LESSONS = sorted(ROOT.glob("scenarios/lessons/*.yaml"))
EXERCISES = sorted(ROOT.glob("scenarios/exercises/*"))
MUSEUM = sorted(ROOT.glob("scenarios/bugs/*.yaml"))

CHECKOUT = "{create: payments/checkout}"
SILVER = "{create: payments/checkout, with: {metadata: {labels: {tier: silver}}}}"
RUNNING = "{update: payments/checkout, with: {status: {phase: Running}}}"
DELETE = "{delete: payments/checkout}"
SETTINGS = "{create: payments/settings, kind: ConfigMap}"
LEDGER = "{create: payments/ledger}"
MOVED = "{update: payments/ledger, with: {spec: {nodeName: worker-b}}}"
OWNER = "{metadata: {ownerReferences: [{name: billing}]}}"
OWNED = f"{{create: payments/checkout, with: {OWNER}}}"
EACH_OWNER = "{addIndex: byController, path: '{range .metadata.ownerReferences[%s]}{.kind}/{.name}{end}'}"

# Scripts that run without a refusal and look like an answer, but dodge the point of the exercise.
CHEATS = {
    "01-pods-on-a-node": ["{addIndex: byNodeName, path: .metadata.namespace}"],
    "02-every-image": [f"{{addIndex: byImage, path: '.spec.containers[{n}].image'}}" for n in ("1", "-1", "0:2")],
    "03-controlling-owner": [EACH_OWNER % which for which in ("*", "0", "1", '?(@.kind=="Job")')],
    "04-nil-from-a-lookup": [
        f"{SILVER}, start, {{mutate: payments/checkout, with: {{metadata: {{labels: {{tier: gold}}}}}}}}",
        f"{SILVER}, start, {{pause: queue}}, {DELETE}",
    ],
    "05-fall-behind": [
        f"{CHECKOUT}, start, {{pause: handlers}}, {RUNNING}",
        f"{CHECKOUT}, start, {{pause: watch}}, {RUNNING}, {{drop: watch}}",
        f"{CHECKOUT}, start, {RUNNING}, {{mutate: payments/checkout, with: {{metadata: {{resourceVersion: '101'}}}}}}",
    ],
    "06-jump-the-queue": [
        f"start, {CHECKOUT}, {RUNNING}, {LEDGER}",
        f"start, {{pause: watch}}, {CHECKOUT}, {LEDGER}, {RUNNING}, {{resume: watch}}",
    ],
    "07-save-the-list": [
        f"start, {CHECKOUT}",
        f"{CHECKOUT}, {SETTINGS}, start",
        f"start, {CHECKOUT}, {SETTINGS}, {RUNNING}",
        f"start, {CHECKOUT}, {SETTINGS}, relist",
    ],
    "08-get-a-tombstone": [
        f"{CHECKOUT}, start, disconnect, {DELETE}, reconnect",
        f"{CHECKOUT}, start, {DELETE}, relist",
    ],
    "09-swap-a-pod": [
        f"{LEDGER}, start, {SETTINGS}, {MOVED}",
        f"{LEDGER}, start, {SETTINGS}, {{mutate: payments/ledger, with: {{metadata: {{uid: other}}}}}}, {MOVED}",
    ],
    "10-haunt-java": [
        f"start, {CHECKOUT}, disconnect, {DELETE}",
        f"start, relist, {CHECKOUT}, {{pause: watch}}, {DELETE}, {{drop: watch}}",
    ],
    "11-trip-the-shortcut": [
        f"{OWNED}, start, {{update: payments/checkout, with: {{metadata: {{ownerReferences: null}}}}}}",
        f"{CHECKOUT}, start, {{mutate: payments/checkout, with: {OWNER}}}",
    ],
}


def each(name, paths):
    return pytest.mark.parametrize(name, paths, ids=lambda path: path.stem)


def test_lessons_and_museum_pass_under_every_client(sim):
    sim("test", *LESSONS, *MUSEUM, "--client", "all")


def test_lessons_are_numbered_without_a_gap():
    assert [int(lesson.name[:2]) for lesson in LESSONS] == list(range(1, len(LESSONS) + 1))


def test_no_two_built_in_scenarios_share_a_name():
    names = [re.sub(r"^\d+-", "", path.stem) for path in LESSONS + EXERCISES + MUSEUM]
    assert len(names) == len(set(names))


@each("lesson", LESSONS)
def test_a_lesson_asks_a_question_that_it_checks(lesson):
    steps = re.split(r"^  - ", lesson.read_text(encoding="utf-8"), flags=re.MULTILINE)
    assert any(re.search(r"\?$", step, re.MULTILINE) for step in steps if step.startswith(("query:", "expect:")))
    assert all("returns:" in step or "fails:" in step for step in steps if step.startswith("query:"))


@each("exercise", EXERCISES)
def test_the_solution_passes_and_the_starter_does_not(sim, exercise):
    sim("test", exercise / "solution.yaml")
    sim("test", exercise / "solution.yaml", "--against", exercise / "key.yaml")
    sim("test", exercise / "starter.yaml", "--against", exercise / "key.yaml", status=1)
    assert "\n\n  Hint: " in (exercise / "starter.yaml").read_text(encoding="utf-8")


@each("exercise", EXERCISES)
def test_cheats_fail(sim, exercise):
    for steps in ["start", *CHEATS[exercise.name]]:
        homework = sim.write("homework.yaml", f"check: []\nsteps: [{steps}]\n")
        sim("test", homework)
        sim("test", homework, "--against", exercise / "key.yaml", status=1)


def test_a_student_may_check_their_own_calls(sim):
    exercise = ROOT / "scenarios/exercises/08-get-a-tombstone"
    check = "  - expect: {calls: {log: [add payments/checkout initial, delete payments/checkout tombstone]}}\n"
    homework = sim.write("homework.yaml", (exercise / "solution.yaml").read_text(encoding="utf-8") + check)
    sim("test", homework, "--against", exercise / "key.yaml")


def test_each_fixed_bug_has_a_museum_piece_that_depends_on_it(sim):
    names = [line.split()[0] for line in sim("list", "bugs").stdout.splitlines()]
    assert names
    for name in names:
        text = (ROOT / "scenarios/bugs" / f"{name}.yaml").read_text(encoding="utf-8")
        assert "https://github.com/kubernetes/kubernetes/pull/" in text
        sim("test", sim.write("fixed.yaml", text.replace(f"bugs: [{name}]\n", "")), status=1)


def test_the_memory_lesson_quotes_the_true_sizes(sim):
    shown = sim("show", "memory", "--stats").stdout
    whole, trimmed = map(int, re.findall(r"(\d+) B of JSON", shown))
    told = " ".join(sim("run", "memory", "--no-journal").stdout.split())
    assert f"{(whole - trimmed) / whole:.0%}" in told
    assert f"{whole} bytes in whole and {trimmed} in trimmed" in told
