import { quote } from 'shell-quote';

const PLAIN_WORD = /^[\w./=,:-]+$/;

/** Text from a cluster stays one word. */
export const commandLine = (...words: string[]): string => words.map((word) => (PLAIN_WORD.test(word) ? word : quote([word]))).join(' ');

/** A kubeconfig from Rancher names its context after the cluster. */
export const kubectl = (cluster: string, ...words: string[]): string => commandLine('kubectl', `--context=${ cluster }`, ...words);
