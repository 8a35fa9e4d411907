#!/bin/sh
# Checks that a packaged program runs, stores scores and draws its menu, with no display or sound
# card: smoke.sh PROGRAM. It works in any system's shell, Git's for Windows included.
set -eu
program=$(cd "$(dirname "$1")" && pwd)/${1##*/}
scratch=$(mktemp -d)
cd "$scratch"

"$program" --version | grep '^compuclick .* (commit '
echo 'Smith, Jo,4,Hard' >highScores.csv
"$program" --data-dir data scores import highScores.csv
"$program" --data-dir data scores | grep '^click,hard,4,"Smith, Jo",'

SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "$program" --data-dir data --renderer software --screen-file screen.json &
game=$!
trap 'kill $game; wait $game || true; cd /; rm -rf "$scratch"' EXIT
for _ in $(seq 60); do
	if grep -qs '"screen":"menu".*Smith, Jo' screen.json; then
		echo "The menu is drawn."
		exit
	fi
	sleep 1
done
echo "No menu appeared." >&2
exit 1
