import fs from 'node:fs';
import path from 'node:path';
import IntlMessageFormat from 'intl-messageformat';
import { VIEWS } from '../../pkg/autoscaler/components/tab/views';
import { CAUSES } from '../../pkg/autoscaler/domain/autoscaler/events/causes';
import { OUTLOOKS } from '../../pkg/autoscaler/domain/autoscaler/events/decisions';
import { STATUS_FAULTS } from '../../pkg/autoscaler/domain/autoscaler/status/report';
import { ABOUT_EVICTION, CAUSE_KINDS } from '../../pkg/autoscaler/domain/capacity/advice/causes';
import { REMEDIES } from '../../pkg/autoscaler/domain/capacity/advice/remedy';
import { CAVEATS } from '../../pkg/autoscaler/domain/capacity/caveats';
import { ASK_FAULTS } from '../../pkg/autoscaler/domain/capacity/question';
import { SPARE_OBSTACLES } from '../../pkg/autoscaler/domain/capacity/spare';
import { CHECKS } from '../../pkg/autoscaler/domain/diagnosis/answer';
import { EVIDENCE, FINDINGS, FIX_LABELS } from '../../pkg/autoscaler/domain/diagnosis/findings/finding';
import { NODE_FATES } from '../../pkg/autoscaler/domain/diagnosis/nodes/explainNodes';
import { VERDICTS } from '../../pkg/autoscaler/domain/diagnosis/pending/verdict';
import { STANDINGS } from '../../pkg/autoscaler/domain/fleet/fleet';
import { BLOCKERS, FITS } from '../../pkg/autoscaler/domain/forecast';
import { ALERT_NAMES, SOURCES } from '../../pkg/autoscaler/domain/history/alerts';
import { SHORTCOMINGS } from '../../pkg/autoscaler/domain/history/metrics';
import { RANGE_NAMES } from '../../pkg/autoscaler/domain/history/ranges';
import { MARK_KINDS } from '../../pkg/autoscaler/domain/history/recent';
import { NO_PAUSE } from '../../pkg/autoscaler/domain/model/pauseSwitch';
import { READ_ONLY } from '../../pkg/autoscaler/domain/model/pool';
import { SETTING_CODES, SETTINGS } from '../../pkg/autoscaler/domain/model/settings';
import { PROBLEMS } from '../../pkg/autoscaler/domain/reading';
import { EFFECTS } from '../../pkg/autoscaler/domain/scaling/effects';
import { EDIT_CODES } from '../../pkg/autoscaler/domain/scaling/issues';
import { NAMING_CODES } from '../../pkg/autoscaler/domain/scaling/naming';
import { OVERWRITE_CODES } from '../../pkg/autoscaler/domain/scaling/overwrites';
import { PAUSE_CAVEATS, SKIPS } from '../../pkg/autoscaler/domain/scaling/pausing';
import { TERM_CODES } from '../../pkg/autoscaler/domain/scaling/temporary';
import { SCALING_CODES } from '../../pkg/autoscaler/domain/scaling/validateScaling';
import { STORAGE_LISTS } from '../../pkg/autoscaler/domain/scheduler/listsNeeded';
import { DOUBTS, REFUSALS } from '../../pkg/autoscaler/domain/scheduler/refusal';
import { OBSTACLES } from '../../pkg/autoscaler/domain/sources/install/obstacles';
import { RECIPE_STEPS } from '../../pkg/autoscaler/domain/sources/install/recipe';
import { WAYS_TO_START } from '../../pkg/autoscaler/domain/sources/install/wayToStart';
import { SOURCE_KINDS } from '../../pkg/autoscaler/domain/sources/source';
import { CAUSE_CODES } from '../../pkg/autoscaler/domain/state/assess';
import { STATES } from '../../pkg/autoscaler/domain/state/states';
import { RESULTS } from '../../pkg/autoscaler/rancher/api/commit';
import { STRINGS } from '../support/english';

const ROOT = path.resolve(__dirname, '../../pkg/autoscaler');
const FOLDERS = ['components', 'dialog', 'pages', 'live', 'rancher'];
const files = FOLDERS.flatMap((folder) =>
  fs.readdirSync(
    path.join(ROOT, folder),
    { recursive: true },
  ).map((file) => path.join(ROOT, folder, file))).filter((file) => /(?<!\.test)\.(ts|vue)$/.test(file));
const source = files.map((file) => fs.readFileSync(file, 'utf8')).join('\n');

const found = (pattern, text = source) => [...text.matchAll(pattern)].map(([, name]) => name);
const constant = (name) => found(new RegExp(`const ${ name }\\b[^=]*= (\\[[^;]*\\])`, 'g')).join();
const wordsOf = (name) => found(/'([a-z][\w-]*)'/g, constant(name));
const keysOf = (name) => found(/(\w+): /g, found(new RegExp(`const ${ name } = (\\{[^;]*\\})`, 'g')).join());

/** These are never a cluster's headline: they only inform, or take a simulation. */
const WITHOUT_LABEL = [
  'at-max', 'cluster-limit', 'never-fits', 'undeclared', 'refuses-empty', 'remembered-node', 'hpas-outgrow', 'unbalanced', 'rollout-guarded',
];

/** The sections whose keys are built from a code, and every code that there is. */
const CODES = {
  'state.*.label':    STATES,
  'state.*.next':     STATES,
  'cause.*':          CAUSE_CODES,
  'statusFault.*':    STATUS_FAULTS,
  'problem.*':        PROBLEMS,
  'outcome.*':        RESULTS,
  'readOnly.*':       READ_ONLY,
  'causeLabel.*':     wordsOf('LABELLED_CAUSES'),
  'noPause.*':        [...NO_PAUSE, ...SKIPS],
  'pauseCaveat.*':    PAUSE_CAVEATS,
  'kind.*':           SOURCE_KINDS,
  'start.*':          WAYS_TO_START,
  'recipe.*':         RECIPE_STEPS,
  'obstacle.*':       OBSTACLES,
  'view.*':           VIEWS,
  'outlook.*':        OUTLOOKS,
  'verdict.*':        VERDICTS,
  'verdictAdvice.*':  wordsOf('ADVISED'),
  'misfit.*.reason':  REFUSALS,
  'misfit.*.next':    REFUSALS,
  'doubt.*':          DOUBTS,
  'fit.*':            FITS.slice(0, FITS.indexOf('unknown') + 1),
  'refusal.*':        CAUSES,
  'standing.*':       STANDINGS,
  'fate.*':           NODE_FATES,
  'blocker.*':        BLOCKERS,
  'release.*':        BLOCKERS.filter((code) => !ABOUT_EVICTION.includes(code)),
  'remedy.*':         REMEDIES,
  'finding.*.label':  FINDINGS.filter((code) => !WITHOUT_LABEL.includes(code)),
  'finding.*.title':  FINDINGS,
  'finding.*.detail': FINDINGS,
  'evidence.*':       EVIDENCE,
  'fix.*':            FIX_LABELS,
  'namingFault.*':    NAMING_CODES,
  'setting.*':        SETTINGS,
  'effect.*':         EFFECTS,
  'issue.*':          [...SCALING_CODES, ...SETTING_CODES, ...EDIT_CODES, ...OVERWRITE_CODES, ...TERM_CODES],
  'askFault.*':       ASK_FAULTS,
  'noSpare.*':        SPARE_OBSTACLES,
  'caveat.*':         CAVEATS,
  'saving.*':         CAUSE_KINDS,
  'topic.*':          keysOf('TOPICS'),
  'askField.*':       ['cpu', 'memory'],
  'forecastStep.*':   ['reading', 'unread', 'failed'],
  'alert.*':          ALERT_NAMES,
  'metricSource.*':   Object.keys(SOURCES),
  'collected.*':      ['yes', 'no', 'unknown'],
  'shortcoming.*':    SHORTCOMINGS,
  'range.*':          RANGE_NAMES,
  'mark.*':           MARK_KINDS,
  'chartTitle.*':     wordsOf('CHARTS'),
  'step.*':           wordsOf('STEPS'),
  'check.*':          [
    ...CHECKS,
    'podDisruptionBudgets',
    'namespaces',
    'daemonSets',
    'statefulSets',
    'horizontalPodAutoscalers',
    ...STORAGE_LISTS,
  ],
  'columns.*':   [...wordsOf('(?:CSV_)?COLUMNS'), ...keysOf('COLUMNS')],
  'overview.*':  wordsOf('ACTIONS'),
  'duration.*':  wordsOf('UNITS'),
  'nodeCount.*': wordsOf('TROUBLED'),
  'age.*':       ['ago', ...found(/phrase="(\w+)"/g)],
  'actions.*':   ['pause', 'resume'],
  'field.*':     ['min', 'count', 'max', 'until'],
  'resource.*':  ['cpu', 'memory', 'gpu'],
  'role.*':      ['etcd', 'controlPlane', 'worker'],
  'severity.*':  ['warning', 'normal'],
};

const used = new Set([
  ...found(/\b(?:t|l10nKey)\(\s*'([\w.-]+)'/g),
  ...found(/label: +'(menu\.\w+)'/g),
  ...Object.entries(CODES).flatMap(([pattern, codes]) => codes.map((code) => pattern.replace('*', code))),
]);

it('knows every section whose keys are built', () => {
  const built = [
    ...found(/\bt\(`(\w+\.[^`]+)`/g).map((key) => key.replace(/\$\{.*\}/, '*')),
    ...found(/\bsay(?:OfSetting)?\('(\w+)'/g).map((section) => `${ section }.*`),
  ];

  expect([...new Set(built)].sort()).toEqual(Object.keys(CODES).sort());
});

it('has every key that is used', () => expect([...used].filter((key) => !STRINGS.has(key))).toEqual([]));

it('uses every key that it has', () => expect([...STRINGS.keys()].filter((key) => !used.has(key))).toEqual([]));

it('has only valid ICU messages', () => {
  STRINGS.forEach((text) => expect(new IntlMessageFormat(text, 'en-us').getAst()).not.toHaveLength(0));
});
