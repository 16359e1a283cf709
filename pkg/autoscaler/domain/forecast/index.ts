// The one entry to the simulation. See docs/simulation.md.
export { type Fate, isWait, PLACEMENTS, type Wait, WAITS } from './fate';
export { type Change, type Forecast, forecast, groupOf } from './forecast';
export { isTooLarge, TOO_LARGE } from './loop';
export { type Cordoned, type Maintenance, underMaintenance } from './maintenance';
export { type Offer, type Offers, offersFor } from './offers';
export { allPodsOf, type Outcome, type PodsOutcome, type PoolOutcome } from './outcome';
export { askAtRest, judgeNodesNow, nextNodes, type Remainder, startingAtOnce, type WaitingClass, waitingClasses } from './questions';
export { deletionTurns, resizeTo, withCount } from './resize';
export { type Blocker, BLOCKERS, heldBy } from './scaleDown/blocker';
export type { Judgement } from './scaleDown/judgeNodes';
export { FITS, type PoolFit, takesPod } from './scaleUp/poolFit';
export { type Imbalance, imbalancesIn } from './scaleUp/imbalances';
export { declaredPlace, type Template } from './scaleUp/templateNode';
export type { Scenario } from './scenario';
export { simulate, withRanges } from './simulate';
export { type Simulation, simulationOf } from './simulation';
export type { Situation } from './situation';
