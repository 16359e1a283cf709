import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { timestamp } from '../clock';
import type { Resource } from '../types';

export const idOf = ({ metadata }: Resource): string => [metadata.namespace, metadata.name].filter(Boolean).join('/');

/** The objects of Rancher's own cluster, by Steve type and id. */
export class Store extends EventEmitter<{ change: [type: string, object: Resource, kind: 'create' | 'change' | 'remove'] }> {
  revision = 1000;
  private readonly types = new Map<string, Map<string, Resource>>();

  list(type: string): Resource[] {
    return [...this.types.get(type)?.values() ?? []];
  }

  get(type: string, id: string): Resource | undefined {
    return this.types.get(type)?.get(id);
  }

  /** With `manager`, the write is recorded in `managedFields`, as a client's is. */
  put(type: string, object: Resource, manager?: string): Resource {
    const objects = this.types.get(type) ?? new Map<string, Resource>();
    const old = objects.get(idOf(object));
    const others = ((old?.metadata.managedFields ?? []) as { manager: string }[]).filter((entry) => entry.manager !== manager);
    const stored = {
      ...object,
      metadata: {
        creationTimestamp: timestamp(),
        ...object.metadata,
        uid:               old?.metadata.uid ?? randomUUID(),
        resourceVersion:   String(++this.revision),
        ...manager && { managedFields: [...others, { manager, operation: 'Update', time: timestamp() }] },
      },
    };

    this.types.set(type, objects.set(idOf(object), stored));
    this.emit('change', type, stored, old ? 'change' : 'create');

    return stored;
  }

  remove(type: string, id: string): void {
    const object = this.get(type, id);

    if (object) {
      this.types.get(type)?.delete(id);
      this.revision++;
      this.emit('change', type, object, 'remove');
    }
  }
}
