#!/bin/sh
# Makes the .deb and the .tar.gz in build/out: package.sh NFPM
set -eu
work=build/out/work-linux
ARCH=$(go env GOARCH)
name=compuclick-$VERSION-linux-$ARCH
rm -rf $work build/out/compuclick-*-linux-*.tar.gz build/out/compuclick_*.deb

sh build/linux/install.sh add "$work/$name"
cp build/linux/README.txt "$work/$name"
tar -C $work --owner=0 --group=0 -czf "build/out/$name.tar.gz" "$name"

sh build/linux/install.sh add $work/usr
# dpkg works out the least version of each library from the symbols that the program uses.
mkdir $work/debian
touch $work/debian/control
LIBRARIES=$(cd $work && dpkg-shlibdeps -O usr/bin/compuclick)
LIBRARIES=${LIBRARIES#shlibs:Depends=}
export ARCH LIBRARIES
"$1" package --config build/linux/nfpm.yaml --packager deb --target build/out/
rm -rf $work
