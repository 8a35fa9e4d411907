#!/bin/sh
# Lays the built program out under a prefix, or removes it: install.sh add|remove DIR [PROGRAM]
# The .deb, the .tar.gz and `make install` all use it. PROGRAM is what the desktop entry starts.
set -eu
action=$1 prefix=$2 program=${3:-compuclick}
made=build/out/installed

files() {
	echo "755 build/out/compuclick bin/compuclick"
	echo "644 $made/compuclick.desktop share/applications/compuclick.desktop"
	echo "644 $made/compuclick.metainfo.xml share/metainfo/org.compuclick.compuclick.metainfo.xml"
	echo "644 $made/compuclick.6.gz share/man/man6/compuclick.6.gz"
	echo "644 $made/copyright share/doc/compuclick/copyright"
	for size in 16x16 32x32 48x48 64x64 128x128 256x256 512x512; do
		echo "644 build/out/icons/$size.png share/icons/hicolor/$size/apps/compuclick.png"
	done
}

if [ "$action" = remove ]; then
	files | while read -r _ _ path; do rm -f "$prefix/$path"; done
	rmdir "$prefix/share/doc/compuclick" 2>/dev/null || true
	exit
fi

mkdir -p $made
stamped() { sed -e "s/@VERSION@/$VERSION/" -e "s/@DATE@/$DATE/" "build/linux/$1"; }
stamped compuclick.metainfo.xml >$made/compuclick.metainfo.xml
stamped compuclick.6 | gzip -9n >$made/compuclick.6.gz
case $program in *[!A-Za-z0-9/._-]*) program="\"$program\"" ;; esac
{
	grep -v '^Exec=' build/linux/compuclick.desktop
	echo "Exec=$program --error-dialog"
} >$made/compuclick.desktop
sh build/licences.sh >$made/copyright

umask 022
files | while read -r mode source path; do
	mkdir -p "$(dirname "$prefix/$path")"
	install -m "$mode" "$source" "$prefix/$path"
done
