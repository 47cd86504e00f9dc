name: Test

# A push to main or of a tag is tested by the workflow that publishes it.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run wants Debian and root: Ubuntu's Chromium and Firefox are snaps.
    container:
      image: python:3.11-bookworm
      options: --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      # Firefox won't run as root in a home folder that belongs to another user.
      - run: HOME=/root .ci/run
