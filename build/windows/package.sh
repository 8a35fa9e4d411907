#!/bin/sh
# Cross-builds the Windows .zip in build/out.
set -eu
. build/windows/environment.sh

work=$PWD/build/out/work-windows
name=compuclick-$VERSION-windows-amd64
rm -rf "$work" build/out/compuclick-*-windows-*.zip
mkdir -p "$work/$name"

numbers=$(echo "${VERSION%%-*}.0.0.0" | cut -d. -f1-4 | tr . ,)
sed -e "s/@VERSION@/$VERSION/" -e "s/@NUMBERS@/$numbers/" build/windows/compuclick.rc >"$work/compuclick.rc"
$host-windres -O coff "$work/compuclick.rc" "$work/resources.o"

link="$STAMP -extldflags \"'$work/resources.o' $STATIC_LIBRARIES\""
echo "==> Building for Windows. The first time takes a few minutes." >&2
go build -trimpath -ldflags "$link -H windowsgui -X main.build=windowed" -o "$work/$name/compuclick.exe" ./src/compuclick
go build -trimpath -ldflags "$link" -o "$work/$name/compuclick-console.exe" ./src/compuclick

sh build/licences.sh "$libraries"/licences/* >"$work/LICENCES.txt"
for text in "$work/LICENCES.txt" build/windows/README.txt; do
	sed 's/\r*$/\r/' "$text" >"$work/$name/${text##*/}"
done
(cd "$work" && zip -qr9 "../$name.zip" "$name")
rm -rf "$work"
