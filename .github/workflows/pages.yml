# Publishes the game to GitHub Pages at every push to main. In the repository's settings, set Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run zip && unzip -q dist/nightfleet-web.zip -d site
        env:
          NIGHTFLEET_SITE: ${{ steps.pages.outputs.base_url }}
          NIGHTFLEET_SERVER: ${{ vars.NIGHTFLEET_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
