import type { Pod } from '../../domain/kube/objects';
import type { Page } from '../../rancher/api/downstream';

/** A page of pods is megabytes of JSON, of which little is kept. Parsing it here would hold up the page. */
export async function parsePods(json: ArrayBuffer): Promise<Page<Pod>> {
  const { startWorker } = await import(/* webpackChunkName: "worker" */ './startWorker');
  const worker = startWorker();

  return new Promise<Page<Pod>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage({ json }, [json]);
  }).finally(() => worker.terminate());
}
