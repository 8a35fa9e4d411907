#!/bin/sh
# Cross-builds the Windows .zip in build/out.
set -eu
host=x86_64-w64-mingw32
# The recipe's checksum is in the name, so that changing it builds the libraries again.
libraries=$BUILD_CACHE/windows-$(cksum <build/windows/libraries.sh | cut -d' ' -f1)
sh build/windows/libraries.sh "$libraries"

work=$PWD/build/out/work-windows
name=compuclick-$VERSION-windows-amd64
rm -rf "$work" build/out/compuclick-*-windows-*.zip
mkdir -p "$work/$name"

numbers=$(echo "${VERSION%%-*}.0.0.0" | cut -d. -f1-4 | tr . ,)
sed -e "s/@VERSION@/$VERSION/" -e "s/@NUMBERS@/$numbers/" build/windows/compuclick.rc >"$work/compuclick.rc"
$host-windres -O coff "$work/compuclick.rc" "$work/resources.o"

export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$host-gcc
export CGO_CFLAGS="-O2 -I$libraries/include -I$libraries/include/SDL2" CGO_LDFLAGS="-L$libraries/lib"
system='-ldinput8 -ldxguid -luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lshell32 -lsetupapi -lversion -luuid'
link="$STAMP -extldflags \"'$work/resources.o' -static -lfreetype -lSDL2 $system\""
echo "==> Building for Windows. The first time takes a few minutes." >&2
go build -trimpath -ldflags "$link -H windowsgui -X main.build=windowed" -o "$work/$name/compuclick.exe" ./src/compuclick
go build -trimpath -ldflags "$link" -o "$work/$name/compuclick-console.exe" ./src/compuclick

sh build/licences.sh "$libraries"/licences/* >"$work/LICENCES.txt"
for text in "$work/LICENCES.txt" build/windows/README.txt; do
	sed 's/\r*$/\r/' "$text" >"$work/$name/${text##*/}"
done
(cd "$work" && zip -qr9 "../$name.zip" "$name")
rm -rf "$work"
