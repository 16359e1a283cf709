// The functions that other tools rely on. The extension itself imports each module directly, to keep its chunks apart.

export { parseEvent } from './autoscaler/events/parseEvent';
export { parseStatus } from './autoscaler/status/parseStatus';
export { type Group, type Report, StatusError } from './autoscaler/status/report';
export { type Plan, type Rehearsal, rehearse } from './capacity/rehearsal';
export { diagnose } from './diagnosis/diagnose';
export { explainSnapshot } from './diagnosis/explainSnapshot';
export { explainNodes } from './diagnosis/nodes/explainNodes';
export { readSnapshot } from './export/readSnapshot';
export { SnapshotError } from './export/snapshotError';
export { type Change, type Forecast, forecast } from './forecast';
export type { Snapshot } from './model/snapshot';
export { validateScaling } from './scaling/validateScaling';
export { describeAutoscaling } from './state/describe';
