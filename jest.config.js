const shell = '<rootDir>/node_modules/@rancher/shell';

const common = {
  moduleFileExtensions: ['js', 'mjs', 'ts', 'vue', 'json'],
  moduleNameMapper:     {
    '\\.(svg|s?css)$':    '<rootDir>/tests/support/empty.js',
    '^\\./startWorker$':  '<rootDir>/tests/support/startWorker.ts',
    '/dashboard/words$':  '<rootDir>/tests/support/words.ts',
    '^@shell/(.*)$':      `${ shell }/$1`,
    '^@components/(.*)$': `${ shell }/rancher-components/$1`,
  },
  transform:               { '\\.vue$': '<rootDir>/tests/support/vueTransform.js', '\\.(m?js|ts)$': 'babel-jest' },
  transformIgnorePatterns: ['/node_modules/(?!@rancher/shell/|@vueuse/)'],
  testRegex:               '\\.test\\.ts$',
};

module.exports = {
  // Only to end a test that hangs. The default of 5 s would time them, and fail on a busy machine.
  testTimeout: 120_000,
  projects:    [
    {
      ...common,
      displayName: 'unit',
      roots:       ['pkg/autoscaler/domain', 'pkg/autoscaler/rancher', 'sandbox', 'tests/project'],
    },
    {
      ...common,
      displayName:            'dom',
      roots:                  ['pkg/autoscaler/live', 'pkg/autoscaler/components'],
      testEnvironment:        'jsdom',
      testEnvironmentOptions: { customExportConditions: ['node', 'node-addons'] },
    },
    // This one needs Prometheus, which `npm run test:metrics` installs.
    { ...common, displayName: 'metrics', roots: ['tests/metrics'] },
    // These two need files that are not in the repository, and fail without them. `npm test` does not select them.
    { ...common, displayName: 'samples', roots: ['tests/samples'] },
    { ...common, displayName: 'contract', roots: ['tests/contract'] },
  ],
};
