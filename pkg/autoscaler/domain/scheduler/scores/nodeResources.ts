import type { NodeInfo } from '../nodeInfo';
import { MAX_SCORE, type ScorePlugin } from './score';

const shareOf = (amount: number, whole: number): number => (amount > 0 ? amount / whole : 0);

/** The node with most left over wins. */
export const leastAllocated: ScorePlugin = ({ requests, assumed }) => {
  const [cpu, memory] = [requests.cpu + assumed.cpu, requests.memory + assumed.memory];

  function scoreOf({ free, allocatable, assumed: others }: NodeInfo): number {
    const cpuLeft = Math.floor(MAX_SCORE * shareOf(free.cpu - others.cpu - cpu, allocatable.cpu));
    const memoryLeft = Math.floor(MAX_SCORE * shareOf(free.memory - others.memory - memory, allocatable.memory));

    return Math.floor((cpuLeft + memoryLeft) / 2);
  }

  return (nodes) => nodes.map(scoreOf);
};

/** The node whose CPU and memory would be most evenly taken wins. */
export const balancedAllocation: ScorePlugin = ({ requests: { cpu, memory } }) => {
  function scoreOf({ free, allocatable }: NodeInfo): number {
    const difference = shareOf(free.cpu - cpu, allocatable.cpu) - shareOf(free.memory - memory, allocatable.memory);

    return Math.floor(MAX_SCORE * (1 - Math.abs(difference) / 2));
  }

  return cpu || memory ? (nodes) => nodes.map(scoreOf) : null;
};
