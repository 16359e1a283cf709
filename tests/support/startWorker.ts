// jsdom has no workers. This one runs in the test's own thread, and refuses what a real one could not clone.
import v8 from 'node:v8';
import { MessageChannel } from 'node:worker_threads';
import { newReceiver } from '../../pkg/autoscaler/live/worker/receiver';

globalThis.MessageChannel ??= MessageChannel;

export function startWorker() {
  const receive = newReceiver();
  const worker = {
    terminate: jest.fn(),
    postMessage(message) {
      v8.serialize(message);
      const reply = receive(message);

      if (reply) {
        v8.serialize(reply);
        Promise.resolve().then(() => worker.onmessage({ data: reply }));
      }
    },
  };

  return worker;
}
