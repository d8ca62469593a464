"""What `import` will not read or keep, and what it leaves behind when it stops."""

import base64
import gzip
import json

import pytest
from captures import INITIAL, WATCH, cache_of, event, kubectl_list, lines, objects, pod, raw_list, save, versions, yaml

A, B = pod("a", 7), pod("b", 8)
ADD_A, ADD_B = lines(event("ADDED", A)), lines(event("ADDED", B))
FIRST_PAGE = lines(raw_list(9, A, **{"continue": "x", "remainingItemCount": 2}))
DEEP = lines(event("ADDED", pod("a", 1, spec="HERE"))).replace('"HERE"', "[" * 300 + "]" * 300)

REFUSED = {
    "table": ("NAMESPACE   NAME   READY\nshop   a   1/1\n", "1.txt:1: ", "-o json"),
    "table with no header": ("shop   a   1/1\nshop   b   1/1\n", "1.txt:1: ", "-o json"),
    "table as json": (lines({"kind": "Table", "metadata": {}, "rows": []}), "1.txt:1: ", "-o json"),
    "describe": ("Name:         a\nNamespace:    shop\n", "1.txt:1: ", "-o json"),
    "untyped watch": (lines(A, B, pod("a", 9)), "1.txt:3: ", "--output-watch-events"),
    "untyped yaml watch": (yaml(A) + "---\n" + yaml(pod("a", 9)), "1.txt:9: ", "--output-watch-events"),
    "untyped watch after a list": (lines(raw_list(6), A, B), "1.txt:3: ", "--output-watch-events"),
    "manifest after its object": (lines(raw_list(7, A), pod("a", "")), "1.txt:2: ", "no resourceVersion"),
    "manifest twice": ("metadata: {name: a}\n---\nmetadata: {name: a}\n", "1.txt:3: ", "already on line 1"),
    "first page alone": (FIRST_PAGE, "1.txt:1: ", "next page"),
    "missing page": (FIRST_PAGE + lines(raw_list(9, B)), "1.txt:1: ", "next page"),
    "page of another list": (FIRST_PAGE + lines(raw_list(10, A, B)), "1.txt:1: ", "next page"),
    "cut list": (ADD_A + lines(raw_list(9, A, B))[:-30], "1.txt:2: ", "cut off"),
    "cut yaml list": (yaml(kubectl_list(A, B)).split('kind: "List')[0], "1.txt:1: ", "cut off"),
    "forbidden": (lines({"kind": "Status", "code": 403, "message": "no entry"}), "1.txt:1: ", "no entry"),
    "bad literal": (ADD_A + ADD_B.replace('"v1"', "tru"), "1.txt:2: ", "invalid JSON"),
    "split literal": (json.dumps(kubectl_list(A), indent=1).replace('"Pod"', "tr ue"), "1.txt:4: ", "invalid JSON"),
    "bad third item": (json.dumps(kubectl_list(A, B, pod("", 1), A), indent=1), "1.txt:24: ", "metadata.name"),
    "missing comma": (lines(raw_list(9, A, B)).replace("},{", "}{"), "1.txt:1: ", "expected ,"),
    "trailing comma": (lines(raw_list(9, A)).replace("}]", "},]"), "1.txt:1: ", "invalid JSON"),
    "bad list field": (lines(raw_list(9, A)).replace('"v1"', "01"), "1.txt:1: ", "invalid JSON"),
    "line cut in a string": (ADD_A[:40] + "\n" + ADD_B, "1.txt:1: ", "inside a string"),
    "line cut in the middle": (ADD_A[:-4] + "\n" + ADD_B + ADD_B, "1.txt:1: ", "never closed"),
    "indented and unclosed": (ADD_A + '{\n "metadata": {{\n }\n}\n', "1.txt:2: ", "never closed"),
    "whole line unclosed": (ADD_A + ADD_B[:-2] + "\n", "1.txt:2: ", "never closed"),
    "kubectl's error": (ADD_A + "error: connection lost\n", "1.txt:2: ", "invalid JSON"),
    "not utf-8": (ADD_A.encode().replace(b"uid-a", b"\xe9"), "1.txt:1: ", "UTF-8"),
    "unknown type": (lines(event("MODIFED", A)), "1.txt:1: ", "MODIFIED"),
    "no object": (ADD_A + '{"type":"ADDED"}\n', "1.txt:2: ", '"object"'),
    "no name": (lines(kubectl_list({"metadata": {}})), "1.txt:1: ", "metadata.name"),
    "number for a name": ("kind: Pod\nmetadata: {name: 1.10}\n", "1.txt:1: ", "quotes"),
    "bad version": (lines(event("ADDED", pod("a", "x1"))), "1.txt:1: ", "whole number"),
    "kind with a slip": (lines(kubectl_list(A, pod("b", 1, "Pod "))), "1.txt:1: ", '"Pod " is no kind'),
    "kind spelled two ways": (ADD_A + lines(event("ADDED", pod("b", 8, "pod"))), "1.txt:2: ", "also spelled pod"),
    "comment": ("// pods\n" + ADD_A, "1.txt:1: ", "no comments"),
    "bad yaml": ("kind: Pod\nmetadata:\n\tname: a\n", "1.txt:3: ", "tabs"),
    "scenario": ("steps: [start]\n", "1.txt:1: ", "informer-sim run"),
    "other json": ('{"name": "x"}', "1.txt:1: ", "no list"),
    "gzip": (gzip.compress(ADD_A.encode()), "1.txt:1: ", "zcat"),
    "empty": ("", "1.txt: ", "no list"),
    "too deep": (DEEP, "1.txt:1: ", "limit of 200 levels"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_place_and_the_cause_and_leaves_no_journal(sim, case):
    capture, place, cause = REFUSED[case]
    message = sim("import", *save(sim, capture), status=2).stderr
    assert place in message
    assert cause in message
    assert [path.name for path in sim.folder.iterdir()] == ["1.txt"]


@pytest.mark.parametrize("write", [lines, yaml])
def test_an_object_past_the_size_limit_is_refused(sim, write):
    huge = write(kubectl_list(pod("a", 1, data="x" * (17 << 20))))
    assert "limit of 16 MiB" in sim("import", *save(sim, huge), status=2).stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--index", ".spec.nodeName"], "NAME=PATH"),
        (["--index", "a=spec"], "bad JSONPath"),
        (["--index", "namespace=.spec.x"], "already"),
        (["--drop", ".metadata"], "the cache needs"),
        (["--client", "jav"], "java"),
        (["--key", "shop/a"], "--to-scenario"),
        (["--to-scenario", "s.yaml", "--key", "a"], "no object with this key"),
        (["--to-scenario", "1.txt", "--force"], "is an input"),
        (["--to-scenario", "1.db"], "different names"),
        (["--journal", "1.txt", "--force"], "is an input"),
        (["missing.json"], "missing.json: no such file"),
        (["."], "folder"),
    ],
)
def test_bad_usage_is_refused(sim, options, cause):
    assert cause in sim("import", *save(sim, ADD_A), *options, status=2).stderr
    assert [(path.name, path.read_text()) for path in sim.folder.iterdir()] == [("1.txt", ADD_A)]


def test_a_late_refusal_leaves_an_earlier_journal_alone_and_no_new_one(sim):
    # Long enough for the journal to have reached the disk.
    long_and_bad = save(sim, (INITIAL.read_text() + WATCH) * 6 + "{]")
    sim("import", *long_and_bad, status=2)
    assert [path.name for path in sim.folder.iterdir()] == ["1.txt"]

    sim("import", INITIAL, "--journal", "1.db")
    before = (sim.folder / "1.db").read_bytes()
    assert "--force" in sim("import", INITIAL, "--journal", "1.db", status=2).stderr
    sim("import", *long_and_bad, "--force", status=2)
    assert (sim.folder / "1.db").read_bytes() == before


def test_what_a_pipe_gave_before_a_refusal_is_kept_as_incomplete(sim):
    assert "incomplete" in sim("import", "-", stdin=lines(raw_list(9, A)) + "{]", status=2).stderr
    assert versions(sim.folder / "stdin.db") == {"shop/a": "7"}
    assert "incomplete" in sim("show", "stdin.db").stderr


@pytest.mark.parametrize(
    ("write", "between"), [(lines, ""), (lambda each: json.dumps(each, indent=2), "\n"), (yaml, "---\n")]
)
def test_a_last_event_cut_anywhere_is_reported_and_the_rest_kept(sim, write, between):
    first, last = write(event("ADDED", A)) + between, write(event("ADDED", pod("b", 8, spec="한글"))).rstrip().encode()
    for length in range(1, len(last), 3):
        result = sim("import", *save(sim, first.encode() + last[:length]), "--no-journal", "--output", "json")
        assert "cut off" in result.stderr, last[:length]
        assert json.loads(result.stdout)["events"] == 1


PLAIN = "hunter2-FAKE"
ENCODED = base64.b64encode(PLAIN.encode()).decode()
APPLIED = {"kubectl.kubernetes.io/last-applied-configuration": lines({"kind": "Secret", "stringData": {"k": PLAIN}})}
SECRET = pod("s", 3, "Secret", data={"k": ENCODED}, metadata={"annotations": APPLIED | {"team": "shop"}})
SECRETS = {
    "kubectl list": yaml(kubectl_list(A, SECRET)),
    "raw list": lines(raw_list(3, SECRET, kind="Secret")),
    "raw list that names its kind last": json.dumps(raw_list(3, SECRET, kind="Secret"), sort_keys=True),
    "items with no kind": json.dumps(raw_list(3, SECRET)["items"]),
    "event": lines(event("ADDED", SECRET)),
    "manifest": yaml(pod("s", 3, "Secret", stringData={"k": PLAIN})),
    "metadata only": lines(pod("s", 3, "PartialObjectMetadata", metadata={"annotations": APPLIED})),
}


@pytest.mark.parametrize("form", SECRETS)
def test_secret_values_reach_no_output_unless_asked_for(sim, form):
    def written(*options):
        indexes = "--index", "value=.data.k", "--index", "notes=.metadata.annotations.*"
        result = sim("import", *save(sim, SECRETS[form]), *indexes, "--to-scenario", "s.yaml", "--force", *options)
        files = b"".join(path.read_bytes() for path in sim.folder.iterdir() if path.name != "1.txt")
        return result.stdout + result.stderr + files.decode("latin-1")

    hidden = written()
    assert PLAIN not in hidden
    assert ENCODED not in hidden
    assert "--keep-secrets" in hidden
    assert PLAIN in written("--keep-secrets")


def test_only_the_values_of_secrets_are_taken_out(sim):
    settings = pod("s", 4, "ConfigMap", data={"k": "v"})
    cache_of(sim, lines(kubectl_list(SECRET, settings)))
    secret = objects(sim.folder / "out.db", "secrets")["shop/s"]
    assert secret["data"] == {"k": "REDACTED"}
    assert secret["metadata"]["annotations"] == dict.fromkeys(APPLIED, "REDACTED") | {"team": "shop"}
    assert objects(sim.folder / "out.db", "configmaps") == {"shop/s": settings}


@pytest.mark.parametrize(
    ("name", "flag"), [("kubectl-table.txt", "-o json"), ("kubectl-untyped.json", "--output-watch-events")]
)
def test_recorded_forms_that_cannot_be_read_rightly(sim, corpus, name, flag):
    assert flag in sim("import", corpus / "captures" / "rollout" / name, status=2).stderr
