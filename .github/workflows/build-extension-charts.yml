name: Release the chart

# As for Rancher's own extensions, a release tagged <package>-<version> adds that version to the gh-pages branch.
on:
  release:
    types: [released]

permissions:
  contents: write

concurrency: gh-pages

jobs:
  charts:
    if: startsWith(github.ref_name, 'autoscaler-')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check the tag against the package's version
        run: test "$GITHUB_REF_NAME" = "autoscaler-$(jq -r .version pkg/autoscaler/package.json)"
      - name: Check out the repository branch, or start it
        run: |
          if git ls-remote --exit-code --heads origin gh-pages; then
            git fetch origin gh-pages
            git worktree add -B gh-pages dist-repo FETCH_HEAD
          else
            git worktree add --orphan -b gh-pages dist-repo
          fi
      - run: npm run package -- --address "https://raw.githubusercontent.com/$GITHUB_REPOSITORY/gh-pages"
      - name: Publish
        working-directory: dist-repo
        run: |
          git add --all
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' commit -m "Release $GITHUB_REF_NAME"
          git push origin gh-pages
