// The build replaces a `?source` import by the text of its bundle. A blob starts from any origin, and needs no further request.
import source from './simulation.worker.ts?source';

const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

export const startWorker = (): Worker => new Worker(url, { name: 'autoscaler-simulation' });
