name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install MicroPython's unix port
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: micropython
          create-args: micropython=1.29
          condarc: |
            channels: [conda-forge]
      - name: Point the tests at it
        run: echo "CUPKEEPER_MICROPYTHON=$MAMBA_ROOT_PREFIX/envs/micropython/bin/micropython" >> "$GITHUB_ENV"
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that the tag is the firmware's version
        run: |
          version="v$(PYTHONPATH=firmware python -c 'import cupkeeper; print(cupkeeper.VERSION)')"
          if [ "$version" != "$GITHUB_REF_NAME" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the firmware says $version" >&2
            exit 1
          fi
      - run: make release
        env:
          CUPKEEPER_CACHE: ${{ runner.temp }}/runtimes
      - name: Run the firmware on the emulated chip, with the runtimes that are released
        run: .venv/bin/pytest -n auto -m chip
        env:
          CUPKEEPER_RUNTIME: ${{ runner.temp }}/runtimes
      - name: Attach the files to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/release/* --clobber
