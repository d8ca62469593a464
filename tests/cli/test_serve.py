"""`serve`, over plain HTTP. tests/interop points the real clients at it."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, islice

import pytest
from serving import serving
from support import eventually, key_of

PODS = "/api/v1/pods"
STREAMING = {"sendInitialEvents": "true", "resourceVersionMatch": "NotOlderThan", "allowWatchBookmarks": "true"}
STILL_LIFE = """
    steps:
      - {create: a/x2, with: {metadata: {labels: {app: web}}, spec: {nodeName: n1}}}
      - {create: a/x10, with: {metadata: {labels: {app: db}}}}
      - {create: a-b/x, with: {metadata: {annotations: {note: "<안녕>"}}}}
      - {create: n1, kind: Node}
      - compact
      - {create: b/gone}
      - {delete: b/gone}
    """


@pytest.fixture
def serve(sim):
    numbers = count()
    with ExitStack() as stack:
        yield lambda text, *options: stack.enter_context(
            serving(sim.binary, sim.write(f"scenario-{next(numbers)}.yaml", text), *options)
        )


@pytest.fixture
def still(serve):
    return serve(STILL_LIFE)


def keys(listed):
    return [key_of(item) for item in listed["items"]]


def heard(events, most=None):
    def short(event):
        body = event["object"]
        if event["type"] == "ERROR":
            return f"ERROR {body['code']}"
        return f"{event['type']} {key_of(body)}@{body['metadata']['resourceVersion']}"

    return [short(event) for event in islice(events, most)]


def is_refusing(served):
    try:
        served.open("/healthz").close()
    except ConnectionError as error:
        return isinstance(error, ConnectionRefusedError)
    return False


def test_a_list_is_in_key_order_and_its_items_have_no_type(still):
    listed = still.get(PODS)
    assert (listed["kind"], listed["apiVersion"], listed["metadata"]) == ("PodList", "v1", {"resourceVersion": "106"})
    assert keys(listed) == ["a-b/x", "a/x10", "a/x2"]
    assert list(listed["items"][0]) == ["metadata"]
    assert listed["items"][0]["metadata"]["annotations"] == {"note": "<안녕>"}
    assert still.get("/apis/apps/v1/deployments")["items"] == []


def test_namespaces_and_selectors_filter_a_list(still):
    assert keys(still.get("/api/v1/namespaces/a/pods")) == ["a/x10", "a/x2"]
    assert keys(still.get(PODS, labelSelector="app notin (web)")) == ["a-b/x", "a/x10"]
    assert keys(still.get(PODS, fieldSelector="spec.nodeName=")) == ["a-b/x", "a/x10"]
    assert keys(still.get(PODS + "?labelSelector=app=web&fieldSelector=spec.nodeName==n1")) == ["a/x2"]


def test_get(still):
    pod = still.get("/api/v1/namespaces/a/pods/x2")
    assert (pod["kind"], pod["apiVersion"], pod["metadata"]["resourceVersion"]) == ("Pod", "v1", "101")
    assert key_of(still.get("/api/v1/nodes/n1")) == "n1"
    assert key_of(still.get("/api/v1/namespaces/b")) == "b"
    still.get("/api/v1/namespaces/unused", status=404)
    missing = still.get("/api/v1/namespaces/b/pods/gone", status=404)
    assert (missing["message"], missing["details"]) == ('pods "gone" not found', {"name": "gone", "kind": "pods"})


def test_fields_that_typed_clients_require_are_filled_in(serve):
    served = serve("""
        steps:
          - {create: a/x, with: {metadata: {ownerReferences: [{kind: Job, name: j}]}, spec: {nodeName: n1}}}
          - {create: a/y, with: {spec: {containers: [{image: nginx}]}}}
        """)
    first, second = served.get(PODS)["items"]
    assert first["metadata"]["ownerReferences"] == [{"apiVersion": "", "kind": "Job", "name": "j", "uid": ""}]
    assert (first["spec"]["containers"], second["spec"]["containers"]) == ([], [{"image": "nginx", "name": ""}])


def test_pages(still):
    first = still.get(PODS, limit=2)
    last = still.get(PODS, limit=2, **{"continue": first["metadata"]["continue"]})
    assert (keys(first), first["metadata"]["remainingItemCount"]) == (["a-b/x", "a/x10"], 1)
    assert (keys(last), last["metadata"]) == (["a/x2"], {"resourceVersion": "106"})
    assert "remainingItemCount" not in still.get(PODS, limit=1, labelSelector="app")["metadata"]
    assert len(still.get(PODS, limit=1, resourceVersion=0)["items"]) == 3


@pytest.mark.parametrize("compacts", [False, True])
def test_later_pages_keep_the_first_ones_version_until_it_is_compacted(serve, compacts):
    ending = "compact" if compacts else "bookmark"
    served = serve(f"steps: [{{create: a/x}}, {{create: a/y}}, start, {{delete: a/y}}, {{create: a/z}}, {ending}]")
    token = served.get(PODS, limit=1)["metadata"]["continue"]
    heard(served.watch(PODS, resourceVersion=102), 2)
    served.await_end()
    if compacts:
        token = served.get(PODS, status=410, **{"continue": token})["metadata"]["continue"]
    rest = served.get(PODS, **{"continue": token})
    assert (keys(rest), rest["metadata"]["resourceVersion"]) == ((["a/z"], "104") if compacts else (["a/y"], "102"))


def test_a_list_at_a_version(still):
    assert "b/gone" in keys(still.get(PODS, resourceVersion=105, resourceVersionMatch="Exact"))
    assert still.get(PODS, resourceVersion=101)["metadata"]["resourceVersion"] == "106"
    assert still.get(PODS, status=410, resourceVersion=103, resourceVersionMatch="Exact")["reason"] == "Expired"
    future = still.get(PODS, status=504, resourceVersion=999)
    assert future["details"]["causes"][0]["reason"] == "ResourceVersionTooLarge"


def test_bad_requests_get_a_status(still):
    for target, code in {
        PODS + "?labelSelector=a+in+b": 400,
        PODS + "?fieldSelector=%ff": 400,
        PODS + "?resourceVersion=abc": 400,
        PODS + "?limit=99999999999999999999999": 400,
        PODS + "?continue=nonsense": 400,
        PODS + "?continue=101.xyz": 400,
        PODS + "?continue=999.": 504,
        PODS + "?resourceVersionMatch=Exact": 422,
        PODS + "?watch=1&sendInitialEvents=true": 422,
        "/api/v1/namespaces/a/pods/%ff": 404,
        "/api/v1/namespaces/a/nodes": 404,
        "/api/v1/namespaces/a/pods/x2/log": 404,
        "/apis/nothing/v1/pods": 404,
        "/": 404,
    }.items():
        status = still.get(target, status=code)
        assert (status["kind"], status["code"]) == ("Status", code)
    still.get(PODS, status=406, headers={"Accept": "application/vnd.kubernetes.protobuf"})


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH", "DELETE"])
def test_writes_are_refused(still, method):
    status = still.get("/api/v1/namespaces/a/pods/x2", status=405, method=method, body="{}")
    assert status["reason"] == "MethodNotAllowed"
    assert "read-only" in status["message"]
    assert len(still.get(PODS)["items"]) == 3


def test_discovery_has_the_scenarios_own_kinds(serve):
    served = serve("""
        informers: {policies: {kind: Policy}}
        steps:
          - create: {apiVersion: shop.io/v2, kind: Gateway, metadata: {name: g}}
          - create: mice.zoo.io
            kind: CustomResourceDefinition
            with: {spec: {group: zoo.io, scope: Namespaced, names: {kind: Mouse, plural: mice}, versions: [name: v1]}}
          - {create: a/m, kind: Mouse}
        """)
    assert served.get("/api")["versions"] == ["v1"]
    assert {"apps", "shop.io", "zoo.io", "example.com"} <= {group["name"] for group in served.get("/apis")["groups"]}
    assert served.get("/apis/shop.io")["preferredVersion"]["groupVersion"] == "shop.io/v2"
    (gateways,) = served.get("/apis/shop.io/v2")["resources"]
    assert (gateways["name"], gateways["namespaced"]) == ("gateways", False)
    assert gateways["verbs"] == ["get", "list", "watch"]
    assert served.get("/apis/example.com/v1/policies")["kind"] == "PolicyList"
    (mouse,) = served.get("/apis/zoo.io/v1/namespaces/a/mice")["items"]
    assert (mouse["kind"], mouse["apiVersion"]) == ("Mouse", "zoo.io/v1")


def test_metadata_only(still):
    accept = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
    listed = still.get(PODS, headers={"Accept": accept})
    assert listed["kind"] == "PartialObjectMetadataList"
    assert list(listed["items"][2]) == ["kind", "apiVersion", "metadata"]


def test_where_a_watch_starts(still):
    present = ["ADDED a-b/x@103", "ADDED a/x10@102", "ADDED a/x2@101"]
    cases = [
        ({}, present),
        ({"resourceVersion": 0}, present),
        ({"resourceVersion": 104}, ["ADDED b/gone@105", "DELETED b/gone@106"]),
        ({"resourceVersion": 103}, ["ERROR 410"]),
        ({"resourceVersion": 999}, []),
        (STREAMING, [*present, "BOOKMARK @106"]),
        (STREAMING | {"resourceVersion": 101}, [*present, "BOOKMARK @106"]),
        (STREAMING | {"resourceVersion": 999}, ["ERROR 504"]),
        (STREAMING | {"allowWatchBookmarks": "false"}, present),
        (STREAMING | {"sendInitialEvents": "false"}, []),
    ]
    watches = [still.watch(PODS, timeoutSeconds=1, **query) for query, _ in cases]
    assert [heard(watch) for watch in watches] == [expected for _, expected in cases]


def test_an_empty_streaming_list_is_still_marked_and_never_compressed(still):
    marker = next(still.watch("/api/v1/secrets", headers={"Accept-Encoding": "gzip, br"}, **STREAMING))["object"]
    assert marker["kind"] == "Secret"
    assert marker["metadata"]["annotations"] == {"k8s.io/initial-events-end": "true"}


def test_a_missed_delete(serve):
    served = serve(
        "steps: [{create: a/x}, start, {create: a/y}, disconnect, {delete: a/x}, compact, reconnect, {create: a/z}]"
    )
    assert keys(served.get(PODS)) == ["a/x"]
    assert served.get("/script") == {"step": 2, "done": False}
    assert heard(served.watch(PODS, resourceVersion=101)) == ["ADDED a/y@102"]
    (gone,) = served.watch(PODS, resourceVersion=102)
    assert gone["object"]["message"] == "too old resource version: 102 (103)"
    assert keys(served.get(PODS)) == ["a/y"]
    assert heard(served.watch(PODS, resourceVersion=103), 1) == ["ADDED a/z@104"]
    eventually(lambda: served.get("/script")["done"])


def test_a_quiet_watch_outlives_a_second_before_a_disconnect(serve):
    served = serve("steps: [start, disconnect, reconnect]")
    began = time.monotonic()
    assert heard(served.watch(PODS, resourceVersion=100)) == []
    assert time.monotonic() - began > 1


def test_connections_are_refused_during_an_outage_and_taken_again_after_it(serve):
    served = serve(
        "steps: [start, {create: a/x}, disconnect, {delete: a/x}, {wait: 1h}, reconnect]", "--max-wait", "2s"
    )
    assert heard(served.watch(PODS, resourceVersion=100)) == ["ADDED a/x@101"]
    assert is_refusing(served)
    eventually(lambda: not is_refusing(served))
    assert heard(served.watch(PODS, resourceVersion=101), 1) == ["DELETED a/x@102"]


def test_the_watch_stage_is_played_and_the_clients_own_steps_are_skipped(serve):
    served = serve(
        """
        steps:
          - start
          - pause: queue
          - pause: watch
          - {repeat: 4, steps: [{create: "a/x${i}"}, {query: list}]}
          - drop: watch
          - {step: watch, times: 2}
          - {create: a/java, only: [java]}
          - {create: a/x0, fails: true}
          - relist
          - {delete: a/x0}
          - bookmark
          - resume: watch
          - {delete: a/x1}
          - expect: {items: {}}
        """,
        "--clients",
        2,
    )
    both = [served.watch(PODS, resourceVersion=100) for _ in range(2)]
    assert [heard(watch) for watch in both] == [["ADDED a/x1@102", "ADDED a/x2@103", "ERROR 410"]] * 2
    marked, plain = (served.watch(PODS, resourceVersion=104, allowWatchBookmarks=asks) for asks in ("true", "false"))
    assert heard(marked, 3) == ["DELETED a/x0@105", "BOOKMARK @105", "DELETED a/x1@106"]
    assert heard(plain, 2) == ["DELETED a/x0@105", "DELETED a/x1@106"]
    served.await_end()
    skipped = [line.split(":")[0] for line in served.log.read_text().splitlines() if "skipped" in line]
    assert skipped == ["step 2", "step 4", "step 7", "step 14"]


def test_leaving_a_selector_is_a_deletion_with_the_previous_body(serve):
    served = serve("""
        steps:
          - start
          - create: a/x
          - {update: a/x, with: {metadata: {labels: {app: web}}}}
          - {update: a/x, with: {metadata: {labels: {app: db}}}}
        """)
    events = list(islice(served.watch(PODS, labelSelector="app=web"), 2))
    assert heard(events) == ["ADDED a/x@102", "DELETED a/x@103"]
    assert events[1]["object"]["metadata"]["labels"] == {"app": "web"}


def test_each_informer_has_its_own_start_and_outage(serve):
    served = serve("""
        informers: {web: {selector: app=web}, db: {selector: app=db}}
        steps:
          - {start: , informer: web}
          - {create: a/d, with: {metadata: {labels: {app: db}}}}
          - {start: , informer: db}
          - {create: a/e, with: {metadata: {labels: {app: db}}}}
          - {disconnect: , informer: db}
          - {create: a/w, with: {metadata: {labels: {app: web}}}}
        """)
    with ThreadPoolExecutor() as pool:
        early = pool.submit(served.get, PODS, labelSelector="app=db")
        web = served.watch(PODS, labelSelector="app=web")
        assert keys(early.result()) == ["a/d"]
    assert heard(served.watch(PODS, labelSelector="app=db", resourceVersion=101)) == ["ADDED a/e@102"]
    assert heard(web, 1) == ["ADDED a/w@103"]
    assert served.get(PODS, status=503, labelSelector="app=db")["reason"] == "ServiceUnavailable"


def test_too_many_watches_leave_room_for_other_requests(still):
    watches = [still.open(PODS, watch="true") for _ in range(100)]
    assert still.get(PODS, status=429, watch="true")["reason"] == "TooManyRequests"
    assert len(still.get(PODS)["items"]) == 3
    for watch in watches:
        watch.read1()
        watch.close()
    eventually(lambda: still.open(PODS, watch="true").status == 200)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("script", ["[start, {wait: 1h}]", "[start, relist]", "[start, {create: a/x}, disconnect]"])
def test_a_signal_stops_it_cleanly(serve, stop, script):
    served = serve(f"steps: {script}")
    watch = served.open(PODS, watch="true")
    served.await_log("step 2")
    served.process.send_signal(stop)
    watch.read()
    assert served.process.wait(30) == 0


def test_a_client_that_never_comes_fails_the_run(serve):
    served = serve("steps: [start, {create: a/x}]", "--timeout", "50ms")
    served.await_end()
    assert keys(served.get(PODS)) == ["a/x"]
    served.process.terminate()
    assert served.process.wait(30) == 1
    assert "timed out" in served.log.read_text()


def test_other_sites_and_large_bodies_are_refused(still):
    def status(**options):
        with still.open(PODS, **options) as response:
            return response.status

    assert status(headers={"Host": f"localhost:{still.port}"}) == 200
    assert status(headers={"Origin": still.url}) == 200
    for header in [{"Host": "example.com"}, {"Host": "127.0.0.1.example.com"}, {"Origin": "null"}]:
        assert status(headers=header) == 403
    assert status(method="POST", body=b"x" * (9 << 20)) == 413


def test_a_port_in_use(sim, still):
    result = sim("serve", "scenario-0.yaml", "--port", still.port, status=3)
    assert (result.stdout, "in use" in result.stderr) == ("", True)


def test_the_kubeconfig_replaces_only_its_own(sim, serve):
    for _ in range(2):
        served = serve("steps: [start]", "--kubeconfig-out", "config")
        assert f"server: {served.url}\n" in (sim.folder / "config").read_text()
    precious = sim.write("precious", "kind: Config\n")
    assert "--force" in sim("serve", "scenario-0.yaml", "--kubeconfig-out", precious, status=2).stderr
    assert precious.read_text() == "kind: Config\n"
    sim("serve", "scenario-0.yaml", "--kubeconfig-out", "scenario-0.yaml", "--force", status=2)
    sim("serve", "scenario-0.yaml", "--kubeconfig-out", "missing/config", status=3)


def test_bad_input_is_reported_before_it_listens(sim):
    refused = sim("serve", "-", stdin="steps:\n  - start\n  - delete: a/x\n", status=1)
    assert (refused.stdout, ":3: Pod a/x is not on the server" in refused.stderr) == ("", True)
    for option in [("--port", 65536), ("--timeout", "soon"), ("--clients", 101), ("--client", "rust")]:
        assert sim("serve", "-", *option, stdin="steps: [start]", status=2).stdout == ""
