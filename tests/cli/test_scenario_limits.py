"""The limits of docs/limits.md: what is within them runs, and the rest is refused cheaply."""

import os
import resource

import pytest

MIB = 1 << 20


def cap_memory_and_cpu():
    # AddressSanitizer reserves terabytes of address space, and is slow.
    if "INFORMER_SIM_SANITIZED" not in os.environ:
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def creating(value):
    return f"steps:\n  - {{create: a, with: {{data: {value}}}}}"


def nested(levels):
    return "[" * levels + "]" * levels


def doubling_aliases(first, lines):
    return f"[&a0 {first}" + "".join(f", &a{n + 1} [*a{n}, *a{n}]" for n in range(lines)) + "]"


def ticking(wait):
    return f"informers: {{pods: {{resync: 1s}}}}\nsteps: [start, {{wait: {wait}}}]"


PAST = {
    "object": (creating("x" * 16 * MIB), "limit of 16 MiB"),
    "object from aliases": (creating(doubling_aliases("x" * MIB, 3)[:-1] + ", *a1]"), "limit of 16 MiB"),
    "nesting": (creating(nested(200)), "limit of 200 levels"),
    "endless nesting": (creating("[" * MIB), "limit of 200 levels"),
    "nesting through aliases": (creating(f"[&a {nested(150)}, {'[' * 150}*a{']' * 150}]"), "limit of 200 levels"),
    "aliases": (creating(doubling_aliases("x", 60)), "limit of 64 MiB"),
    "alias of itself": (creating("&a [*a]"), "unknown alias"),
    "repeat": ("steps:\n  - {repeat: 10000001, steps: [compact]}", "limit of 10000000 steps"),
    "empty repeat": ("steps:\n  - {repeat: 18446744073709551615, steps: []}", "limit of 10000000 steps"),
    "nested repeat": ("steps:\n  - " + "{repeat: 2, steps: [" * 60 + "]}" * 60, "limit of 10000000 steps"),
    "growing repeat": ("steps:\n  - {repeat: 100000, steps: [{repeat: '${i}', steps: []}]}", "limit of 10000000 steps"),
    "repeats together": ("steps:\n  [&r {repeat: 6000000, steps: [compact]}, *r]", "limit of 10000000 steps"),
    "times": ("steps:\n  - {step: queue, times: 10000001}", "limit of 10000000 steps"),
    "ticks": (ticking("1000001s"), "limit of 1000000"),
    "duration": ("steps:\n  - wait: 900000h", "limit is 100 years"),
    "clock": ("steps:\n  [{wait: 800000h}, {wait: 800000h}]", "limit of 100 years"),
    "path": ("steps:\n  - {addIndex: i, path: " + ".a" * 501 + "}", "limit of 1000 bytes"),
}

WITHIN = {
    "object": creating("x" * 3 * MIB) + "\n  - start",
    "nesting": creating(nested(190)) + "\n  - start",
    "aliases": creating(doubling_aliases("x", 10)),
    "wide merge": creating("[&m {" + ", ".join(f"k{n}: 0" for n in range(20000)) + "}, {<<: *m}]"),
    "growing repeat": "steps: [{repeat: 100, steps: [{repeat: '${i%3}', steps: [compact]}]}]",
    "ticks": ticking("1h"),
    "clock": "steps: [{wait: 876000h}]",
}


@pytest.mark.parametrize("case", PAST)
def test_past_a_limit_is_refused(sim, case):
    text, cause = PAST[case]
    result = sim(
        "run", "--no-journal", "--quiet", sim.write("s.yaml", text).name, status=2, preexec_fn=cap_memory_and_cpu
    )
    assert "s.yaml:2: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("case", WITHIN)
def test_within_the_limits_runs(sim, case):
    sim("run", "--no-journal", "--quiet", sim.write("s.yaml", WITHIN[case]))
