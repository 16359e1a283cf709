// The main flows, on one autoscaled cluster. Nothing is written unless `write` is set.
import { TEST_IDS } from '../../pkg/autoscaler/testIds';

const { cluster, username, password, write } = Cypress.env();
const LIST = '/dashboard/c/_/manager/provisioning.cattle.io.cluster';

const selector = (id) => `[data-testid="${ TEST_IDS[id] }"]`;
const by = (id) => cy.get(selector(id));
const row = () => cy.contains('tr a', new RegExp(`^\\s*${ Cypress._.escapeRegExp(cluster) }\\s*$`)).closest('tr');

function openPopover() {
  cy.visit(`${ LIST }?q=${ encodeURIComponent(cluster) }`);
  row()
    .find(selector('state'))
    .should(($state) => expect($state.attr('data-state')).not.to.be.oneOf(['checking', 'off']));
  row().find(selector('state')).click();
}

function openTab() {
  openPopover();
  by('popover').contains('a', 'Open details').click();
  by('tab').should('be.visible');
}

beforeEach(() => {
  if (username) {
    cy.session(username, () => {
      cy.request({
        method: 'POST',
        url:    '/v3-public/localProviders/local?action=login',
        body:   { username, password, responseType: 'cookie' },
        log:    false,
      });
    });
  }
  if (!write) {
    cy.intercept('PATCH', '**', () => {
      throw new Error('A read-only run tried to write');
    });
  }
});

it('shows one column, and the pools in its popover', () => {
  openPopover();
  cy.get('th:visible:contains("Autoscaler")').should('have.length', 1);
  by('popover').find(selector('pool')).should('have.length.at.least', 1);
});

it('shows the pools and the events in the tab', () => {
  openTab();
  by('tab').find(selector('pool')).should('have.length.at.least', 1);
  cy.get(`${ selector('event') }, ${ selector('empty') }`).should('exist');
});

it('refuses a count that is not a whole number', () => {
  openTab();
  by('edit').click();
  by('poolEditor').find('input[inputmode="numeric"]:enabled').first().type('.5');
  by('fieldError').should('contain.text', 'whole number');
  by('save').should('be.disabled');
});

it('lists the cluster on the Autoscaling page', () => {
  cy.visit(`/dashboard/c/_/manager/autoscaling?q=${ encodeURIComponent(cluster) }`);
  by('overviewRow').should('contain.text', cluster);
});

it(write ? 'pauses and resumes' : 'offers to pause, and is cancelled (pass --write to go through with it)', () => {
  openTab();
  by('pause').click();
  if (write) {
    by('save').click();
    by('tab').find(selector('state')).should('have.attr', 'data-state', 'paused');
    by('resume').click();
  } else {
    by('dialog').contains('button', 'Cancel').click();
  }
  by('dialog').should('not.exist');
  by('pause').should('be.visible');
});
