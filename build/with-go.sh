#!/bin/sh
# Runs a command with a Go on PATH that is new enough for go.mod: with-go.sh go build ...
# Debian's Go is older, so it is used to fetch the official toolchain, which is a Go module and is
# checked like one.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
release=go1.26.8
least_minor=26
toolchain=${BUILD_CACHE:?is set by the Makefile}/$release

PATH=$toolchain/bin:$PATH:/usr/local/go/bin
sh "$here/need.sh" go
minor=$(cd / && GOTOOLCHAIN=local go version | sed 's/.*go1\.\([0-9]*\).*/\1/')
if [ "$minor" -lt "$least_minor" ]; then
	echo "==> Go 1.$minor is too old; fetching $release into $toolchain" >&2
	module=golang.org/toolchain@v0.0.1-$release.$(cd / && go env GOHOSTOS)-$(cd / && go env GOHOSTARCH)
	(cd / && go mod download "$module")
	mkdir -p "$BUILD_CACHE"
	rm -rf "$toolchain.new"
	cp -R "$(cd / && go env GOMODCACHE)/$module" "$toolchain.new"
	# A module's zip holds no execute bits and no nested go.mod.
	chmod -R u+w "$toolchain.new"
	chmod -R +x "$toolchain.new/bin" "$toolchain.new/pkg/tool"
	find "$toolchain.new" -name _go.mod -exec sh -c 'cp "$1" "${1%_go.mod}go.mod"' _ {} \;
	mv "$toolchain.new" "$toolchain"
	hash -r
fi
exec "$@"
