# A tag such as v0.2.0 makes a draft release with the studio's page and the binaries. Publishing that release puts the
# page on GitHub Pages. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  release:
    types: [released]
  workflow_dispatch:

permissions:
  contents: read

env:
  # That of the container below. docs/releasing.md states it too.
  OLDEST_GLIBC: "2.31"

defaults:
  run:
    shell: bash

jobs:
  page:
    if: github.event_name != 'release'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build
      - run: node web/pins.mjs
      - name: Check the notices, and that the page holds no colour profile
        run: |
          cargo run --locked --release --package mazepress-bundler --example notices | diff NOTICES.txt -
          PROGRAMS=target/web/engine_bg.wasm cargo test --locked --test suite binary::
      - name: Pack the page, and a site for a static host
        run: |
          mkdir dist
          cp target/web/mazepress.html NOTICES.txt dist/
          zip --junk-paths dist/mazepress-site.zip target/web/site/* NOTICES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/*

  binaries:
    if: github.event_name != 'release'
    strategy:
      matrix:
        # web/bundler/examples/notices.rs lists the same targets.
        include:
          # A binary needs the glibc that it was linked with, so Linux's is built on an old Debian.
          - { runner: ubuntu-latest, container: "rust:1-bullseye", target: x86_64-unknown-linux-gnu, program: mazepress }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, program: mazepress.exe }
          - { runner: macos-latest, target: aarch64-apple-darwin, program: mazepress }
          - { runner: macos-latest, target: x86_64-apple-darwin, program: mazepress }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: stable
      # A school's computer may lack the Visual C++ runtime, and a teacher may not install it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      TARGET: ${{ matrix.target }}
      PROGRAMS: target/${{ matrix.target }}/release/${{ matrix.program }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Check that the binary needs no newer glibc than is stated
        if: runner.os == 'Linux'
        run: |
          needed=$(objdump -T "$PROGRAMS" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
          printf '%s\n' "$needed" "$OLDEST_GLIBC" | sort -V --check
      - name: Check that the binary needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: if grep -qia 'vcruntime[0-9_]*\.dll' "$PROGRAMS"; then exit 1; fi
      - name: Check the pinned mazes on this system, and that the binary holds no colour profile
        run: 'cargo test --locked --test suite -- pins:: binary::'
      - name: Pack the binary with its notices
        run: |
          name=mazepress-$TARGET
          mkdir dist "$name"
          cp "$PROGRAMS" README.md NOTICES.txt "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: [page, binaries]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY" \
            --notes "The Linux binary needs glibc $OLDEST_GLIBC or later."
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    concurrency: github-pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - name: Fetch the site that was released
        run: |
          gh release download "$GITHUB_REF_NAME" --pattern mazepress-site.zip --repo "$GITHUB_REPOSITORY"
          unzip mazepress-site.zip -d site
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v4
