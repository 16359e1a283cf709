// A webpack loader: a module as the text of one bundle, for a worker. Webpack's own workers must come from the page's origin.
const path = require('node:path');
const { build } = require('esbuild');

/** Only the page reads or writes YAML. The library would come along with the files that they share. */
const withoutYaml = {
  name:  'without-yaml',
  setup: ({ onResolve }) => onResolve({ filter: /^js-yaml$/ }, () => ({ external: true, sideEffects: false })),
};

module.exports = async function workerLoader() {
  const { outputFiles: [{ text }], metafile } = await build({
    entryPoints: [this.resourcePath],
    bundle:      true,
    minify:      true,
    write:       false,
    metafile:    true,
    target:      'es2022',
    tsconfigRaw: {},
    plugins:     [withoutYaml],
  });

  if (text.includes('js-yaml')) {
    throw new Error('The worker uses js-yaml, which it does not have.');
  }
  Object.keys(metafile.inputs).forEach((file) => this.addDependency(path.resolve(file)));

  return `export default ${ JSON.stringify(text) };`;
};
