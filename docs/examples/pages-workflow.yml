# Copy to .github/workflows/pages.yml, and under Settings, Pages, choose GitHub Actions as the source.
# A pack in pack/ is built into the site. Set the repository variable FARMTALE_SOURCE to what pip should
# install, such as git+https://HOST/OWNER/farmtale@TAG. In a fork of Farmtale itself, the default "." is right.
name: pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: pages
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Farmtale
        env:
          SOURCE: ${{ vars.FARMTALE_SOURCE || '.' }}
        run: |
          if [ "$SOURCE" != . ]; then
            pip install "$SOURCE"
          elif [ -d core/farmtale_core ]; then
            pip install -c constraints.txt .
          else
            echo "Set the repository variable FARMTALE_SOURCE." >&2
            exit 1
          fi
      - name: Build the site
        run: farmtale-web --out site $(if [ -d pack ]; then echo --pack ./pack; fi)
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
