#!/bin/sh
# Cross-builds the tests of src/platform, to be run under Wine: platform-tests.sh FILE.exe
set -eu
. build/windows/environment.sh
go test -c -vet=off -trimpath -ldflags "-extldflags '$STATIC_LIBRARIES'" -o "$1" ./src/platform
