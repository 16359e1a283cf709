// Builds the dashboard around the extension: with it for `npm run dev`, without it for the sandbox.
const forSandbox = process.env.SANDBOX_HOST === 'true';
const config = require('@rancher/shell/vue.config')(__dirname, { excludes: forSandbox ? ['autoscaler'] : [] });

if (forSandbox) {
  const configure = config.configureWebpack;

  // Source maps and minifying triple the build time. The shell forces maps, so undo that after it.
  config.productionSourceMap = false;
  config.configureWebpack = (webpack) => {
    configure(webpack);
    webpack.devtool = false;
    webpack.optimization.minimize = false;
  };
}

module.exports = config;
