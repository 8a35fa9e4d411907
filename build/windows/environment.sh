# shellcheck shell=sh
# Sourced by the scripts that cross-build for Windows: it builds the libraries and points Go at them.
host=x86_64-w64-mingw32
# The recipe's checksum is in the name, so that changing it builds the libraries again.
libraries=$BUILD_CACHE/windows-$(cksum <build/windows/libraries.sh | cut -d' ' -f1)
sh build/windows/libraries.sh "$libraries"

export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$host-gcc
export CGO_CFLAGS="-O2 -I$libraries/include -I$libraries/include/SDL2" CGO_LDFLAGS="-L$libraries/lib"
system='-ldinput8 -ldxguid -luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lshell32 -lsetupapi -lversion -luuid'
export STATIC_LIBRARIES="-static -lfreetype -lSDL2 $system"
