# Copy this file to .github/workflows/ in the paper's repository, and fill in the two values under `env`.
name: orbitcheck

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Where pip finds orbitcheck. Name a tag or a commit, so that verdicts change only when you do.
  ORBITCHECK_SOURCE: git+https://example.org/OWNER/orbitcheck.git@REVISION
  PAPER: paper.tex

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install orbitcheck
        id: install
        run: python -m pip install "$ORBITCHECK_SOURCE"

      - name: Restore earlier results
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/orbitcheck
          key: orbitcheck-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: orbitcheck-

      - name: Verify the paper
        run: orbitcheck verify lemmas --paper "$PAPER"
        env:
          ORBITCHECK_CACHE: ${{ runner.temp }}/orbitcheck

      # The steps below run after a red verification too, which is when they are needed.
      - name: Save the results
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/orbitcheck
          key: orbitcheck-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Upload the report
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        uses: actions/upload-artifact@v6
        with:
          name: orbitcheck-report
          path: orbitcheck-report

      - name: Lint the paper
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: orbitcheck lint "$PAPER"
