#!/bin/sh
# Installs the system packages that the named groups lack: need.sh build test ...
set -eu

# group | test of presence | apt | dnf | pacman | Homebrew ("-": not used there)
table() {
	cat <<'END'
build|have cc|build-essential|gcc|base-devel|-
build|have pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
build|library sdl2|libsdl2-dev|SDL2-devel|sdl2-compat|sdl2
build|library SDL2_mixer|libsdl2-mixer-dev|SDL2_mixer-devel|sdl2_mixer|sdl2_mixer
build|library SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf
go|have go|golang-go ca-certificates|golang|go|go
fonts|font 'NotoSans*CJK*'|fonts-noto-cjk|google-noto-sans-cjk-fonts|noto-fonts-cjk|-
fonts|emoji|fonts-noto-color-emoji|google-noto-color-emoji-fonts|noto-fonts-emoji|-
voice|have espeak-ng|espeak-ng|espeak-ng|espeak-ng|-
sound|have oggenc|vorbis-tools|vorbis-tools|vorbis-tools|vorbis-tools
banks|test -e /usr/share/dict/american-english-huge|wamerican-huge|-|-|-
banks|test -e /usr/share/dict/british-english|wbritish|-|-|-
banks|test -e /usr/share/unicode/Unihan_Readings.txt.bz2|unicode-data|-|-|-
window|have Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|-
window|have openbox|openbox|openbox|openbox|-
window|have xdotool|xdotool|xdotool|xdotool|-
window|have import|imagemagick|ImageMagick|imagemagick|-
window|have setxkbmap|x11-xkb-utils|setxkbmap|xorg-setxkbmap|-
window|have xset|x11-xserver-utils|xset|xorg-xset|-
window|file 'libGLX_mesa.so*'|libgl1 libglx-mesa0 libgl1-mesa-dri|mesa-libGL mesa-dri-drivers|mesa|-
accounts|have setpriv|util-linux|util-linux|util-linux|-
accounts|have unison|unison|unison|unison|-
browser|have chromium|chromium|-|chromium|-
browser|have chromium-browser|-|chromium|-|-
peer|have strace|strace|strace|strace|-
peer|test -e /usr/games/tuxmath|tuxmath|-|-|-
package|have zip|zip|zip|zip|-
package|have dpkg-shlibdeps|dpkg-dev|dpkg-dev|dpkg|-
package|have x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64-win32|mingw64-gcc|mingw-w64-gcc|-
proof|have git|git|git|git|git
proof|have unzip|unzip|unzip|unzip|-
proof|have wine|wine wine64|wine|wine|-
proof|have desktop-file-validate|desktop-file-utils|desktop-file-utils|desktop-file-utils|-
proof|have appstreamcli|appstream|appstream|appstream|-
lint|have shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
END
}

have() { command -v "$1" >/dev/null 2>&1; }
library() { pkg-config --exists "$1" 2>/dev/null; }
font() { find /usr/share/fonts -name "$1" 2>/dev/null | grep -q .; }
emoji() { font 'NotoColorEmoji*' || font 'Noto-COLRv1*'; }
file() { find /usr/lib /usr/lib64 -maxdepth 2 -name "$1" 2>/dev/null | grep -q .; }

if [ "$(uname)" = Darwin ]; then
	manager=brew column=6
elif have apt-get; then
	manager=apt-get column=3
elif have dnf; then
	manager=dnf column=4
elif have pacman; then
	manager=pacman column=5
else
	manager=brew column=6
fi

missing=$(for group; do
	table | grep "^$group|" | cut -d'|' -f"2,$column" | while IFS='|' read -r present packages; do
		[ "$packages" = - ] || eval "$present" || printf '%s ' "$packages"
	done
done)
[ -n "$missing" ] || exit 0

give_up() {
	echo "$1 Install these, or your system's equivalents, and try again: $missing" >&2
	exit 1
}
have "$manager" || give_up "None of apt-get, dnf, pacman and Homebrew is here."
root=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
	have sudo || give_up "Installing needs root, and there is no sudo."
	root=sudo
fi

echo "==> Installing with $root${root:+ }$manager: $missing" >&2
# shellcheck disable=SC2086 # the packages are separate words
case $manager in
apt-get)
	$root apt-get update -qq || true # one broken source should not stop the rest
	$root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
	;;
dnf) $root dnf install -y $missing ;;
pacman) $root pacman -S --needed --noconfirm $missing ;;
brew) brew install $missing ;;
esac >&2 || give_up "$manager failed."
