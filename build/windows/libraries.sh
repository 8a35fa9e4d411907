#!/bin/sh
# Cross-builds static SDL2, SDL2_mixer, SDL2_ttf and FreeType from Debian's sources: libraries.sh DIR
# go-sdl2's own static tag is no use: its SDL 2.0.12 lacks DPI awareness and geometry.
set -eu
prefix=$1
host=x86_64-w64-mingw32
[ ! -e "$prefix/complete" ] || exit 0
command -v apt-get >/dev/null || { echo "The Windows build takes its sources from apt: use Debian or Ubuntu." >&2; exit 1; }

echo "==> Cross-building SDL for Windows into $prefix, once; it takes a few minutes" >&2
work=$prefix/work
rm -rf "$prefix"
mkdir -p "$work/sources" "$work/lists/partial" "$prefix/licences"
cd "$work"
exec 3>&2 >build.log 2>&1
trap '[ -e "$prefix/complete" ] || tail -n 30 "$work/build.log" >&3' EXIT

# A private copy of the system's sources, so that nothing under /etc changes.
for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources /etc/apt/sources.list.d/ubuntu.sources; do
	[ ! -e "$file" ] || sed -e '/^deb-src/d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
done
set -- -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" -o Dir::State::Lists="$work/lists" \
	-o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
apt-get "$@" update
apt-get "$@" source libsdl2 libsdl2-mixer libsdl2-ttf freetype

configured() {
	directory=$1
	shift
	(cd "$directory" && CFLAGS=-O2 ./configure --host=$host --prefix="$prefix" --disable-shared "$@" && make -j"$(nproc)" && make install)
}
configured libsdl2-2*/
configured freetype-2*/ --without-zlib --without-bzip2 --without-png --without-harfbuzz --without-brotli

compiled() {
	library=$1
	shift
	mkdir "$library"
	(cd "$library" && $host-gcc -O2 -c -I"$prefix/include/SDL2" "$@" && $host-ar rcs "$prefix/lib/lib$library.a" ./*.o)
}
mixer=$(echo "$work"/libsdl2-mixer-2*/)
ttf=$(echo "$work"/libsdl2-ttf-2*/)
compiled SDL2_mixer -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -I"$mixer/include" -I"$mixer/src" -I"$mixer/src/codecs" \
	"$mixer"/src/*.c "$mixer"/src/codecs/*.c
compiled SDL2_ttf -I"$prefix/include/freetype2" "$ttf/SDL_ttf.c"
cp "$mixer/include/SDL_mixer.h" "$ttf/SDL_ttf.h" "$prefix/include/SDL2"

# Debian's copyright files cover the code that each library bundles, too.
cp libsdl2-2*/debian/copyright "$prefix/licences/SDL2"
cp "$mixer/debian/copyright" "$prefix/licences/SDL2_mixer"
cp "$ttf/debian/copyright" "$prefix/licences/SDL2_ttf"
cp freetype-2*/docs/FTL.TXT "$prefix/licences/FreeType"
cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64 runtime"
cd /
rm -rf "$work"
touch "$prefix/complete"
