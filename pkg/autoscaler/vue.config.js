const config = require('./.shell/pkg/vue.config')(__dirname);

module.exports = {
  ...config,
  configureWebpack(webpack) {
    config.configureWebpack(webpack);
    // Nothing here is written for Node. With the plugin, any library that mentions `console` brings 20 kB of Node's with it.
    webpack.plugins = webpack.plugins.filter((plugin) => plugin.constructor.name !== 'NodePolyfillPlugin');
  },
};
