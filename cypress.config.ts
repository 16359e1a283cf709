import { defineConfig } from 'cypress';

// `npm run test:cypress` supplies the address, the login and the cluster.
export default defineConfig({
  viewportWidth:         1440,
  viewportHeight:        1000,
  defaultCommandTimeout: 30_000,
  screenshotsFolder:     'test-results/cypress',
  e2e:                   { specPattern: 'tests/cypress/*.cy.ts', supportFile: false },
});
