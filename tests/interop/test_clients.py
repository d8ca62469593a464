"""Real kubectl and real informers against `serve`."""

import json
import os
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest
import yaml
from oracle.driver import CLIENTS, default_environment, java_command
from serving import running, serving
from support import eventually, key_of

SCENARIO = Path(__file__).with_name("missed-delete.yaml")
LAST_CALL = "add zz/end"


def by_key(calls: list[str]) -> dict[str, list[str]]:
    """The order across keys comes from hash maps and threads, and no client promises it."""
    grouped = defaultdict(list)
    for call in calls:
        grouped[re.split("[ @]", call)[1]].append(call)
    return dict(grouped)


def replica_calls(binary: Path, scenario: Path, client: str) -> list[str]:
    asked = scenario.with_name("asked.yaml")
    asked.write_text(scenario.read_text() + f"  - expect: {{calls: {{log: []}}}}\nclient: {client}\ncheck: []\n")
    subprocess.run([binary, "test", asked, "--update"], capture_output=True, check=False)
    calls: list[str] = yaml.safe_load(asked.read_text())["steps"][-1]["expect"]["calls"]["log"]
    return [call.removesuffix(" initial") for call in calls] if client == "java" else calls


@pytest.mark.parametrize("client", CLIENTS)
def test_a_real_informer_hears_what_the_replica_does(binary: Path, tools: Path, tmp_path: Path, client: str) -> None:
    scenario = Path(shutil.copy(SCENARIO, tmp_path))
    kubeconfig, output = tmp_path / "kubeconfig", tmp_path / "calls"
    selector = yaml.safe_load(scenario.read_text())["informers"]["pods"]["selector"]
    listen = [str(tools / client)]
    if client == "java":
        listen = java_command(tools.with_name("conformance"), tools / "java", "Listen")

    with serving(binary, scenario, "--kubeconfig-out", kubeconfig) as served, output.open("w") as calls:
        with running([*listen, kubeconfig, selector], stdout=calls, env=default_environment()):
            eventually(lambda: LAST_CALL in output.read_text())
        served.process.terminate()
        assert served.process.wait() == 0

    heard = output.read_text().splitlines()
    assert "delete shop/cart@101 tombstone" in heard
    assert by_key(heard) == by_key(replica_calls(binary, scenario, client))
    assert ("lists and watches" in served.log.read_text()) == (client == "go-realfifo")


def test_kubectl(binary: Path, tools: Path, tmp_path: Path) -> None:
    scenario, kubeconfig = tmp_path / "outage.yaml", tmp_path / "kubeconfig"
    scenario.write_text("""
        steps:
          - {create: shop/cart, with: {spec: {nodeName: worker-a}}}
          - {create: shop/search, with: {metadata: {labels: {tier: web}}}}
          - create: {apiVersion: shop.io/v1, kind: Coupon, metadata: {name: half}}
          - start
          - create: ops/agent
          - disconnect
          - delete: shop/cart
          - compact
          - reconnect
          - delete: ops/agent
          - relist
        """)
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}

    def kubectl(words: str, status: int = 0) -> str:
        command = [str(tools / "kubernetes/bin/kubectl"), f"--kubeconfig={kubeconfig}", *words.split()]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)
        assert result.returncode == status, result.stderr
        return result.stderr if status else result.stdout

    def watch() -> list[str]:
        events = map(json.loads, kubectl("get pods -A -w --output-watch-events -o json").splitlines())
        return [f"{event['type']} {event['object'].get('code') or key_of(event['object'])}" for event in events]

    with serving(binary, scenario, "--kubeconfig-out", kubeconfig) as served:
        assert watch() == ["ADDED shop/cart", "ADDED shop/search", "ADDED ops/agent"]
        assert '"code":410' in kubectl("get --raw /api/v1/pods?watch=1&resourceVersion=104")
        assert kubectl("get po -A --chunk-size=1 -o name").split() == ["pod/agent", "pod/search"]
        assert kubectl("get po -A -l tier=web -o name").split() == ["pod/search"]
        assert watch() == ["ADDED ops/agent", "ADDED shop/search", "DELETED ops/agent", "ERROR 410"]
        assert "half" in kubectl("get coupons")
        assert "coupons" in kubectl("api-resources --namespaced=false")
        assert "tier=web" in kubectl("describe pod -n shop search")
        assert 'pods "cart" not found' in kubectl("get pod -n shop cart", status=1)
        assert "read-only" in kubectl("delete pod -n shop search", status=1)
        assert "refused DELETE" in served.log.read_text()
