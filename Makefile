PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*version: String = "\(.*\)"/\1/p' Sources/Tools/TwangCommandLine/Help.swift)
DIST := twang-$(VERSION)-linux-$(shell uname -m)
# A folder counts as FOLDER/., since `docs` alone is a target.
SOURCES := Package.swift README.md CHANGELOG.md LICENSE $(shell find Sources Plugins Examples protocols packaging docs \
  -name .build -prune -o -type d -printf '%p/.\n' -o -print)

# BUILD_SYSTEM is `native` or `swiftbuild`; by default the toolchain's own choice.
SYSTEM := $(if $(BUILD_SYSTEM),--build-system $(BUILD_SYSTEM))
RELEASE := $(SYSTEM) -c release -debug-info-format none
# Tests run what users run. CONFIGURATION=debug runs more slowly, and rebuilds sooner after a change.
CONFIGURATION ?= release
STRICT := $(if $(filter debug,$(CONFIGURATION)),$(SYSTEM),$(RELEASE)) --scratch-path .build/tests \
  -Xswiftc -warnings-as-errors --explicit-target-dependency-import-check error
TEST := scripts/swiftpm test $(STRICT) --disable-testable-imports --disable-xctest
RELEASE_PRODUCTS := "$$(scripts/swiftpm build $(RELEASE) --show-bin-path)"
STRICT_PRODUCTS := "$$(scripts/swiftpm build $(STRICT) --show-bin-path)"

.PHONY: all build run test test-install lint format test-mutter test-asan test-tsan test-arm soak bench docs man pictures
.PHONY: install uninstall dist deb clean

all: .build/tree/bin/twang

build:
	@scripts/need-packages build
	scripts/swiftpm build $(RELEASE) --product twang

run: build
	@TWANG=$(RELEASE_PRODUCTS)/twang scripts/run $(ARGS)

test: lint
	@scripts/need-packages build test
	$(TEST) --skip InstallTests $(ARGS)

test-install:
	@scripts/need-packages build tree deb test
	$(TEST) --filter InstallTests $(ARGS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Plugins Tests Tools Examples

format:
	swift format --in-place --recursive --parallel Package.swift Sources Plugins Tests Tools Examples

test-mutter:
	@scripts/need-packages build mutter
	scripts/swiftpm build $(STRICT) --product twang
	/usr/bin/python3 Tests/Mutter/touch.py $(STRICT_PRODUCTS)/twang

# Fontconfig and the Swift run-time never free their tables, so leaks are left to the soak.
test-asan:
	@scripts/need-packages build test
	ASAN_OPTIONS=detect_leaks=0 scripts/swiftpm test $(RELEASE) --scratch-path .build/asan --sanitize=address \
	  --disable-testable-imports --disable-xctest --skip InstallTests $(ARGS)

test-tsan:
	@scripts/need-packages build test
	scripts/swiftpm test $(SYSTEM) --scratch-path .build/tsan --sanitize=thread --disable-xctest --filter ThreadTests

# The kernels on Arm must agree with each other, and with this machine's.
KERNELS := -O2 -ffp-contract=off -I Sources/C/CSampler/include Sources/C/CSampler/*.c Tests/Kernels/kernels.c -lm
test-arm:
	@scripts/need-packages arm
	@mkdir -p .build/kernels
	clang $(KERNELS) -o .build/kernels/native
	aarch64-linux-gnu-gcc -static $(KERNELS) -o .build/kernels/arm
	.build/kernels/native >.build/kernels/expected
	qemu-aarch64 .build/kernels/arm | diff .build/kernels/expected -

soak bench: build
	@scripts/need-packages test bench
	scripts/swiftpm build $(RELEASE) --product twang-lab
	$(RELEASE_PRODUCTS)/twang-lab $@ $(ARGS)

docs:
	@scripts/need-packages build
	scripts/swiftpm build $(STRICT) --target Twang
	scripts/swiftpm build $(STRICT) --target TwangTesting
	scripts/make-docs $(STRICT_PRODUCTS) .build/docs

man: build
	scripts/make-man $(RELEASE_PRODUCTS)/twang packaging/twang.1 >.build/twang.1
	mv .build/twang.1 packaging

pictures: build
	@scripts/need-packages pictures
	scripts/make-pictures $(RELEASE_PRODUCTS)/twang

# A relocatable tree, with the Swift run-time and the kit's module beside the program.
.build/tree/bin/twang: $(SOURCES) scripts/make-tree
	@scripts/need-packages build tree
	scripts/swiftpm build $(RELEASE) --product twang
	scripts/make-tree $(RELEASE_PRODUCTS) .build/tree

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

deb: all
	@scripts/need-packages deb
	@scripts/make-deb .build/tree $(VERSION) .build

clean:
	rm -rf .build
