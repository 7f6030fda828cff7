# Run through `make dist`, which sets VERSION and writes dist/extras first.
version: 2
project_name: typelane
dist: dist/work # GoReleaser empties its folder, and dist/web lives beside it

snapshot:
  version_template: "{{ .Env.VERSION }}"

builds:
  - main: ./cmd/typelane
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows, freebsd]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]

archives:
  - wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - README*
      - docs
      - { src: dist/extras/NOTICES, dst: NOTICES }
      - { src: dist/extras/typelane.6, dst: typelane.6 }
      - { src: dist/extras/completions, dst: completions }

nfpms:
  - formats: [deb]
    # Debian wants a package of the section games to install into /usr/games, which is not on every path.
    section: education
    priority: optional
    license: MIT AND CC-BY-SA-4.0
    maintainer: The typelane authors <typelane@example.org>
    description: |-
      typing game for the terminal
      Shoot down waves of words, drive a road by typing, or race the ghost of
      your best run. It plays your own lists, spreadsheets, books and code,
      practises what you get wrong, and hosts a class over ssh or the web.
    suggests: [typespeed]
    contents:
      - { src: dist/extras/typelane.6.gz, dst: /usr/share/man/man6/typelane.6.gz }
      - { src: dist/extras/completions/typelane.bash, dst: /usr/share/bash-completion/completions/typelane }
      - { src: dist/extras/completions/typelane.zsh, dst: /usr/share/zsh/vendor-completions/_typelane }
      - { src: dist/extras/completions/typelane.fish, dst: /usr/share/fish/vendor_completions.d/typelane.fish }
      - { src: LICENSE, dst: /usr/share/doc/typelane/copyright }
      - { src: dist/extras/NOTICES, dst: /usr/share/doc/typelane/NOTICES }
      - { src: dist/extras/changelog.gz, dst: /usr/share/doc/typelane/changelog.gz }
      - { src: dist/extras/lintian, dst: /usr/share/lintian/overrides/typelane }
      - { src: README.md, dst: /usr/share/doc/typelane/README.md }
      - { src: copyright, dst: /usr/share/doc/typelane/LICENSE, type: symlink } # the README links to it by this name
      - { src: docs, dst: /usr/share/doc/typelane/docs, type: tree }

checksum:
  name_template: checksums.txt
