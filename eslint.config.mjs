import shell from '@rancher/shell/eslint.config.base.mjs';
import globals from 'globals';
import { noCircles } from './scripts/lib/noCircles.mjs';

const extension = (folder) => `pkg/autoscaler/${ folder }/**/*.{ts,vue}`;
const layers = (...names) => ({ regex: `(^|/)(${ names.join('|') })(/|$)`, message: 'Data flows one way: see docs/architecture.md.' });

const VIEWS = ['components', 'dialog', 'pages'];
const HOST = { group: ['@shell/*', 'vuex', 'vue-router'], message: 'Only rancher/ knows the host.' };
const OUTSIDE = { regex: '(^|/)(sandbox|scripts)/', message: 'Only pkg/ ships.' };
const PAST_THE_ENTRY = { regex: '/forecast/', message: 'The simulation has one entry: domain/forecast.' };
const REQUESTS = {
  regex:   'rancher/api/(?!serverClock$|downstream$)',
  message: 'Views read and write through live/.',
};

const PURE = [
  layers('rancher', 'live', ...VIEWS),
  OUTSIDE,
  { group: ['vue', '@vueuse/*', '@components/*', 'node:*', ...HOST.group], message: 'domain/ is pure TypeScript.' },
];

/** Each folder of domain/ imports only those before it, so there can be no cycle. */
const DOMAIN_ORDER = [
  'kube',
  'autoscaler',
  'model',
  'scheduler',
  'sources',
  'state',
  'forecast',
  'scaling',
  'capacity',
  'diagnosis',
  'history',
  'fleet',
  'export',
];

function foldersAfter(folder) {
  const later = DOMAIN_ORDER.slice(DOMAIN_ORDER.indexOf(folder) + 1);

  return { regex: `^(\\.\\./)+(${ ['index', ...later].join('|') })(/|$)`, message: `domain/${ folder } may not import a later folder.` };
}

const restrict = (files, ...patterns) =>
  ({ files, ignores: ['**/*.test.ts'], rules: { 'no-restricted-imports': ['error', { patterns }] } });

export default [
  ...shell,
  { ignores: ['dist-repo/', 'test-results/', 'playwright-report/', '!**/*.mjs', '.cache/'] },
  {
    languageOptions: { ecmaVersion: 2023 },
    rules:           {
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars':  ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'vue/block-lang':                     ['error', { script: { lang: 'ts' } }],
      // The type checker does these, and knows about types.
      'no-undef':                           'off',
      'no-unused-vars':                     'off',
      // Break an object or a long condition where it reads better, not by counting its parts.
      'object-curly-newline':               ['warn', { multiline: true, consistent: true }],
      'multiline-ternary':                  'off',
      'implicit-arrow-linebreak':           'off',
      'max-len':                            ['warn', { code: 140, ignoreRegExpLiterals: true, ignorePattern: '^\\s*[\'`].*[\'`][,;]$' }],
      'vue/max-attributes-per-line':        ['warn', { singleline: 3 }],
    },
  },

  { files: ['pkg/**/*.ts'], plugins: { local: { rules: { 'no-circles': noCircles } } }, rules: { 'local/no-circles': 'error' } },
  restrict([extension('domain')], ...PURE, PAST_THE_ENTRY),
  ...DOMAIN_ORDER.map((folder) => restrict([extension(`domain/${ folder }`)], ...PURE, foldersAfter(folder), PAST_THE_ENTRY)),
  restrict([extension('rancher')], layers('live', ...VIEWS), OUTSIDE),
  restrict([extension('live')], layers(...VIEWS), HOST, OUTSIDE, PAST_THE_ENTRY),
  restrict(VIEWS.map(extension), HOST, REQUESTS, OUTSIDE, PAST_THE_ENTRY),
  restrict(['sandbox/**/*.ts'], { regex: '(^|/)pkg/', message: 'The sandbox would agree with our mistakes.' }),
  {
    files:   [extension('domain')],
    ignores: ['**/*.test.ts'],
    rules:   {
      'no-restricted-globals':    ['error', 'window', 'document', 'fetch', 'setTimeout', 'performance'],
      'no-restricted-properties': ['error', { object: 'Date', property: 'now', message: 'Pass the clock in.' }],
    },
  },

  { files: ['scripts/**', 'tests/bench/**'], rules: { 'no-console': 'off' } },
  { files: ['**/*.test.ts'], languageOptions: { globals: globals.jest } },
];
