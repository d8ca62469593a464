"""Every form of capture that `import` reads."""

import json

import pytest
from captures import (
    FINAL,
    GONE,
    INITIAL,
    WATCH,
    cache_of,
    end_of_list,
    event,
    kubectl_list,
    lines,
    listed,
    objects,
    pod,
    raw_list,
    save,
    versions,
    yaml,
)
from support import key_of

CLIENTS = ["go-deltafifo", "go-realfifo", "java"]
A, B, C = pod("a", 7), pod("b", 5, spec={"nodeName": "서버-甲 🚀"}), pod("c", 9)
BOTH = {"shop/a": "7", "shop/b": "5"}
STREAM = [event("ADDED", A), event("ADDED", B), event("ADDED", C), event("DELETED", pod("c", 10))]


def calls(sim):
    return sim("replay", "out.db").stdout


@pytest.mark.parametrize("client", CLIENTS)
def test_a_real_list_and_watch_add_up_to_the_final_list(sim, client):
    options = ["--client", client, "--index", "byNodeName=.spec.nodeName"]
    assert cache_of(sim, INITIAL.read_text(), WATCH, options=options) == listed(FINAL)
    final = json.loads(FINAL.read_text())["items"]
    on_a = sorted(key_of(each) for each in final if each["spec"].get("nodeName") == "worker-a")
    assert sim.json("show", "out.db")["informers"]["pods"]["indices"]["byNodeName"]["worker-a"] == on_a
    assert sim.json("check", "out.db")["invariants"]["cache-converges"]["status"] == "not checked"


FORMS = {
    "raw list": lines(raw_list(9, A, B)),
    "raw list with sorted keys": json.dumps(raw_list(9, A, B), sort_keys=True, indent="\t"),
    "pages": lines(raw_list(9, A, **{"continue": "x", "remainingItemCount": 1}), raw_list(9, B)),
    "kubectl json": json.dumps(kubectl_list(A, B), indent=4),
    "kubectl yaml": yaml(kubectl_list(A, B)),
    "listed twice": lines(kubectl_list(pod("a", 3), B, A, B)),
    "watch": lines(*STREAM),
    "watch with no last line break": lines(*STREAM).rstrip(),
    "watch on one line": lines(*STREAM).replace("\n", ""),
    "watch with spaces": "\n\n".join(map(json.dumps, STREAM)),
    "watch indented": "\n".join(json.dumps(each, indent=2, sort_keys=True) for each in STREAM),
    "watch with more fields": lines(*(each | {"seen": {"at": 1}} for each in STREAM)),
    "watch yaml": "---\n".join(map(yaml, STREAM)),
    "watch in an array": json.dumps(STREAM),
    "streaming list": lines(*STREAM[:3], end_of_list(9), STREAM[3]),
    "manifests": "# two pods\n---\n" + yaml(A) + "---\n---\n" + yaml(B) + "---\n",
    "objects from jq": json.dumps(A, indent=2) + json.dumps(B, indent=2),
    "array of objects": json.dumps([A, B]),
    "yaml array of objects": yaml([A, B]),
}
SAVED_AS = {
    "utf-8": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "trailing separator": lambda text: (text + "\n---\n").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_cache_however_it_is_saved(sim, form):
    for encode in SAVED_AS.values():
        assert cache_of(sim, encode(FORMS[form])) == BOTH
        assert objects(sim.folder / "out.db")["shop/b"]["spec"] == B["spec"]


@pytest.mark.parametrize("write", [yaml, lambda value: json.dumps(value, indent=4, sort_keys=True)])
def test_kubectl_layouts_give_back_real_objects_exactly(sim, write):
    items = [{"apiVersion": "v1", "kind": "Pod", **item} for item in json.loads(FINAL.read_text())["items"]]
    cache_of(sim, write(kubectl_list(*items)))
    assert objects(sim.folder / "out.db") == {key_of(item): item for item in items}


def test_values_that_straddle_reads_are_whole(sim):
    # Long runs of escapes, at both parities, so that some read ends between a backslash and its quote.
    big = [pod(name, 1, data={"text": name + '"}\\' * 150_000}) for name in ("a", "bb", "ccc")]
    cache_of(sim, lines(kubectl_list(*big[:2]), event("ADDED", big[2])))
    assert objects(sim.folder / "out.db") == {key_of(each): each for each in big}


@pytest.mark.parametrize("layout", [{"separators": (",", ":")}, {}, {"indent": 0}, {"indent": 4}])
def test_what_looks_like_the_next_item_inside_an_item_is_not_taken_for_it(sim, layout):
    items = [pod(f"p{n}", n + 1, nested=[A, B], text=',{"apiVersion":') for n in range(150)]
    cache_of(sim, json.dumps(kubectl_list(*items), **layout))
    assert objects(sim.folder / "out.db") == {key_of(item): item for item in items}


def test_each_kind_has_its_own_informer(sim):
    node = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "worker-a", "resourceVersion": "4"}}
    policy = pod("web", 6, "NetworkPolicy", "networking.k8s.io/v1", object={"own": "field"})
    knative = pod("web", 3, "Service", "serving.knative.dev/v1")
    first = lines(kubectl_list(pod("web", 1), pod("web", 2, "Service"), knative, node))
    later = lines(policy, event("DELETED", pod("web", 8, "Service")))
    assert cache_of(sim, first, later) == {"shop/web": "1"}
    journal = sim.folder / "out.db"
    assert versions(journal, "services") == {}
    assert versions(journal, "services.serving.knative.dev") == {"shop/web": "3"}
    assert versions(journal, "nodes") == {"worker-a": "4"}
    assert objects(journal, "networkpolicies") == {"shop/web": policy}
    sim("check", "out.db")


RELISTS = {
    "raw list": lines(raw_list(20, A, C)),
    "kubectl list": yaml(kubectl_list(A, C)),
    "streaming list": lines(event("ADDED", A), event("ADDED", C), end_of_list(20)),
    "kubectl watch": lines(event("ADDED", A), event("ADDED", C)),
}


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("form", RELISTS)
def test_a_list_after_a_410_is_a_relist_with_tombstones(sim, form, client):
    captures = lines(raw_list(8, A, B)), lines(GONE), RELISTS[form]
    assert cache_of(sim, *captures, options=["--client", client]) == {"shop/a": "7", "shop/c": "9"}
    assert "shop/b@5 tombstone" in calls(sim)


def test_an_empty_list_empties_the_cache(sim):
    assert cache_of(sim, lines(kubectl_list())) == {}
    assert cache_of(sim, lines(kubectl_list(A)), lines(kubectl_list())) == {}
    assert cache_of(sim, lines(raw_list(8, A)), lines(raw_list(9) | {"items": None})) == {}


def test_a_streaming_list_is_a_list(sim):
    result = sim.json("import", *save(sim, FORMS["streaming list"]))
    assert (result["lists"], result["listed"], result["events"], result["steps"]) == (1, 3, 1, 2)


def test_files_of_single_objects_add_up(sim):
    assert cache_of(sim, yaml(pod("a", 3)), json.dumps(B), yaml(A)) == BOTH
    assert cache_of(sim, lines(raw_list(6, pod("a", 3), B)), yaml(A)) == BOTH
    assert cache_of(sim, "kind: Pod\nmetadata: {name: plain}\n") == {"plain": None}


@pytest.mark.parametrize("client", CLIENTS)
def test_a_watch_with_no_list_raises_no_alarm(sim, client):
    watch = lines(event("DELETED", pod("unseen", 4)), event("MODIFIED", B), event("ADDED", A))
    assert cache_of(sim, watch, options=["--client", client]) == BOTH
    sim("import", *save(sim, WATCH), "--no-journal", "--client", client)


@pytest.mark.parametrize(
    ("later", "warning"),
    [
        (lines(GONE), "2.txt:1: the watch ended with 410 and no list follows"),
        (lines(GONE, event("ADDED", C)), "2.txt:2: the watch goes on after a 410 with no new list"),
        (lines(event("ERROR", {"code": 500}), event("ADDED", C)), "2.txt:1: the server ended the watch with 500"),
        (lines(event("ADDED", A)), "2.txt:1: shop/a is added again"),
        (lines(raw_list(9, C)), "2.txt:1: this list has none of the cached pods"),
    ],
)
def test_what_may_differ_from_the_cluster_is_a_warning(sim, later, warning):
    result = sim("import", *save(sim, lines(raw_list(8, A, B)), later), "--output", "json")
    assert warning in result.stderr
    assert [warning in each for each in json.loads(result.stdout)["warnings"]] == [True]
    sim("check", "1.db")


def test_captures_in_the_wrong_order_break_an_invariant(sim):
    result = sim("import", *save(sim, lines(raw_list(8, A)), lines(event("MODIFIED", pod("a", 6)))), status=1)
    assert "no-time-travel broke" in result.stdout
    assert "in the order" in result.stderr
    sim("check", "1.db", status=1)


def test_drop_is_the_transform(sim):
    cache_of(sim, INITIAL.read_text(), WATCH, options=["--drop", ".metadata.managedFields", "--drop", ".status"])
    cached = objects(sim.folder / "out.db").values()
    assert {("managedFields" in each["metadata"], "status" in each, "spec" in each) for each in cached} == {
        (False, False, True)
    }
    assert b"fieldsV1" not in (sim.folder / "out.db").read_bytes()


def test_the_summary_weighs_the_cache(sim):
    pods = [
        pod(f"p{n}", n + 1, spec={"nodeName": "a" if n % 3 else "b"}, status={"log": "x" * 900}) for n in range(300)
    ]
    arguments = "import", *save(sim, lines(kubectl_list(*pods))), "--no-journal", "--index", "node=.spec.nodeName"
    stats = sim.json(*arguments)["stats"]["pods"]
    assert (stats["objects"], stats["bytes"], stats["sampled"]) == (300, len(lines(*pods)) - 300, 200)
    assert stats["indexes"]["node"]["largest"] == [{"value": "a", "keys": 200}, {"value": "b", "keys": 100}]
    assert stats["heaviestFields"][0] == {"path": ".status.log", "bytes": pytest.approx(300 * 909, rel=0.01)}
    text = sim(*arguments).stdout
    for part in ("300 objects", "a (200), b (100)", "a sample of 200", ".status.log", "cache-converges is not checked"):
        assert part in text
    assert "300 objects" not in sim(*arguments, "--quiet").stdout


@pytest.mark.parametrize(
    ("captures", "final"),
    [
        ("initial.json watch.jsonl", "final.json"),
        ("initial.json gone.jsonl final.json", "final.json"),
        ("initial.json gone.jsonl page-1.json page-2.json page-3.json", "final.json"),
        ("initial.json gone.jsonl kubectl-watch.json", "final.json"),
        ("selector-initial.json selector-watch.jsonl", "selector-final.json"),
        *(
            (name, "final.json")
            for name in ("watchlist.jsonl", "kubectl-watch.json", "kubectl-watch.yaml", "mixed.json")
        ),
        ("kubectl-list.json nodes.json kubectl-list.yaml", "final.json"),
    ],
)
def test_each_recorded_form_gives_its_final_list(sim, corpus, captures, final):
    folder = corpus / "captures" / "rollout"
    assert "warning" not in sim("import", *(folder / name for name in captures.split()), "--journal", "out.db").stderr
    assert versions(sim.folder / "out.db") == listed(folder / final)


def test_recorded_yaml_and_json_hold_the_same_objects(sim, corpus):
    for name in ("kubectl-watch.json", "kubectl-watch.yaml"):
        sim("import", corpus / "captures" / "rollout" / name, "--journal", f"{name}.db")
    assert objects(sim.folder / "kubectl-watch.yaml.db") == objects(sim.folder / "kubectl-watch.json.db")
