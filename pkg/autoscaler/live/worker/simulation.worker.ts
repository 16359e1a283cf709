import { Answerer } from './answerer';

const answerer = new Answerer();

addEventListener('message', ({ data }) => {
  const reply = answerer.receive(data);

  if (reply) {
    postMessage(reply);
  }
});
