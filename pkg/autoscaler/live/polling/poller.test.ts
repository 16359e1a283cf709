import { Poller } from './poller';

let poller, inFlight, peak, started;

function need(key, { attention = 'visible', takes = 100, fails, bulky } = {}) {
  const load = (signal, previous = 0) => new Promise((resolve, reject) => {
    const timer = setTimeout(() => (fails?.() ? reject(fails()) : resolve(previous + 1)), takes);

    started.push(key);
    peak = Math.max(peak, ++inFlight);
    signal.addEventListener('abort', () => {
      inFlight--;
      clearTimeout(timer);
    });
  });

  return { attention, query: { key, load, bulky } };
}

const pass = (seconds) => jest.advanceTimersByTimeAsync(seconds * 1000);
const valueOf = (key) => poller.read({ key }).value;
const subscribeMany = (prefix, length, options) => Array.from({ length }, (_, index) => poller.subscribe(need(prefix + index, options)));

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  jest.spyOn(document, 'hidden', 'get').mockReturnValue(false);
  poller = new Poller({ document, window, serverNow: Date.now, problemOf: (problem) => problem });
  [inFlight, peak, started] = [0, 0, []];
});
afterEach(() => jest.clearAllTimers());

it('shares one request, at the pace of the most attentive', async() => {
  poller.subscribe(need('a'));
  const close = poller.subscribe(need('a', { attention: 'open' }));

  await pass(25);
  expect(started).toHaveLength(3);
  close();
  await pass(30);
  expect(started).toHaveLength(4);
});

it('runs four at a time, what is open first', async() => {
  subscribeMany('row', 20);
  poller.subscribe(need('open', { attention: 'open' }));
  await pass(1);
  expect([started[0], started.length, peak]).toEqual(['open', 21, 4]);
});

it('reads the state of every row before the details of any', async() => {
  poller.subscribe({ ...need('hidden detail', { attention: 'background' }), secondary: true });
  poller.subscribe({ ...need('detail'), secondary: true });
  poller.subscribe(need('hidden', { attention: 'background' }));
  poller.subscribe(need('row'));
  poller.subscribe({ ...need('open detail', { attention: 'open' }), secondary: true });
  await pass(1);
  expect(started).toEqual(['open detail', 'row', 'hidden', 'detail', 'hidden detail']);
});

it('stops waiting out a denial once a write has read the value back', async() => {
  poller.subscribe(need('a', { attention: 'open', fails: () => ({ kind: 'forbidden' }) }));
  await pass(1);
  poller.update({ key: 'a' }, () => 1);
  await pass(10);
  expect(started).toHaveLength(2);
});

it('keeps the last value through failures, backs off, and recovers', async() => {
  let problem;

  poller.subscribe(need('a', { attention: 'open', fails: () => problem }));
  await pass(1);
  problem = { kind: 'server' };
  await pass(150);
  expect(poller.read({ key: 'a' })).toMatchObject({ value: 1, problem });
  expect(started).toHaveLength(5);

  problem = undefined;
  window.dispatchEvent(new Event('online'));
  await pass(1);
  expect(poller.read({ key: 'a' })).toEqual({ value: 2, readAt: expect.any(Number) });
});

it('asks nothing while the window is hidden', async() => {
  poller.subscribe(need('a'));
  await pass(1);
  jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  await pass(600);
  expect(started).toHaveLength(1);
});

it('drops a reply that is older than a write', async() => {
  poller.subscribe(need('a', { takes: 500 }));
  await pass(0.1);
  poller.update({ key: 'a' }, () => 100);
  await pass(0.45);
  expect(valueOf('a')).toBe(100);
});

it.each(['visible', 'open'])('does not let hanging %s requests hold up the rest', async(attention) => {
  subscribeMany('hang', 6, { attention, takes: 14_000, fails: () => ({ kind: 'server' }) });
  subscribeMany('row', 5);
  await pass(5);
  expect([valueOf('row4'), peak]).toEqual([1, 4]);
});

it('does not take a uniformly slow network for hanging', async() => {
  subscribeMany('row', 100, { attention: 'background', takes: 1200 });
  await pass(34);
  expect(valueOf('row99')).toBe(1);
  expect(started.length).toBeLessThan(110);
});

it('leaves no timer, request or bulky value behind', async() => {
  const stops = [poller.subscribe(need('pods', { bulky: true })), poller.subscribe(need('slow', { takes: 9000 }))];

  await pass(0.5);
  stops.forEach((stop) => stop());
  await pass(0);
  expect([jest.getTimerCount(), inFlight, valueOf('pods')]).toEqual([0, 0, undefined]);
});

it('keeps a bulky value for the next view, and no longer', async() => {
  const stop = poller.subscribe(need('pods', { bulky: true }));

  poller.subscribe(need('status', { attention: 'open' }));
  await pass(0.5);
  stop();
  await pass(1);
  expect(valueOf('pods')).toBe(1);
  await pass(15);
  expect(valueOf('pods')).toBeUndefined();
});
