import { behaviourOf } from './behaviour';
import { commandLineOf, parseFlags } from './flags';

const flagsOf = (container) => parseFlags(commandLineOf(container));
const script = (text, env) => ({ command: ['/bin/sh', '-ec'], args: [text], env });
const env = [{ name: 'NS', value: 'scaling' }, { name: 'SECRET', valueFrom: {} }];

it.each([
  [{ args: ['--expendable-pods-priority-cutoff', '-100'] }, { 'expendable-pods-priority-cutoff': '-100' }],
  [{ args: ['--scale-down-enabled', 'false'] }, { 'scale-down-enabled': 'true' }],
  [{ args: ['--expander=random', '--token', 'x', '--expander=priority'] }, { expander: 'priority' }],
  [{ args: ['--startup-taint=a', '--startup-taint', 'b'] }, { 'startup-taint': 'a,b' }],
  [{ args: ['--namespace=$(NS)', '--expander=$(SECRET)', '--cloud-provider=$(OTHER)'], env }, { namespace: 'scaling' }],
  [script('# --expander=price\nexec ./cluster-autoscaler \\\n --namespace "$NS" # --max-nodes-total=3', env), { namespace: 'scaling' }],
  [
    script('kubectl --namespace=other get pods && /cluster-autoscaler --expander=\'most-pods\' | tee --max-nodes-total=1'),
    { expander: 'most-pods' },
  ],
])('reads the flags of %j', (container, expected) => expect(flagsOf(container)).toEqual(expected));

it.each([
  ['removesAtThreshold', ['1.32.6', '1.33.4', 'v1.34.3', '1.35.0'], ['1.31.9', '1.32.5', '1.33.3', '1.34.2']],
  ['taintsEmptiedNode', ['1.33.5', '1.34.4', '1.35.1', '1.36.0'], ['1.32.7', '1.33.4', '1.34.3', '1.35.0']],
  ['dropsEmptiedNode', ['1.32.3', '1.33.0'], ['1.31.5', '1.32.2']],
  ['sparesNonPreempting', ['1.32.1', '1.33.0'], ['1.31.5', '1.32.2', '1.33.1']],
])('knows which versions have %s', (name, having, lacking) => {
  expect([...having, ...lacking].filter((version) => behaviourOf(version)[name])).toEqual(having);
});

it('gives each flag as its type, or at its default', () => {
  const { flags, expanders } = behaviourOf('1.33.0', { 'scale-down-enabled': 'False', 'max-nodes-total': '7' });

  expect([flags['scale-down-enabled'], flags['max-nodes-total'], flags['skip-nodes-with-system-pods'], expanders])
    .toEqual([false, 7, true, ['least-waste']]);
});
