import { onScopeDispose, type Ref, ref } from 'vue';
import { SECOND } from '../domain/kube/duration';
import { serverNow } from '../rancher/serverClock';

const now = ref(0);
let users = 0;
let ticker: ReturnType<typeof setInterval> | undefined;

const tick = () => (now.value = serverNow());

/** The server's time, to the second. One timer serves all, and stops with the last. */
export function useNow(): Readonly<Ref<number>> {
  if (users++ === 0) {
    tick();
    ticker = setInterval(tick, SECOND);
  }
  onScopeDispose(() => {
    if (--users === 0) {
      clearInterval(ticker);
    }
  });

  return now;
}
