name: Release the catalog image

# For air-gapped sites. As for Rancher's own extensions, the tag is <root package>-<version>.
# The repository variable CATALOG_REGISTRY names the registry; GitHub's own takes the workflow's token.
on:
  release:
    types: [released]

permissions:
  contents: read
  packages: write

jobs:
  catalog:
    if: startsWith(github.ref_name, 'rancher-autoscaler-ui-')
    runs-on: ubuntu-latest
    env:
      REGISTRY: ${{ vars.CATALOG_REGISTRY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: azure/setup-helm@v4
      - name: Check the tag and the registry
        run: |
          test "$GITHUB_REF_NAME" = "$(jq -r '.name + "-" + .version' package.json)"
          test -n "$REGISTRY"
      # The shell's script exits 0 when the build fails, and would push an image without code.
      - run: npm run package
      - uses: docker/login-action@v3
        with:
          registry: ${{ vars.CATALOG_REGISTRY }}
          username: ${{ vars.CATALOG_USERNAME || github.actor }}
          password: ${{ secrets.CATALOG_PASSWORD || secrets.GITHUB_TOKEN }}
      - name: Build and push the image
        # The script takes assets/ for its own, and calls the yarn that comes with the shell.
        run: |
          find assets -name '*.png' -delete
          PATH="$PWD/node_modules/.bin:$PATH" node_modules/@rancher/shell/scripts/extension/publish -c -p -r "$REGISTRY" -o "${GITHUB_REPOSITORY_OWNER,,}" -i ui-extension-
