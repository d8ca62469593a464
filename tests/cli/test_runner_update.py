"""`test --update` changes the values that are wrong, and no other byte."""

import json
import random
import re

import pytest
import yaml

HEAD = """\
# Ünïcödé 한글 🙂 comes first, so that characters and bytes differ.
steps:
  - start   # spacing stays
  - create: shop/a
  - create: shop/b
"""
TAIL = "\n  # the end\n  - say: 'done # not a comment'\n"

EDITS = {
    "scalar": (
        "expect: {items: {'shop/a': \"*\",  shop/b: 7}}  # why",
        "expect: {items: {'shop/a': \"*\",  shop/b: 102}}  # why",
    ),
    "returns": ("{query: listKeys, returns: [shop/z, 'shop/b']}", "{query: listKeys, returns: ['shop/b', shop/a]}"),
    "empty": ("expect:\n      items:  # none", "expect:\n      items: {shop/a: 101, shop/b: 102}  # none"),
    "block map": (
        "expect:\n      items:\n        # first\n        shop/a: 1  # one\n        shop/z: 3  # gone\n        shop/y: 4",
        "expect:\n      items:\n        # first\n        shop/a: 101  # one\n        shop/b: 102\n        # gone",
    ),
    "block list": (
        "expect:\n      calls:\n        log:\n          # second\n          - add shop/b@102  # b",
        "expect:\n      calls:\n        log:\n          # second\n          - add shop/a@101\n          - add shop/b@102  # b",
    ),
    "added after a block scalar": (
        "expect:\n      calls:\n        log:\n          - >-\n            add shop/a@101\n      synced: true",
        "expect:\n      calls:\n        log:\n          - >-\n            add shop/a@101\n          - add shop/b@102\n      synced: true",
    ),
    "removed block scalar": (
        "expect:\n      items:\n        shop/a: 101\n        shop/z: |-\n          7\n        shop/b: 102",
        "expect:\n      items:\n        shop/a: 101\n        shop/b: 102",
    ),
    "replaced up to a block scalar": (
        "expect:\n      items:\n        shop/z: |-\n          7\n      synced: true",
        "expect:\n      items:\n        shop/a: 101\n        shop/b: 102\n      synced: true",
    ),
    "emptied list": (
        "expect:\n      queue:\n      - [Added shop/a]\n      synced: true",
        "expect:\n      queue: []\n      synced: true",
    ),
    "anchor": (
        "expect: {items: &all {shop/a: 1, shop/b: 102}}\n  - delete: shop/b\n  - expect: {items: *all}",
        "expect: {items: &all {shop/a: 101, shop/b: 102}}\n  - delete: shop/b\n  - expect: {items: {shop/a: 101}}",
    ),
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", EDITS)
def test_only_what_was_wrong_changes(sim, name, newline):
    before, after = (f"\ufeff{HEAD}  - {step}{TAIL}".replace("\n", newline).encode() for step in EDITS[name])
    path = sim.folder / "s.yaml"
    path.write_bytes(before)
    assert sim("test", path.name, "--update").stdout == "updated s.yaml\n1 passed, 0 failed\n"
    assert path.read_bytes() == after
    assert sim("test", path.name, "--update").stdout == "1 passed, 0 failed\n"


def test_json_stays_json(sim):
    def scenario(items):
        return {"steps": ["start", {"create": "shop/a"}, {"create": "shop/b"}, {"expect": {"items": items}}]}

    path = sim.write("s.json", json.dumps(scenario({"x": 1, "shop/a": 1, "y": 2}), indent=2))
    sim("test", "s.json", "--update")
    assert json.loads(path.read_text()) == scenario({"shop/a": 101, "shop/b": 102})


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ("{repeat: 2, steps: [{create: 'x/${i}'}, {expect: {items: {}}}]}", "inside a repeat"),
        ("&same {expect: {items: {}}}\n  - delete: shop/a\n  - *same", "alias"),
        ("{mutate: shop/a, with: {spec: {a: 1}}}", "read-only breaks"),
        ("delete: shop/z", "refused"),
        ("expect: {indices: {byNothing: {}}}", "would not run"),
    ],
)
def test_what_cannot_be_updated_still_fails_and_is_left_alone(sim, steps, said):
    text = f"{HEAD}  - {steps}\n"
    path = sim.write("s.yaml", text)
    assert said in sim("test", "s.yaml", "--update", status=1).stdout
    assert path.read_text(encoding="utf-8") == text


def test_more_failures_than_a_run_keeps(sim):
    sim.write("s.yaml", "steps:\n" + "  - expect: {synced: true}\n" * 1500)
    sim("test", "s.yaml", "--update")


def spoiled(value, dice):
    """An expectation with entries dropped, added and changed, in the same shape."""
    if isinstance(value, dict):
        kept = {key: spoiled(item, dice) for key, item in value.items() if dice.random() < 0.8}
        return kept | {f"x{n}": item for n, item in enumerate(value.values()) if dice.random() < 0.2}
    if isinstance(value, list):
        return [spoiled(item, dice) for item in value for _ in range(dice.choice([0, 1, 1, 1, 2]))]
    return value if dice.random() < 0.8 else 1 if isinstance(value, int) else "x"


@pytest.mark.parametrize("style", [{"default_flow_style": False}, {"default_flow_style": True, "width": 30}])
def test_any_damage_in_any_layout_is_mended_and_every_comment_stays(sim, style):
    dice = random.Random(1)
    originals = {}
    for number, file in enumerate(sorted((sim.root / "tests/conformance/recordings").rglob("*.yaml"))[::3]):
        originals[f"{number}.yaml"] = yaml.load(file.read_text(), yaml.CSafeLoader)
        scenario = yaml.load(file.read_text(), yaml.CSafeLoader)
        for expect in [step["expect"] for step in scenario["steps"] if isinstance(step, dict) and "expect" in step]:
            expect.update({field: spoiled(expect[field], dice) for field in ("items", "queue") if field in expect})
            for field in ("calls", "indices"):
                expect.get(field, {}).update(
                    {name: spoiled(item, dice) for name, item in expect.get(field, {}).items()}
                )
        lines = yaml.dump(json.loads(json.dumps(scenario)), Dumper=yaml.CSafeDumper, **style).splitlines()
        ends = (",", ":") if style["default_flow_style"] else tuple(":0123456789")
        sim.write(
            f"{number}.yaml",
            "".join(
                f"{line}  # c{n}\n" if line.endswith(ends) and n % 2 else f"{line}\n" for n, line in enumerate(lines)
            ),
        )

    def comments():
        return [sorted(re.findall(r"# c\d+", (sim.folder / name).read_text())) for name in originals]

    before = comments()
    assert all(case["updated"] for case in sim.json("test", ".", "--update")["cases"])
    assert comments() == before
    sim("test", ".")
