#!/bin/sh
# Installs the packages of these groups in packages.txt that are missing. Usage: install-packages.sh GROUP...
set -eu

rows=$(awk -v groups=" $* " 'index(groups, " " $1 " ") && $1 != ""' "$(dirname "$0")/../packages.txt")

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. If a step below fails, check that you have:"
    echo "$rows" | sed -E 's/^[^ ]+ +[^ ]+ +/  /'
    exit 0
fi >&2

# shellcheck disable=SC2016 # These are dpkg's fields, not the shell's.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
missing=$(echo "$rows" | awk '{print $2}' | grep -vxF "$installed" | tr '\n' ' ')
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ]; then
    echo "Installing these missing packages with apt-get: $missing"
    set --
else
    echo "Installing these missing packages with apt-get, through sudo: $missing"
    set -- sudo
fi
"$@" apt-get update -q
# shellcheck disable=SC2086 # One word for each package.
"$@" env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing
