"""The recordings of the real clients pass, and none of what they expect is ignored."""

import random

import pytest
import yaml

RECORDINGS = "tests/conformance/recordings"
# What stands in for an empty list or map: the right shape for the field, and the wrong content.
NOT_EMPTY = {"queue": "[[x]]", "items": "{x: 1}", "server": "{x: 1}", "indices": "{x: [y]}"}


def leaves(node):
    children = [] if isinstance(node, yaml.ScalarNode) else node.value
    if not children:
        yield node
    for child in children:
        yield from leaves(child[1] if isinstance(child, tuple) else child)


def expected_values(steps, client):
    """Each (field, leaf) that a run under the client compares."""
    for step in steps.value:
        fields = {key.value: value for key, value in step.value} if isinstance(step, yaml.MappingNode) else {}
        if "only" in fields and client not in [name.value for name in fields["only"].value] or "fails" in fields:
            continue
        if "repeat" in fields:
            yield from expected_values(fields["steps"], client)
        if "returns" in fields:
            yield from (("returns", leaf) for leaf in leaves(fields["returns"]))
        for key, value in fields["expect"].value if "expect" in fields else []:
            yield from ((key.value, leaf) for leaf in leaves(value))


def wrong_value(field, leaf):
    if isinstance(leaf, yaml.SequenceNode):
        return NOT_EMPTY[field] if field == "queue" else "[x]"
    if isinstance(leaf, yaml.MappingNode):
        return NOT_EMPTY.get(field, "{x: y}")
    if leaf.value.isdigit() or leaf.value == "*":
        return "9999"
    return {"true": "false", "false": "true"}.get(leaf.value, "x")


def write_mutants(files, folder, most):
    """Copies of each file with one expected value changed. Returns how many, and the fields that were changed."""
    folder.mkdir()
    count, fields = 0, set()
    for file in files:
        text = file.read_text(encoding="utf-8")
        top = {key.value: value for key, value in yaml.compose(text, yaml.CSafeLoader).value}
        values = list(expected_values(top["steps"], top["client"].value if "client" in top else "go-deltafifo"))
        for field, leaf in random.Random(file.name).sample(values, min(most, len(values))):
            mutant = text[: leaf.start_mark.index] + wrong_value(field, leaf) + text[leaf.end_mark.index :]
            (folder / f"{count}-{file.name}").write_text(mutant, encoding="utf-8")
            count += 1
            fields.add(field)
    return count, fields


def assert_every_mutant_fails(sim, files, most):
    count, fields = write_mutants(files, sim.folder / "mutants", most)
    report = sim.json("test", "mutants", status=1)
    assert [case["file"] for case in report["cases"] if case["passed"] or case["malformed"]] == []
    assert report["failed"] == count
    return fields


def test_the_committed_recordings_pass(sim):
    files = list((sim.root / RECORDINGS).rglob("*.yaml"))
    assert sim("test", sim.root / RECORDINGS).stdout.endswith(f"{len(files)} passed, 0 failed\n")


@pytest.mark.large
def test_changing_one_value_of_a_recording_fails_it_and_update_mends_it(sim):
    fields = assert_every_mutant_fails(sim, sorted((sim.root / RECORDINGS).rglob("*.yaml")), most=20)
    assert fields >= {"synced", "items", "indices", "queue", "calls", "returns"}
    assert all(case["updated"] for case in sim.json("test", "mutants", "--update")["cases"])
    sim("test", "mutants")


@pytest.mark.parametrize("folder", ["go-deltafifo", "go-realfifo", "java", "bugs", "contract"])
def test_the_corpus_passes(sim, corpus, folder):
    path = corpus / "conformance" / folder
    options, clients = (["--client", "all"], 3) if folder == "contract" else ([], 1)
    assert sim.json("test", path, *options)["passed"] == clients * len(list(path.glob("*.yaml")))


def test_changing_any_value_of_the_contract_fails_it(sim, corpus):
    fields = assert_every_mutant_fails(sim, sorted((corpus / "conformance" / "contract").glob("*.yaml")), most=1000)
    assert fields >= {"objects", "pending", "handlersSynced", "requests", "server"}


def test_changing_one_value_of_the_corpus_fails_it(sim, corpus):
    assert_every_mutant_fails(sim, sorted((corpus / "conformance").rglob("*.yaml")), most=3)
