#!/bin/sh
# Makes a self-contained COMPUCLICK.app for this Mac's processor, zipped, in build/out: package.sh LIBRARIES
set -eu
libraries=$1
app=build/out/COMPUCLICK.app
program=$app/Contents/MacOS/compuclick
rm -rf $app build/out/compuclick-*-macos-*.zip
mkdir -p $app/Contents/MacOS $app/Contents/Resources

go build -trimpath -ldflags "$STAMP -X main.build=windowed" -o $program ./src/compuclick
needed=$(otool -L $program)
if echo "$needed" | tail -n +2 | grep -vE '^[[:space:]]*(/usr/lib|/System/Library)/'; then
	echo "$program needs libraries that are not part of macOS" >&2
	exit 1
fi

cp build/out/icons/compuclick.icns $app/Contents/Resources
sed -e "s/@VERSION@/${VERSION%%-*}/" -e "s/@MACOS@/$MACOSX_DEPLOYMENT_TARGET/" \
	build/macos/Info.plist >$app/Contents/Info.plist
sh build/licences.sh "$libraries"/licences/* >$app/Contents/Resources/LICENCES.txt

codesign --force --sign - $app
codesign --verify --deep --strict $app
ditto -c -k --keepParent $app "build/out/compuclick-$VERSION-macos-$(go env GOARCH).zip"
