#!/bin/sh
# Makes a self-contained COMPUCLICK.app for this Mac's processor, zipped, in build/out.
set -eu
app=build/out/COMPUCLICK.app
program=$app/Contents/MacOS/compuclick
frameworks=$app/Contents/Frameworks
brew=$(brew --prefix)
rm -rf $app build/out/compuclick-*-macos-*.zip
mkdir -p $app/Contents/MacOS $app/Contents/Resources

# The padding leaves room for the longer library paths that dylibbundler writes.
go build -trimpath -ldflags "$STAMP -X main.build=windowed -extldflags -Wl,-headerpad_max_install_names" -o $program ./src/compuclick
cp build/out/icons/compuclick.icns $app/Contents/Resources
# Homebrew's libraries are built for the macOS that they were installed on.
sed -e "s/@VERSION@/${VERSION%%-*}/" -e "s/@MACOS@/$(sw_vers -productVersion | cut -d. -f1).0/" \
	build/macos/Info.plist >$app/Contents/Info.plist
dylibbundler -od -b -x $program -d $frameworks -p @executable_path/../Frameworks/ -s "$brew/lib" </dev/null

# Homebrew's SDL2 is a layer that loads SDL3 at run time, where dylibbundler cannot see it.
if grep -q libSDL3 $frameworks/libSDL2-2*.dylib; then
	install -m 644 "$brew/lib/libSDL3.dylib" $frameworks/libSDL3.dylib
	install_name_tool -id @executable_path/../Frameworks/libSDL3.dylib $frameworks/libSDL3.dylib
fi

notices=build/out/work-macos
rm -rf $notices
mkdir $notices
for file in $program "$frameworks"/*.dylib; do
	# dylibbundler turns each search path into the same one, and dyld refuses duplicates.
	while [ "$(otool -l "$file" | grep -c 'path @executable_path/../Frameworks/ ')" -gt 1 ]; do
		install_name_tool -delete_rpath @executable_path/../Frameworks/ "$file"
	done
	if otool -L "$file" | tail -n +2 | grep -E '/opt/homebrew|/usr/local'; then
		echo "$file still needs Homebrew" >&2
		exit 1
	fi
	[ "$file" != $program ] || continue
	codesign --force --sign - "$file"
	original=$(find -L "$brew"/opt/*/lib -maxdepth 1 -name "${file##*/}" | head -n 1)
	formula=$(dirname "$(dirname "${original:?no formula has $file}")")
	{
		brew info "${formula##*/}" | grep -E '^(License|https?):'
		find -L "$formula" -maxdepth 1 -type f \( -iname 'LICEN[CS]E*' -o -iname 'COPYING*' \) -exec cat {} +
	} >"$notices/${formula##*/}"
done
sh build/licences.sh $notices/* >$app/Contents/Resources/LICENCES.txt
rm -rf $notices

codesign --force --sign - $app
codesign --verify --deep --strict $app
ditto -c -k --keepParent $app "build/out/compuclick-$VERSION-macos-$(go env GOARCH).zip"
