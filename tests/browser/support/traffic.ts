// Tells when a page has nothing left to ask, from the browser's own events: a quiet spell proves nothing on a busy machine.
import type { Page, Request } from '@playwright/test';
import type { Faults } from '../../../sandbox/api/faults';

/** In the page, before its own scripts: keeps the workers that owe an answer in `busyWorkers`. */
export function watchWorkers(): void {
  const busy = window.busyWorkers = new Set();
  const { postMessage, terminate } = Worker.prototype;

  Worker.prototype.postMessage = function(message, ...rest) {
    if (message?.topic || message?.json) {
      busy.add(this);
      this.addEventListener('message', () => busy.delete(this), { once: true });
    }
    postMessage.call(this, message, ...rest);
  };
  Worker.prototype.terminate = function() {
    busy.delete(this);
    terminate.call(this);
  };
}

/** Whether a worker is busy, once the page has drawn a frame and run all that was queued. It uses nothing that the fake clock replaces. */
const turn = () => new Promise((resolve) => {
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    scheduler.postTask(() => resolve(!!window.busyWorkers?.size), { priority: 'background' });
  });

  observer.observe(document.documentElement);
});

/** A reply is drawn in one turn, and what that brings on screen is asked for in the next. */
const QUIET_TURNS = 3;

export class Traffic {
  private readonly page: Page;
  private readonly faults: Faults;
  private readonly open = new Set<Request>();
  private started = 0;

  constructor(page: Page, faults: Faults) {
    this.page = page;
    this.faults = faults;
    page.on('request', (request) => this.start(request));
    page.on('requestfinished', (request) => this.open.delete(request));
    page.on('requestfailed', (request) => this.open.delete(request));
  }

  /** Until every request and every question to a worker has been answered and acted on, but for those that a fault holds back. */
  async settle(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TURNS;) {
      const { started } = this;
      const wasAnswered = [...this.open].every((request) => this.faults.holds(request.headers()));
      const isWorking = await this.page.evaluate(turn);

      quiet = wasAnswered && !isWorking && started === this.started ? quiet + 1 : 0;
    }
  }

  private start(request: Request): void {
    if (request.isNavigationRequest()) {
      this.open.clear();
    } else if (['xhr', 'fetch', 'script'].includes(request.resourceType())) {
      this.open.add(request);
      this.started++;
    }
  }
}
