// The page's side: it keeps the worker's lists up to date, and asks one question at a time.
import { plainCopy } from '../../domain/collections';
import type { KubeObject } from '../../domain/kube/objects';
import { messageOf } from '../../domain/message';
import { LIST_NAMES, type ListName, type Snapshot } from '../../domain/model/snapshot';
import { type Ask, keyInList, type ListChange, type Reply } from './protocol';

/** So many objects are cloned in a few milliseconds. */
const PAGE_SIZE = 500;

export interface Inquiry extends Omit<Ask, 'rest'> {
  snapshot: Snapshot;
  /** Not called where a newer question of the same asker has taken this one's turn. */
  onReply(reply: Reply): void;
}

type DrawUp = () => Inquiry;

/** Lets the page paint. A timer would do, but for a tab in the background, where each takes a second. */
const nextTask = (): Promise<unknown> => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();

  port1.onmessage = () => resolve(port1.close());
  port2.postMessage(null);
});

/** Without the lists, and without what changes at every poll. */
function restOf({ recordedAt, onlyWaitingPods, withoutSamplePods, configMap, reads = {} }: Snapshot): Snapshot {
  return {
    recordedAt,
    onlyWaitingPods,
    withoutSamplePods,
    configMap: configMap && { metadata: { name: configMap.metadata.name, creationTimestamp: configMap.metadata.creationTimestamp } },
    reads:     Object.fromEntries(Object.entries(reads).map(([name, { cutAt }]) => [name, { cutAt }])),
  };
}

export class Simulator {
  private worker: Worker | null = null;
  /** What the worker has of each list. */
  private readonly sent = new Map<ListName, { items: KubeObject[]; byKey: Map<string, KubeObject> }>();
  /** By asker, in their turn. */
  private readonly queue = new Map<object, DrawUp>();
  private isBusy = false;
  private isStopped = false;

  /** The question is drawn up when its turn comes, so it is never an old one. */
  ask(asker: object, inquiry: DrawUp): void {
    this.queue.set(asker, inquiry);
    if (!this.isBusy) {
      this.work();
    }
  }

  forget(asker: object): void {
    this.queue.delete(asker);
  }

  stop(): void {
    this.isStopped = true;
    this.queue.clear();
    this.worker?.terminate();
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (const [asker, drawUp] of this.queue) {
      const { onReply, ...inquiry } = drawUp();

      this.queue.delete(asker);
      onReply(await this.send(inquiry).catch((error) => this.startOver(error)));
    }
    this.isBusy = false;
  }

  private startOver(error: unknown): Reply {
    this.worker?.terminate();
    this.worker = null;
    this.sent.clear();

    return { error: messageOf(error) };
  }

  private async send({ snapshot, ...ask }: Omit<Inquiry, 'onReply'>): Promise<Reply> {
    const { startWorker } = await import(/* webpackChunkName: "worker" */ './startWorker');
    const worker = this.worker ??= startWorker();
    const reply = new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => resolve(this.startOver(event.message || event.type));
    });

    if (this.isStopped) {
      worker.terminate();
    }
    for (const list of LIST_NAMES) {
      await this.update(worker, list, snapshot[list]);
    }
    worker.postMessage(plainCopy({ ...ask, rest: restOf(snapshot) }));

    // Unpacking a large answer takes as long as showing it.
    return reply.finally(nextTask);
  }

  private async update(worker: Worker, list: ListName, items: KubeObject[] | undefined): Promise<void> {
    const before = this.sent.get(list);
    const post = (change: Omit<ListChange, 'list'>) => worker.postMessage({ list, ...change });

    if (before?.items === items) {
      return;
    }
    if (!items) {
      this.sent.delete(list);

      return post({ put: null, drop: [] });
    }

    const byKey = new Map<string, KubeObject>();

    for (let start = 0; start < items.length; start += PAGE_SIZE) {
      const page = items.slice(start, start + PAGE_SIZE);
      const put = page.filter((item) => before?.byKey.get(keyInList(item)) !== item);

      page.forEach((item) => byKey.set(keyInList(item), item));
      if (put.length) {
        post({ put, drop: [] });
      }
      if (items.length > PAGE_SIZE) {
        await nextTask();
      }
    }
    post({ put: [], drop: [...before?.byKey.keys() ?? []].filter((key) => !byKey.has(key)) });
    this.sent.set(list, { items, byKey });
  }
}
