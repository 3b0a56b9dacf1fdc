# A tag such as v0.2.0 makes a draft release with the studio's page and the binaries. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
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
          mkdir dist site
          cp target/web/mazepress.html NOTICES.txt dist/
          cp target/web/mazepress.html site/index.html
          cp NOTICES.txt site/
          (cd site && zip ../dist/mazepress-site.zip ./*)
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/*

  binaries:
    strategy:
      matrix:
        # web/bundler/examples/notices.rs lists the same targets.
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, program: mazepress }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, program: mazepress.exe }
          - { runner: macos-latest, target: aarch64-apple-darwin, program: mazepress }
          - { runner: macos-latest, target: x86_64-apple-darwin, program: mazepress }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAMS: target/${{ matrix.target }}/release/${{ matrix.program }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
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
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
