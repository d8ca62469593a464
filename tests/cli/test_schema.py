"""The JSON Schema knows the same words as the parser, and judges scenarios as it does."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

SCHEMA = json.loads((Path(__file__).parents[2] / "docs" / "scenario.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
DEFINED = SCHEMA["definitions"]
STEP = DEFINED["mappedStep"]
VERBS = list(STEP["dependencies"])
COMMON = DEFINED["commonField"]["enum"]


def load(text):
    return yaml.load(text, Loader=yaml.CSafeLoader)


def fields_of(verb):
    return STEP["dependencies"][verb]["propertyNames"]["anyOf"][0]["enum"][1:]


def informer(fields):
    return f"informers: {{pods: {fields}}}\nsteps: []"


def step(text):
    return f"steps: [{text}]"


# Where WORD stands, the parser is given one that is like no other. It then lists all that it knows.
VOCABULARIES = {
    "WORD: 1": SCHEMA["properties"],
    "client: WORD": DEFINED["client"]["enum"],
    "bugs: [WORD]": DEFINED["bug"]["enum"],
    "check: [WORD]": DEFINED["invariants"]["items"]["enum"],
    informer("{WORD: 1}"): DEFINED["informer"]["properties"],
    informer("{transform: {WORD: 1}}"): DEFINED["informer"]["properties"]["transform"]["properties"],
    informer("{handlers: {log: {WORD: 1}}}"): DEFINED["handler"]["properties"],
    step("{addHandler: h, ignores: [WORD]}"): STEP["properties"]["ignores"]["items"]["enum"],
    step("WORD"): [*VERBS, "say"],
    step("{pause: WORD}"): DEFINED["stage"]["enum"],
    step("{query: WORD}"): STEP["properties"]["query"]["enum"],
    step("{expect: {WORD: 1}}"): DEFINED["expect"]["properties"],
    step("{expect: {requests: {WORD: 1}}}"): DEFINED["expect"]["properties"]["requests"]["properties"],
    **{step(f"{{{verb}: x, WORD: 1}}"): fields_of(verb) + COMMON for verb in VERBS},
}


@pytest.mark.parametrize("text", VOCABULARIES)
def test_schema_and_parser_know_the_same_words(sim, text):
    message = sim("run", "--no-journal", sim.write("s.yaml", text.replace("WORD", "z" * 40)), status=2).stderr
    known = re.search(r"expected one of: (.*)", message)[1].split(", ")
    assert sorted(known) == sorted(VOCABULARIES[text])


def test_every_field_of_a_step_is_described():
    assert set(STEP["properties"]) == {*VERBS, *COMMON, *(field for verb in VERBS for field in fields_of(verb))}
    assert STEP["if"]["propertyNames"]["not"]["enum"] == VERBS


@pytest.mark.parametrize(
    "text",
    [
        *map(step, [*VERBS, "say", "{start: }", "{start: 1}", "{say: hi}", "{label: a}", "{say: hi, times: 1}"]),
        *map(step, ["{create: a, delete: a}", "{create: a/b/c}", "{create: {metadata: {}}}", "{update: a}"]),
        *map(step, ["{create: a, with: []}", "{drop: queue}", "{addIndex: i}", "{addIndex: i, path: spec}"]),
        *map(step, ["{wait: 30}", "{wait: 0}", "{wait: 1h0.5s}", "{wait: -1s}", "{repeat: -1, steps: []}"]),
        *map(step, ["{repeat: 1}", "{repeat: 2, steps: [{wait: '${i}s'}]}", "{start: , only: []}"]),
        *map(step, ["{expect: {}}", "{expect: {items: {a: '*'}}}", "{expect: {items: {a: new}}}"]),
        *map(step, ["{expect: {queue: [Added a]}}", "{expect: {synced: 1}}", "{query: list, returns: [[a]]}"]),
        *map(informer, ["null", "{indexes: {namespace: .a}}", "{indexes: {a: {.spec}}}", "{handlers: [log]}"]),
        "title: no steps",
        "violates: {java: [snapshot]}\nsteps: []",
        "violates: {rust: [snapshot]}\nsteps: []",
    ],
)
def test_schema_and_parser_give_the_same_verdict(sim, text):
    refused = sim("run", "--no-journal", sim.write("s.yaml", text), status=None).returncode == 2
    assert VALIDATOR.is_valid(load(text)) != refused


def assert_valid(files):
    assert files
    for file in files:
        error = jsonschema.exceptions.best_match(VALIDATOR.iter_errors(load(file.read_bytes())))
        assert error is None, f"{file}: {error.message}"


def test_our_scenarios_are_valid(sim):
    VALIDATOR.check_schema(SCHEMA)
    assert_valid([file for folder in ("scenarios", "tests") for file in (sim.root / folder).rglob("*.yaml")])


def test_the_contract_scenarios_are_valid(corpus):
    assert_valid(list((corpus / "conformance" / "contract").rglob("*.yaml")))
