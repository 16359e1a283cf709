// A what-if, as it is typed and as it stands in the URL.
import { present } from '../collections';
import type { ObjectRef } from '../kube/objects';
import { type Resources, toResources } from '../kube/pods';
import { parseQuantity } from '../kube/quantity';
import type { Message } from '../message';
import { settingFault } from '../model/settings';
import { wholeNumber } from '../model/wholeNumber';

export const MOST_REPLICAS = 10_000;
export const MOST_ASKS = 20;
export const ASK_FAULTS = ['not-whole', 'too-many', 'not-cpu', 'not-bytes', 'no-requests', 'no-machine'] as const;

export interface Requests {
  cpu: string;
  memory: string;
}

/** "What if this had so many replicas?" The figures are text, so that a wrong one can be shown with its fault. */
export type Ask = { replicas: string } & ({ workload: ObjectRef } | { requests: Requests });

export interface Loss {
  kind: 'pool' | 'zone';
  name: string;
}

/** A pool's machines get another size, or a pool like it is added that has this size. */
export interface MachineChange extends Requests {
  pool: string;
  isAdded: boolean;
}

export interface Question {
  asks: Ask[];
  /** Every HorizontalPodAutoscaler is at its `maxReplicas`. */
  hpasAtMax: boolean;
  loss: Loss | null;
  machine?: MachineChange;
}

export interface AskFault extends Message<(typeof ASK_FAULTS)[number]> {
  field: 'replicas' | keyof Requests;
}

export const NO_QUESTION: Question = { asks: [], hpasAtMax: false, loss: null };

export const isEmpty = ({ asks, hpasAtMax, loss, machine }: Question): boolean => !asks.length && !hpasAtMax && !loss && !machine;

function replicaFault(replicas: string): AskFault | false {
  const text = replicas.trim();

  if (!/^\d+$/.test(text)) {
    return { field: 'replicas', code: 'not-whole' };
  }

  return (wholeNumber(text) ?? Infinity) > MOST_REPLICAS && { field: 'replicas', code: 'too-many', values: { limit: MOST_REPLICAS } };
}

function requestFaults(requests: Requests): (AskFault | false)[] {
  const [cpu, memory] = [requests.cpu.trim(), requests.memory.trim()];
  const isWrong = (resource: keyof Requests, text: string) => parseQuantity(text) !== 0 && !!settingFault(resource, text);

  return [
    !cpu && !memory && { field: 'cpu', code: 'no-requests' },
    isWrong('cpu', cpu) && { field: 'cpu', code: 'not-cpu' },
    isWrong('memory', memory) && { field: 'memory', code: 'not-bytes' },
  ];
}

export const faultsOf = (ask: Ask): AskFault[] =>
  [replicaFault(ask.replicas), ...'requests' in ask ? requestFaults(ask.requests) : []].filter(present);

const TYPED = 'requests';

/** Only the separators and the escape itself, so that the URL stays readable. */
const escape = (part = ''): string => part.replace(/[~/,]/g, (sign) => `~${ sign.charCodeAt(0) }`);
const unescape = (part: string): string => part.replace(/~(126|47|44)/g, (_match, code) => String.fromCharCode(Number(code)));

function partsOf(ask: Ask): (string | undefined)[] {
  return 'workload' in ask
    ? [ask.workload.kind, ask.workload.namespace, ask.workload.name, ask.replicas]
    : [TYPED, ask.requests.cpu, ask.requests.memory, ask.replicas];
}

/** Such as `Deployment/shop/checkout/40,requests/500m/1Gi/10`. */
export const formatAsks = (asks: Ask[]): string => asks.map((ask) => partsOf(ask).map(escape).join('/')).join();

function parseAsk(text: string): Ask {
  const [kind, first = '', second = '', replicas = ''] = text.split('/').map(unescape);

  return kind === TYPED
    ? { requests: { cpu: first, memory: second }, replicas }
    : { workload: { kind, namespace: first, name: second }, replicas };
}

export const parseAsks = (text: string): Ask[] => text.split(',').filter(present).slice(0, MOST_ASKS).map(parseAsk);

export const formatLoss = (loss: Loss | null): string => (loss ? `${ loss.kind }/${ loss.name }` : '');

export function parseLoss(text: string): Loss | null {
  const [, kind, name] = /^(pool|zone)\/(.+)$/.exec(text) ?? [];

  return name ? { kind: kind as Loss['kind'], name } : null;
}

export function formatMachine(machine?: MachineChange): string {
  return machine ? [machine.pool, machine.cpu, machine.memory, machine.isAdded ? 'added' : ''].map(escape).join('/') : '';
}

export function parseMachine(text: string): MachineChange | undefined {
  const [pool, cpu = '', memory = '', added] = text.split('/').map(unescape);

  return pool ? { pool, cpu, memory, isAdded: !!added } : undefined;
}

const MACHINE_SIZES = { cpu: ['1', '2048'], memory: ['1Gi', '32Ti'] };

export function sizeFault(field: keyof Requests, text: string): AskFault | undefined {
  const [least, most] = MACHINE_SIZES[field];
  const [low, amount, high] = [least, text.trim(), most].map((one) => parseQuantity(one) ?? NaN);

  return amount >= low && amount <= high ? undefined : { field, code: 'no-machine', values: { least, most } };
}

export const isMachineSize = ({ cpu, memory }: Requests): boolean => !sizeFault('cpu', cpu) && !sizeFault('memory', memory);

export const sizeOf = ({ cpu, memory }: Requests): Resources => toResources({ cpu: cpu.trim(), memory: memory.trim() });

export const hasFaults = ({ asks, machine }: Question): boolean =>
  asks.some((ask) => faultsOf(ask).length) || (!!machine && !isMachineSize(machine));
