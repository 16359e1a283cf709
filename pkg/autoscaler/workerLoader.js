// A webpack loader: a module as the text of one bundle, for a worker.
// Webpack's own workers would not do. They lack js-yaml, which the shell leaves to the host, and must come from the page's origin.
const path = require('node:path');
const { buildSync } = require('esbuild');

module.exports = function workerLoader() {
  const { outputFiles: [{ text }], metafile } = buildSync({
    entryPoints: [this.resourcePath],
    bundle:      true,
    minify:      true,
    write:       false,
    metafile:    true,
    target:      'es2022',
    tsconfigRaw: {},
  });

  Object.keys(metafile.inputs).forEach((file) => this.addDependency(path.resolve(file)));

  return `export default ${ JSON.stringify(text) };`;
};
