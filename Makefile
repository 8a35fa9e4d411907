# Every target installs what it lacks. `make help` lists them.

PREFIX ?= /usr/local
# Tools and cross-built libraries are kept outside the checkout, so a fresh clone reuses them.
export BUILD_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/compuclick-build

export VERSION := $(or $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' 2>/dev/null)),0.1.0)
COMMIT := $(or $(shell git rev-parse --short HEAD 2>/dev/null),unknown)
export STAMP := -s -w -X main.version=$(VERSION) -X main.commit=$(COMMIT)

PROGRAM := build/out/compuclick
NEED := sh build/need.sh
WITH_GO := sh build/with-go.sh
GO := $(WITH_GO) go
LINTER := $(BUILD_CACHE)/golangci-lint-v2.15.0/golangci-lint

ifeq ($(shell uname),Darwin)
export LIBRARY_PATH := $(shell brew --prefix 2>/dev/null)/lib
else
WINDOW_TESTS := test-window
endif

.PHONY: help run build test test-rules test-window lint vet bench assets install uninstall clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

run: build ## Play; pass flags as ARGS='--game click --mode easy'
	@$(NEED) fonts || echo "==> Going on without a font for Chinese names"
	$(PROGRAM) $(ARGS)

build: ## Build build/out/compuclick
	@$(NEED) build
	@test -e $(PROGRAM) || echo "==> Building. The first build takes a few minutes, and prints little."
	@$(GO) build -ldflags '$(STAMP)' -o $(PROGRAM) ./src/compuclick

test: test-rules $(WINDOW_TESTS) ## Run all the tests

test-rules: build ## Run the tests that need no window
	@$(NEED) fonts sound
	$(GO) test ./...

test-window: build ## Run the end-to-end tests in a real window under Xvfb (Linux)
	@$(NEED) fonts window
	COMPUCLICK='$(CURDIR)/$(PROGRAM)' $(GO) test -tags e2e -count=1 -timeout 20m ./src/e2e

vet: build ## Type-check and vet all the code
	$(GO) vet -tags e2e ./...

lint: build $(LINTER) ## Run golangci-lint on all the code
	$(WITH_GO) '$(LINTER)' run

bench: build ## Measure the figures of docs/performance.md (Linux)
	@$(NEED) window
	$(GO) run ./src/tools/bench $(PROGRAM)
	$(GO) test -run '^$$' -bench . -cpu 1 ./src/quiz ./src/store ./src/app

assets: ## Render the scores in assets/sheet to the OGG files
	@$(NEED) sound
	$(GO) run ./src/tools/compose

install: build ## Install under PREFIX (default /usr/local)
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 $(PROGRAM) '$(DESTDIR)$(PREFIX)/bin/compuclick'

uninstall: ## Remove what install put there; scores stay
	rm -f '$(DESTDIR)$(PREFIX)/bin/compuclick'

clean: ## Remove build/out
	rm -rf build/out

$(LINTER):
	@echo "==> Building golangci-lint, once; it takes a few minutes"
	@GOBIN='$(@D)' $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
