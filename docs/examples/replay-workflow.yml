# Copy to .github/workflows/replay.yml in a repository that holds a pack in pack/ and its logs in
# replays/, and set the repository variable FARMTALE_SOURCE to what pip should install, such as
# git+https://HOST/OWNER/farmtale@TAG. In a fork of Farmtale itself, the default "." is right.
name: replay
on: [push, pull_request]
permissions:
  contents: read
jobs:
  replay:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Farmtale
        env:
          SOURCE: ${{ vars.FARMTALE_SOURCE || '.' }}
        run: |
          if [ "$SOURCE" = . ] && [ ! -d core/farmtale_core ]; then
            echo "Set the repository variable FARMTALE_SOURCE." >&2
            exit 1
          fi
          pip install "$SOURCE"
      - name: Check the pack
        run: if [ -d pack ]; then farmtale-sim pack check ./pack; fi
      - name: Replay recorded play
        id: replay
        # To insist on coverage too, add a threshold such as --fail-under commands=50.
        run: farmtale-sim replay replays --junit replay.xml
      - name: Build a site that shows what failed
        if: failure() && steps.replay.outcome == 'failure'
        run: farmtale-web --failures replays --out watch-failures
      - uses: actions/upload-artifact@v4
        if: failure() && steps.replay.outcome == 'failure'
        with:
          name: watch-failures
          path: watch-failures
          retention-days: 14
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: replay-report
          path: replay.xml
