// Under jest the shell's configuration asks for plugins that the shell does not install.
module.exports = (api) => {
  if (api.env('test')) {
    return { presets: [['@babel/preset-env', { targets: { node: 'current' } }], '@babel/preset-typescript'] };
  }

  return require('@rancher/shell/babel.config.js')({ cache: () => {} });
};
