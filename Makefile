# 1.2.0 on the tag v1.2.0, 1.2.0+3.gabc1234 three commits later, and 0.0.0+gabc1234 in a clone with no tag.
tagged = $(shell git describe --tags --match 'v[0-9]*' 2>/dev/null | sed -E 's/^v//; s/-([0-9]+)-g/+\1.g/')
VERSION ?= $(or $(tagged),0.0.0$(addprefix +g,$(shell git rev-parse --short HEAD 2>/dev/null)))
PORT ?= 8080

.PHONY: build test balance lint bench dist extras web serve pictures

build:
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o typelane ./cmd/typelane

test:
	go test ./...

# The long simulations play all of their seeds. Those that match FIGURES print the figures that the manual gives.
FIGURES = ^Test(Balance|Practice|Learners|Choosing|EachUpgradeHelps|NoUpgrade|AFirstGame)
balance:
	TYPELANE_ALL_SEEDS=1 go test -skip '$(FIGURES)' ./board/...
	TYPELANE_ALL_SEEDS=1 go test -tags balance -timeout 30m -run '$(FIGURES)' -v ./board/...

# The browser build has no command line and runs no tests, so only its own packages are checked for js.
lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on:" $$unformatted; exit 1; }
	.ci/tool golangci-lint run
	GOOS=windows .ci/tool golangci-lint run
	GOOS=js GOARCH=wasm .ci/tool golangci-lint run --tests=false ./cmd/typelane/... ./engine/... ./scene/... ./board/... ./input/... ./persist/... ./wordfiles/...

bench:
	go run ./cmd/internal/tools/bench

# A snapshot needs no tag and no remote, and publishes nothing.
dist: extras
	VERSION=$(VERSION) .ci/tool goreleaser release --snapshot --clean
	rm -f dist/typelane_*
	mv dist/work/*.tar.gz dist/work/*.zip dist/work/*.deb dist/work/checksums.txt dist/
	rm -r dist/work

# What the packages carry beside the binary.
extras:
	mkdir -p dist/extras/completions
	go run ./cmd/internal/tools/notices > dist/extras/NOTICES
	go run ./cmd/internal/tools/manpage $(VERSION) > dist/extras/typelane.6
	gzip -9nc dist/extras/typelane.6 > dist/extras/typelane.6.gz
	printf 'typelane (%s) unstable; urgency=medium\n\n  * docs/changelog.md tells what has changed.\n\n -- The typelane authors <typelane@example.org>  %s\n' \
		'$(VERSION)' "$$(git log -1 --format=%cD 2>/dev/null || date -R)" | gzip -9n > dist/extras/changelog.gz
	printf '# One file that runs on any release of Debian is the point.\ntypelane: statically-linked-binary\n' > dist/extras/lintian
	for shell in bash zsh fish; do go run ./cmd/typelane completion $$shell > dist/extras/completions/typelane.$$shell || exit; done

web:
	go run ./cmd/internal/tools/buildsite build dist/web
	go run ./cmd/internal/tools/notices > dist/web/notices.txt

serve: web
	go run ./cmd/internal/tools/buildsite serve dist/web $(PORT)

pictures:
	go run ./cmd/internal/tools/pictures docs/pictures
