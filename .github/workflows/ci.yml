name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages Chromium and Firefox ESR. Ubuntu has them only as snaps.
    container:
      image: node:22-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # Firefox will not run as root in a home that another user owns.
      - run: HOME=/root .ci/run
