#!/usr/bin/env bash
# Plays the Windows programs in the given folder under Wine. `.ci/slow windows` builds them and supplies the display.
set -euo pipefail
folder=$1
wine=/usr/lib/wine/wine64
export WINEPREFIX=$folder/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
terminal() { tmux -S "$folder/tmux" "$@"; }
trap 'terminal kill-server 2>/dev/null || true; /usr/lib/wine/wineserver -k || true' EXIT # only this prefix's server

# await tries a command until it succeeds, for two minutes at most.
await() {
  for _ in {1..240}; do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.5
  done
  echo "gave up waiting for: $*"
  return 1
}

shows() { terminal capture-pane -p | grep "$1"; }
holds_a_game() { grep -r '"presses": "[0-9]' "$folder/$1"; }

$wine wineboot -i 2>/dev/null
# Go needs ProcessPrng, which Wine 8 lacks. This library forwards it to an older function that does the same.
printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/prng.def"
as -o "$folder/empty.o" </dev/null
objcopy -O pe-x86-64 "$folder/empty.o" "$folder/empty.obj"
ld -m i386pep --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$folder"/{prng.def,empty.obj}

echo "the tool expands a pattern, and verifies every released replay"
$wine "$folder/puyo64.exe" verify 'internal\replay\testdata\v1\*.json' >"$folder/verified"
[ "$(grep -c ', ok' "$folder/verified")" = 11 ]

echo "the terminal game takes a key, and saves"
terminal new-session -d -x 80 -y 30 "PUYO64_HOME='Z:$folder/term-home' $wine $folder/term.exe --mode classic"
await shows Score
terminal send-keys Space
await holds_a_game term-home
terminal send-keys C-c

echo "the window takes a key, and saves"
PUYO64_HOME="Z:$folder/gui-home" $wine "$folder/gui.exe" --mute --mode classic &
await xdotool search --onlyvisible --name '64 PuyoPuyo'
drop_and_look() {
  xdotool search --onlyvisible --name '64 PuyoPuyo' windowfocus --sync key space
  holds_a_game gui-home
}
await drop_and_look

$wine "$folder/puyo64.exe" verify "Z:$folder/term-home/saves/*.json" "Z:$folder/gui-home/saves/*.json"
