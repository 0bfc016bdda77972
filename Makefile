PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*version: String = "\(.*\)"/\1/p' Sources/twang-cli/CommandLine/Help.swift)
DIST := twang-$(VERSION)-linux-$(shell uname -m)
SOURCES := Package.swift README.md $(shell find Sources Plugins Examples protocols packaging docs -name .build -prune -o -print)
STRICT := -Xswiftc -warnings-as-errors --explicit-target-dependency-import-check error

.PHONY: all build run test check-api lint format test-mutter test-asan soak bench link-order docs pictures install uninstall dist clean

all: .build/tree/bin/twang

build:
	@scripts/need-packages build
	swift build -c release --product twang

run: build
	@scripts/run $(ARGS)

test: lint
	@scripts/need-packages build test
	swift test $(STRICT) $(ARGS)

check-api:
	@scripts/need-packages build api
	swift build $(STRICT) --build-tests
	scripts/check-api .build/debug/Modules

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Plugins Tests Examples

format:
	swift format --in-place --recursive --parallel Package.swift Sources Plugins Tests Examples

test-mutter:
	@scripts/need-packages build mutter
	swift build $(STRICT) --product twang
	/usr/bin/python3 Tests/Mutter/touch.py .build/debug/twang

# The installation tests build and run their own, unsanitized copies, so they add nothing here. Fontconfig and the
# Swift run-time never free their tables, so leaks are left to the soak.
test-asan:
	@scripts/need-packages build test
	ASAN_OPTIONS=detect_leaks=0 swift test --scratch-path .build/asan --sanitize=address --disable-xctest --skip Installation

soak bench link-order:
	@scripts/need-packages build test bench
	swift build -c release
	.build/release/twang-lab $@ $(ARGS)

docs:
	@scripts/need-packages build
	swift build --target Twang
	scripts/make-docs .build/debug/Modules .build/docs

pictures: build
	@scripts/need-packages pictures
	scripts/make-pictures

# A relocatable tree, with the Swift run-time and the kit's module beside the program.
.build/tree/bin/twang: $(SOURCES) scripts/make-tree
	@scripts/need-packages build
	scripts/make-tree .build/tree

# Each file is replaced, not overwritten, so that a running twang is not harmed.
install: all
	cd .build/tree && find . -type f | while read -r file; do \
	  install -D -m "$$(stat -c %a "$$file")" "$$file" "$(abspath-prefix)/$$file" || exit 1; done

uninstall:
	cd "$(abspath-prefix)" && rm -rf bin/twang lib/twang share/doc/twang share/applications/twang.desktop \
	  share/icons/hicolor/scalable/apps/twang.svg share/man/man1/twang.1 share/bash-completion/completions/twang \
	  share/zsh/site-functions/_twang share/fish/vendor_completions.d/twang.fish

# $(abspath) would split a path at its spaces, and a shell leaves the tilde in PREFIX=~/.local alone.
abspath-prefix = $(shell path="$(DESTDIR)$(PREFIX)"; case "$$path" in ("~"/*) path="$$HOME$${path#?}";; esac; realpath -m "$$path")

dist: all
	tar -C .build/tree --owner=0 --group=0 --transform 's,^\.,$(DIST),' -czf .build/$(DIST).tar.gz .
	@echo "Wrote .build/$(DIST).tar.gz"

clean:
	rm -rf .build
