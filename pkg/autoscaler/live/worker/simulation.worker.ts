import { newReceiver } from './receiver';

const receive = newReceiver();

addEventListener('message', ({ data }) => {
  const reply = receive(data);

  if (reply) {
    postMessage(reply);
  }
});
