"""Scenarios as people save them: the same result as a clean file, or a message that names the cause."""

import json
import textwrap

import pytest
import yaml

CLEAN = """\
title: 결제 파드 / 支付
informers:
  파드:
    indexes:
      按节点: .spec.nodeName
steps:
  - create: 결제/订单
    with:
      metadata: {labels: {version: "1.10", tier: 2, public: no, since: 2025-01-01}}
      spec: {nodeName: 노드-😀}
    say: |
      첫째 줄
      第二行
  - start
  - {query: scan, args: [.metadata.labels.version, 1.10], returns: [결제/订单]}
  - {query: lister.list, args: [결제, "tier=2,public=no,since=2025-01-01"], returns: [결제/订单]}
  - expect:
      items: {결제/订单: "101"}
      indices: {按节点: {노드-😀: [결제/订单]}}
"""
TREE = yaml.load(CLEAN, Loader=yaml.BaseLoader)

FORMS = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "powershell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "no-last-newline": CLEAN.rstrip().encode(),
    "dashes-around": f"---\n{CLEAN}---\n# the end\n".encode(),
    "tabs-between-words": CLEAN.replace("create: ", "create:\t").replace("start\n", "start\t# go\n").encode(),
    "json": json.dumps(TREE, ensure_ascii=False, separators=(",", ":")).encode(),
    "json-with-tabs": json.dumps(TREE, ensure_ascii=False, indent="\t").encode(),
    "json-with-surrogate-pairs": json.dumps(TREE).encode(),
    "json-with-pairs-and-bom": json.dumps(TREE).encode("utf-8-sig"),
    "json-with-pairs-in-utf-16": json.dumps(TREE).encode("utf-16"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_result(sim, form):
    (sim.folder / "s.yaml").write_bytes(FORMS[form])
    assert "第二行" in sim("run", "s.yaml", "--journal", "s.db").stdout
    sim("draw", "s.db", "--out", "s.dot")


@pytest.mark.parametrize("ascii_only", [True, False])
@pytest.mark.parametrize("text", ["😀", "\\ud83d\\ude00", '"\\😀', "a\x7f\x85\x9f b", "a \u2028 \u2029 \uffff"])
def test_json_strings_arrive_whole(sim, text, ascii_only):
    steps = [
        {"create": "a", "with": {"<<": text}},
        "start",
        {"expect": {"objects": {"a": {"<<": text}}}},
        {"query": "scan", "args": ["['<<']", "SPELLED"], "returns": ["a"]},
    ]
    spelled = "".join(f"\\U{ord(letter):08x}" for letter in text)
    sim(
        "run",
        "--no-journal",
        sim.write("s.json", json.dumps({"steps": steps}, ensure_ascii=ascii_only).replace("SPELLED", spelled)),
    )


def test_a_maps_own_fields_win_over_merged_ones(sim):
    text = """
        steps:
          - {create: a, with: &base {x: 1, y: 1}}
          - {create: b, with: {y: 2, <<: [*base, {x: 3, z: 0x1f, hash: 0x123456789abcdef01}]}}
          - start
          - expect: {objects: {b: {x: 1, y: 2, z: 31, hash: "0x123456789abcdef01"}}}
        """
    sim("run", "--no-journal", sim.write("s.yaml", text))


def refusal(sim, content):
    (sim.folder / "s.yaml").write_bytes(content)
    return sim("run", "--no-journal", "s.yaml", status=2).stderr


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "the file is empty"),
        ("title: t\nstep: []", 2, 'did you mean "steps"'),
        ("steps: []\n---\nsteps: []", 3, "a second YAML document"),
        ("apiVersion: v1\nkind: Pod", 1, "try informer-sim import"),
        ("steps: []\nsteps: []", 2, 'duplicate key "steps", first used on line 1'),
        ("```yaml\nsteps: []\n```", 1, "fence"),
        ("steps:\n\t- start", 2, "not tabs"),
        ("steps:\n  - say: Note: this", 2, 'quote a value that holds ": "'),
        ("steps:\n  - create: a\n   with: {}", 3, "check the indentation"),
        ('steps:\n  - say: "open\n  - start\n', 4, "starts on line 2"),
        ('steps:\n  - say: "\\ud83d"', 2, "write the character itself"),
        ("title:\u00a0t\nsteps: []", 2, "Line 1 holds a no-break space"),
        ("steps:\n  - create\uff1aa", 2, "Line 2 holds a full-width colon"),
        ("steps:\n\u3000- start", 3, "Line 2 holds a full-width space"),
        ("steps:\n  - " + "가" * 50, 2, 'unknown verb "가가'),
        ("steps:\n  - create: a\n    delete: a", 3, 'is a "-" missing'),
        ("steps:\n  - start\n  -\n", 3, "this step is empty"),
        ("steps:\n  - wait: 30", 2, "needs a unit"),
        ("steps:\n  - {addIndex: i, path: {.spec.nodeName}}", 2, "quote this"),
        ("steps:\n  - {addIndex: i, path: .a[*].b}", 2, "quote this"),
        ('steps:\n  - {addIndex: i, path: ".a\\.b"}', 2, "single quotes"),
        ("informers:\n  pods:\n    selector: !tier\nsteps: []", 3, "quote this"),
        ("steps:\n  - expect: {items: {a: *}}", 2, "quote"),
        ("steps:\n  - create: {metadata: {name: 123}}", 2, "put quotes around it"),
        ("steps:\n  - create: a\n    with: {metadata: {labels: {v: 1.10}}}", 3, "YAML reads 1.10 as 1.1"),
        ("steps:\n  - create: {metadata: {name: a, annotations: {v: 007}}}", 2, "YAML reads 007 as 7"),
        ("steps:\n  - start\n  - pause: handlers\n    handler: lag", 3, 'did you mean "log"'),
    ],
)
def test_bad_input_names_file_line_and_cause(sim, text, line, cause):
    message = refusal(sim, textwrap.dedent(text).encode())
    assert f"s.yaml:{line}: " in message
    assert cause in message


@pytest.mark.parametrize(("encoding", "word"), [("cp949", "결제"), ("gbk", "支付"), ("latin-1", "café au lait")])
def test_a_legacy_encoding_is_refused_at_its_line(sim, encoding, word):
    message = refusal(sim, f"steps:\n  - start\n  - say: {word}\n".encode(encoding))
    assert "s.yaml:3: " in message
    assert "save the file as UTF-8" in message


def test_utf16_that_is_cut_short_is_refused(sim):
    assert "s.yaml:2: invalid UTF-16" in refusal(sim, "steps:\n  - start".encode("utf-16")[:-1])


def test_update_edits_the_right_place_after_a_surrogate_pair(sim):
    def scenario(version):
        return json.dumps({"steps": [{"create": "😀"}, "start", {"expect": {"items": {"😀": version}}}]})

    path = sim.write("s.json", scenario(7))
    sim("test", "--update", path)
    assert path.read_text() == scenario(101)
