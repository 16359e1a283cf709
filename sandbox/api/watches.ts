// `/v1/subscribe` and `/v3/subscribe`.
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Resource } from '../types';
import { idOf } from '../world/store';
import type { World } from '../world/world';
import { rightTo } from './rights';
import { decorated } from './steve';

interface Watch {
  resourceType: string;
  id?: string;
  namespace?: string;
  selector?: string;
  mode?: string;
  resourceVersion?: string;
  stop?: boolean;
}

export interface Watches {
  /** While true, every socket is closed and no new one is accepted. */
  setDown(down: boolean): void;
}

/** Steve gathers changes for a while before it tells a paged list to fetch again. */
const DEBOUNCE_MS = 100;

function serve(world: World, socket: WebSocket, origin: string): void {
  const watches = new Map<string, Watch>();
  const pending = new Set<Watch>();
  const send = (name: string, { stop: _stop, ...watch }: Watch, data?: Resource) =>
    socket.send(JSON.stringify({ ...watch, name, revision: String(world.store.revision), data }));

  function onChange(type: string, object: Resource, kind: string): void {
    for (const watch of watches.values()) {
      const concerns =
        watch.resourceType === type &&
        (!watch.id || [idOf(object), object.metadata.name].includes(watch.id)) &&
        (kind === 'remove' || rightTo(world, type, object));

      if (concerns && !watch.mode) {
        send(`resource.${ kind }`, watch, decorated(world, type, object, origin));
      } else if (concerns && !pending.has(watch)) {
        pending.add(watch);
        setTimeout(() => pending.delete(watch) && send('resource.changes', watch), DEBOUNCE_MS).unref();
      }
    }
  }

  socket.on('message', (frame) => {
    const watch: Watch = JSON.parse(String(frame));
    const key = [watch.resourceType, watch.id, watch.namespace, watch.selector, watch.mode].join();

    watches[watch.stop ? 'delete' : 'set'](key, watch);
    send(watch.stop ? 'resource.stop' : 'resource.start', watch);
    // What changed between the read and the watch.
    world.store
      .list(watch.resourceType)
      .filter(({ metadata }) => Number(metadata.resourceVersion) > Number(watch.resourceVersion))
      .forEach((object) => onChange(watch.resourceType, object, 'change'));
  });
  socket.on('close', () => world.store.off('change', onChange));
  socket.on('error', () => socket.terminate());
  world.store.on('change', onChange);
}

export function serveWatches(world: World, server: Server): Watches {
  let isDown = false;
  const sockets = new WebSocketServer({ noServer: true });

  world.store.setMaxListeners(0);
  server.on('upgrade', (request, socket, head) => isDown
    ? socket.destroy()
    : sockets.handleUpgrade(request, socket, head, (client) => serve(world, client, `http://${ request.headers.host }`)));

  return {
    setDown(down) {
      isDown = down;
      sockets.clients.forEach((client) => down && client.terminate());
    },
  };
}
