import { NEWEST_HOST } from '../sandbox/hosts';
import { runBrowserTests } from './lib/browserTests';

export const main = (): Promise<void> => runBrowserTests(['screenshots'], [NEWEST_HOST]);
