#!/usr/bin/env bash
# Makes the README's pictures from the tour of every screen, and by playing one seeded game of Endless in both frontends.
# On Debian it needs: xvfb xdotool xterm fonts-dejavu-core imagemagick ffmpeg gifsicle libgl1-mesa-dri
set -euo pipefail
cd "$(dirname "$0")/../.."
[ -n "${PICTURES_DISPLAY:-}" ] || PICTURES_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x900x24 -dpi 96 -noreset' bash internal/cmd/pictures.sh

# A move is a position key, with f for a flip. The last sets off three waves that end in a 64.
game=(--mode endless --seed 815)
opening=(2f 4f 4f 4f 4f 1 2f 4f 2 1 4f 3f 1 1f)
filmed=(1 3 2 4 3f)
last=1

out=docs/images
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
mkdir -p $out
CGO_ENABLED=0 go build -o "$scratch" ./cmd/gui ./cmd/term

go test ./frontends/ebiten/internal/loop -run TestEveryScreen/en -shots "$scratch/tour"
convert "$scratch"/tour/en-800x600/*-newcomer.png -strip $out/home.png
convert "$scratch"/tour/en-800x600/*-climb-shares.png -strip $out/climb.png

# launch starts a program with no records, and gives its window the keyboard.
launch() {
  xdotool mousemove 1279 899 # out of the way: leaving the window would pause the game
  PUYO64_HOME=$(mktemp -dp "$scratch") "$@" &
  program=$!
  window=$(timeout 30 xdotool search --sync --onlyvisible --name '64 PuyoPuyo')
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
  sleep 1
}

aim() {
  if [[ $1 == *f ]]; then xdotool key Up sleep 0.2; fi
  xdotool key "${1%f}" sleep 0.5
}

play() {
  for move; do
    aim "$move"
    xdotool key space sleep 1.3
  done
}

snap() { import -window "$window" -strip "$out/$1.png"; }

launch "$scratch/gui" --mute "${game[@]}"
xdotool windowsize --sync "$window" 800 600
play "${opening[@]}"
ffmpeg -nostdin -loglevel error -f x11grab -draw_mouse 0 -framerate 20 -video_size 800x600 -i "$DISPLAY" -c:v rawvideo "$scratch/play.nut" &
camera=$!
play "${filmed[@]}"
aim $last
snap window
xdotool key space sleep 3
kill -INT $camera
kill $program
wait
ffmpeg -nostdin -loglevel error -i "$scratch/play.nut" -filter_complex \
  'scale=560:-1:flags=lanczos,split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none' "$scratch/play.gif"
gifsicle -O3 "$scratch/play.gif" -o $out/play.gif

launch env LC_ALL=C.UTF-8 xterm -T '64 PuyoPuyo' -tn xterm-256color -b 0 -geometry 80x30 -fa 'DejaVu Sans Mono' -fs 12 \
  -e env COLORTERM=truecolor "$scratch/term" "${game[@]}"
play "${opening[@]}" "${filmed[@]}"
aim $last
snap terminal
