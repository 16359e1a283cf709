const config = require('./.shell/pkg/vue.config')(__dirname);

module.exports = {
  ...config,
  configureWebpack(webpack) {
    config.configureWebpack(webpack);
    // Nothing here is written for Node. With the plugin, any library that mentions `console` brings 20 kB of Node's with it.
    webpack.plugins = webpack.plugins.filter((plugin) => plugin.constructor.name !== 'NodePolyfillPlugin');
    // Otherwise the page would carry parts of the simulation, which only the worker runs.
    webpack.module.rules.push({ test: /[\\/]domain[\\/].*\.ts$/, sideEffects: false });
    // By default, a shared part under 20 kB is copied into each chunk that uses it.
    webpack.optimization.splitChunks = { ...webpack.optimization.splitChunks, minSize: 4000 };
    webpack.module.rules.push({ test: /en-us\.yaml$/, resourceQuery: /^$/, enforce: 'pre', loader: require.resolve('./entryWordsLoader') });
    webpack.module.rules.push({ resourceQuery: /source/, enforce: 'post', loader: require.resolve('./workerLoader') });
  },
};
