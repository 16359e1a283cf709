// The functions that other tools rely on. The extension itself imports each module directly, to keep its chunks apart.
export { diagnose } from './diagnosis/diagnose';
export { explainNodes } from './diagnosis/nodes/explainNodes';
export { parseEvent } from './autoscaler/events/parseEvent';
export { validateScaling } from './scaling/validateScaling';
export { describeAutoscaling } from './state/describe';
export { parseStatus } from './autoscaler/status/parseStatus';
export { StatusError } from './autoscaler/status/report';
export type { Snapshot } from './model/snapshot';
export type { Group, Report } from './autoscaler/status/report';
