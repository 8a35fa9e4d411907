#!/bin/sh
# Builds static SDL2, SDL2_mixer, SDL2_ttf and FreeType from their releases: libraries.sh DIR
# Homebrew's are no use in an app: its SDL2_mixer brings GPL libraries, and it builds none for Intel.
set -eu
prefix=$1

echo "==> Building SDL into $prefix, once; it takes a few minutes" >&2
work=$prefix/work
rm -rf "$prefix"
mkdir -p "$work" "$prefix/licences"
cd "$work"
exec 3>&2 >build.log 2>&1
trap '[ -e "$prefix/complete" ] || tail -n 30 "$work/build.log" >&3' EXIT

# fetch FOLDER URL SHA256
fetch() {
	curl --fail --silent --show-error --location --retry 3 --output "$1.archive" "$2"
	echo "$3  $1.archive" | shasum -a 256 -c
	mkdir "$1"
	tar -xf "$1.archive" -C "$1" --strip-components 1
}
releases=https://github.com/libsdl-org
fetch SDL2 $releases/SDL/releases/download/release-2.32.10/SDL2-2.32.10.tar.gz \
	5f5993c530f084535c65a6879e9b26ad441169b3e25d789d83287040a9ca5165
fetch SDL2_mixer $releases/SDL_mixer/releases/download/release-2.8.1/SDL2_mixer-2.8.1.tar.gz \
	cb760211b056bfe44f4a1e180cc7cb201137e4d1572f2002cc1be728efd22660
fetch SDL2_ttf $releases/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz \
	0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd
fetch freetype https://downloads.sourceforge.net/freetype/freetype-2.13.3.tar.xz \
	0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289

export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" # so that configure finds nothing of Homebrew's
configured() (
	cd "$1"
	shift
	CFLAGS=-O2 ./configure --prefix="$prefix" --disable-shared "$@"
	make -j"$(getconf _NPROCESSORS_ONLN)"
	make install
)
configured SDL2 --disable-video-x11 --disable-libsamplerate
configured freetype --without-zlib --without-bzip2 --without-png --without-harfbuzz --without-brotli

# compiled LIBRARY FLAGS_AND_SOURCES...
compiled() (
	library=$1
	shift
	cd "$library"
	cc -O2 -c -I"$prefix/include/SDL2" "$@"
	ar rcs "$prefix/lib/lib$library.a" ./*.o
)
compiled SDL2_mixer -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -Iinclude -Isrc -Isrc/codecs \
	"$work"/SDL2_mixer/src/*.c "$work"/SDL2_mixer/src/codecs/*.c
compiled SDL2_ttf -I"$prefix/include/freetype2" SDL_ttf.c
cp SDL2_mixer/include/SDL_mixer.h SDL2_ttf/SDL_ttf.h "$prefix/include/SDL2"

# describe LIBRARY REQUIREMENTS tells pkg-config, which go-sdl2 and need.sh ask.
describe() {
	cat >"$prefix/lib/pkgconfig/$1.pc" <<END
Name: $1
Description: $1
Version: 2
Requires: $2
Libs: -L$prefix/lib -l$1
END
}
describe SDL2_mixer sdl2
describe SDL2_ttf 'sdl2 freetype2'

for library in SDL2 SDL2_mixer SDL2_ttf; do
	cp $library/LICENSE.txt "$prefix/licences/$library"
done
cp SDL2/src/hidapi/LICENSE-bsd.txt "$prefix/licences/HIDAPI, in SDL2"
cp SDL2/src/video/yuv2rgb/LICENSE "$prefix/licences/yuv2rgb, in SDL2"
{
	echo "Portions of this software are copyright The FreeType Project (freetype.org)."
	cat freetype/docs/FTL.TXT
} >"$prefix/licences/FreeType"
cd /
rm -rf "$work"
touch "$prefix/complete"
