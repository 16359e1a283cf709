// All that a worker is asked: to parse a page of pods, or about a cluster.
import type { Pod } from '../../domain/kube/objects';
import { slimmerOf } from '../../domain/model/slim';
import type { Page } from '../../rancher/api/downstream';
import { Answerer } from './answerer';
import type { Ask, ListChange, Reply } from './protocol';

/** What is no list, such as a proxy's own page, comes back without `items`. */
function slimPage(json: ArrayBuffer): Page<Pod> {
  try {
    const { items, metadata }: Page<Pod> = JSON.parse(new TextDecoder().decode(json));

    return { metadata, items: items && items.map(slimmerOf<Pod>('pods')) };
  } catch {
    return {};
  }
}

export function newReceiver(): (message: { json: ArrayBuffer } | ListChange | Ask) => Page<Pod> | Reply | undefined {
  const answerer = new Answerer();

  return (message) => ('json' in message ? slimPage(message.json) : answerer.receive(message));
}
