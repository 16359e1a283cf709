// The dashboard as a user meets it.
import { expect, type Locator, type Page } from '@playwright/test';
import { TEST_IDS } from '../../../pkg/autoscaler/testIds';
import type { Fault } from '../../../sandbox/api/faults';
import { CLUSTER_LIST, type Sandbox } from '../../../sandbox/server';
import { poolsOf } from '../../../sandbox/types';
import { managementIdOf } from '../../../sandbox/world/world';
import { Traffic } from './traffic';

/** The browser's own line for a reply that a test made fail. */
export const FAILED_REQUEST = /^Failed to load resource/;

const DASHBOARDS_OWN_ERRORS = [
  // It asks for `local`, whether or not the user may see it.
  /status of 403.*management\.cattle\.io\.clusters\/local/,
  // Its `useIsNewDetailPageEnabled` calls `useStore()` in a computed, which can run outside of a render as a detail page is left.
  /reading 'getters'\)(\s+at .*\/dashboard\/js\/.*)+$/,
];

export class Dashboard {
  readonly page: Page;
  readonly sandbox: Sandbox;
  readonly expectedErrors = [...DASHBOARDS_OWN_ERRORS];
  private readonly traffic: Traffic;

  constructor(page: Page, sandbox: Sandbox) {
    this.page = page;
    this.sandbox = sandbox;
    this.traffic = new Traffic(page, sandbox.faults);
  }

  get world() {
    return this.sandbox.world;
  }

  by(id: keyof typeof TEST_IDS, within: Page | Locator = this.page): Locator {
    return within.getByTestId(TEST_IDS[id]);
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  /** Within the app once it has loaded, which saves seconds each time. */
  async go(path: string): Promise<void> {
    if (this.page.url().startsWith(this.sandbox.origin)) {
      await this.page.evaluate((to) => window.$globalApp.$router.push(to).then(() => {}), path.replace('/dashboard', ''));
    } else {
      await this.page.goto(this.sandbox.origin + path);
    }
  }

  async openList(): Promise<void> {
    await this.go(CLUSTER_LIST);
    await expect(this.by('cell').first()).toBeVisible();
  }

  async openTab(cluster: string, view?: string): Promise<Locator> {
    // From another cluster the dashboard would reuse the page, and from a list that is still loading it can lose the cluster.
    if (this.page.url().includes(CLUSTER_LIST)) {
      await this.go('/dashboard/about');
      await expect(this.page.getByRole('heading', { name: 'About' })).toBeVisible();
    }
    await this.go(`${ CLUSTER_LIST }/fleet-default/${ cluster }#autoscaler`);
    await expect(this.by('state', this.by('tab'))).not.toHaveAttribute('data-state', 'checking');
    if (view) {
      await this.view(view);
    }

    return this.by('tab');
  }

  view(name: string): Promise<void> {
    return this.by('tab').getByRole('tab', { name }).click();
  }

  /** A topic of the Capacity view. */
  topic(name: string): Promise<void> {
    return this.button(name, this.by('tab')).click();
  }

  /** Opens the evidence behind a verdict. */
  why(within: Locator): Promise<void> {
    return within.locator('summary').first().click();
  }

  /** A page of the Cluster Explorer, such as `pod/default/web-0`, or its dashboard. */
  async explore(cluster: string, page = ''): Promise<void> {
    await this.go(`/dashboard/c/${ managementIdOf(cluster) }/explorer${ page && `/${ page }` }`);
    await expect(this.page.locator('main h1').first()).toContainText(page.split('/').at(-1) || 'Cluster Dashboard');
  }

  async openOverview(query = ''): Promise<void> {
    await this.go(`/dashboard/c/_/manager/autoscaling${ query }`);
    await expect(this.by('overview')).toBeVisible();
  }

  async openForm(cluster?: string): Promise<void> {
    await this.go(
      cluster ? `${ CLUSTER_LIST }/fleet-default/${ cluster }?mode=edit` : `${ CLUSTER_LIST }/create?type=example&rkeType=rke2`,
    );
    await this.page.getByTestId('btn-pool-scaling').click();
  }

  saveForm(): Promise<void> {
    return this.page.getByTestId('rke2-custom-create-save').click();
  }

  /** Rancher's own fields for one pool of its form. */
  async formPool(pool: string): Promise<Locator> {
    await this.page.getByRole('tab', { name: pool, exact: true }).click();

    return this.page.locator('section[role="tabpanel"]:visible').first();
  }

  async editAsYaml(): Promise<void> {
    await this.page.getByTestId('rke2-custom-create-yaml').click();
    await this.button('Save and Continue').click();
    await expect(this.page.locator('.CodeMirror, .cm-editor').first()).toBeVisible();
  }

  async backToForm(): Promise<void> {
    await this.button('Back to Form').click();
    await this.button('Okay').click();
  }

  formErrors(): Locator {
    return this.page.locator('#cru-errors').getByTestId('banner-content');
  }

  row(cluster: string): Locator {
    return this.page.locator('tr', { has: this.page.locator('a', { hasText: new RegExp(`^\\s*${ cluster }\\s*$`) }) });
  }

  /** Of a row, or without a name, of the tab. */
  expectState(state: string, cluster?: string): Promise<void> {
    return expect(this.by('state', cluster ? this.row(cluster) : this.by('tab'))).toHaveAttribute('data-state', state);
  }

  async openPopover(cluster: string): Promise<Locator> {
    await this.by('state', this.row(cluster)).click();

    return this.by('popover');
  }

  async openRowMenu(cluster: string): Promise<Locator> {
    await this.row(cluster).locator('[data-testid$="action-button"]').click();
    await expect(this.page.getByRole('menuitem').first()).toBeVisible();

    return this.page.getByRole('menuitem');
  }

  async pick(cluster: string, action: string): Promise<void> {
    await (await this.openRowMenu(cluster)).filter({ hasText: action }).click();
  }

  /** A pool's row in the tab. */
  pool(name: string): Locator {
    return this.by('tab').locator(`tr[data-pool="${ name }"]`);
  }

  finding(code: string): Locator {
    return this.by('finding').and(this.page.locator(`[data-code="${ code }"]`));
  }

  editor(pool: string): Locator {
    return this.by('poolEditor').and(this.page.locator(`[data-pool="${ pool }"]`));
  }

  field(pool: string, label: string): Locator {
    return this.editor(pool).getByLabel(label, { exact: true });
  }

  async fill(pool: string, values: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(values)) {
      await this.field(pool, label).fill(value);
    }
  }

  /** Gives the whole edit an end. */
  async until(time: string, reason = ''): Promise<void> {
    await this.page.getByLabel('Only for a while').check();
    await this.page.getByLabel('Until', { exact: true }).fill(time);
    await this.page.getByLabel('Reason (optional)').fill(reason);
  }

  async acknowledgeAll(): Promise<void> {
    await expect(this.by('warning').first()).toBeVisible();
    for (const warning of await this.by('warning').all()) {
      await warning.getByRole('checkbox').click();
    }
  }

  async save(): Promise<void> {
    await this.by('save').click();
    await expect(this.by('dialog')).toBeHidden();
  }

  growl(text: string | RegExp): Locator {
    return this.page.locator('.growl-container .growl').filter({ hasText: text });
  }

  async download(button: Locator): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);

    return download.path();
  }

  /** Needs `page.clock.install()` before the page has loaded. Settles first, or a request under way would time out. */
  async skip(seconds: number): Promise<void> {
    await this.settle();
    await this.page.clock.fastForward(seconds * 1000);
    await this.settle();
  }

  settle(): Promise<void> {
    return this.traffic.settle();
  }

  /** Holds back the replies until the returned function is called. */
  hold(match: RegExp, more: Partial<Fault> = {}): () => void {
    let release;

    this.sandbox.faults.add({ match, hold: new Promise((resolve) => (release = resolve)), ...more });

    return release;
  }

  /** The extension's own requests. */
  requests(match = /./) {
    return this.sandbox.requests.filter(({ byExtension, line }) => byExtension && match.test(line));
  }

  /** What each patch so far wrote, without its guards. */
  writes() {
    return this.requests(/^PATCH/).map(({ body }) => body.filter(({ op }) => op !== 'test'));
  }

  /** A pool as the server has it. */
  stored(cluster: string, pool: string) {
    return poolsOf(this.world.cluster(cluster)).find(({ name }) => name === pool);
  }

  sizes(cluster: string, pool: string) {
    const { autoscalingMinSize, quantity, autoscalingMaxSize } = this.stored(cluster, pool);

    return [autoscalingMinSize, quantity, autoscalingMaxSize];
  }
}
