# The newest tag, or 0.0.0 with the commit in a clone that has none.
VERSION ?= $(or $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' 2>/dev/null)),0.0.0-g$(shell git rev-parse --short HEAD 2>/dev/null || echo unknown))

.PHONY: build test lint bench

build:
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o typelane ./cmd/typelane

test:
	go test ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on:" $$unformatted; exit 1; }
	.ci/tool golangci-lint run
	GOOS=windows .ci/tool golangci-lint run

bench:
	go run ./cmd/internal/bench
