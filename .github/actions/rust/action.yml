name: Rust
description: Installs the Rust of Cargo.toml's rust-version, so that a new lint breaks no old commit.

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        version=$(grep -m1 '^rust-version = ' Cargo.toml | cut -d '"' -f 2)
        rustup toolchain install "$version" --profile minimal --component rustfmt,clippy --no-self-update
        rustup default "$version"
    - uses: Swatinem/rust-cache@v2
      with:
        cache-on-failure: true
