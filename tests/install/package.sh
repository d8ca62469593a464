#!/usr/bin/env bash
# Unpacks the .deb that is named, far from the checkout, and uses each thing in it.
set -euo pipefail
package=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$scratch"
dpkg-deb --extract "$package" .
prefix="$scratch/some where"
mv usr "$prefix"
PATH="$prefix/bin:$PATH"

echo "The package depends on Graphviz, and on each library that the program loads"
depends=$(dpkg-deb --field "$package" Depends)
grep -qw graphviz <<<"$depends"
for library in $(objdump -p "$prefix/bin/informer-sim" | awk '$1 == "NEEDED" {print $2}'); do
    grep -qFw "$(dpkg-query --search "*/$library" | cut -d: -f1)" <<<"$depends"
done

echo "It runs, checks, draws and exports a lesson"
informer-sim run 1 --journal lesson.db --quiet
informer-sim check lesson.db
informer-sim draw lesson.db --out lesson.svg
grep -q '<svg' lesson.svg
informer-sim export lesson.db --out lesson.html
grep -q '<script' lesson.html

echo "It has the schema, a man page and completion"
python3 -m json.tool "$prefix/share/informer-sim/scenario.schema.json" >/dev/null
grep -q '^\.TH INFORMER-SIM 1' "$prefix/share/man/man1/informer-sim.1"
grep -q '^complete .* informer-sim$' "$prefix/share/bash-completion/completions/informer-sim"
grep -q '^#compdef informer-sim' "$prefix/share/zsh/vendor-completions/_informer-sim"

echo "Another project links the library"
example="$prefix/share/doc/informer-sim/examples"
cmake -S "$example" -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix" --log-level=WARNING
grep -qF "informer-cache_DIR:PATH=$prefix/" example/CMakeCache.txt
cmake --build example
example/pods-by-node | diff "$example/pods_by_node.txt" -
