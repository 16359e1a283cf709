import { InvalidArgumentError } from 'commander';

export const wholeNumber = (most: number) => (text: string): number => {
  if (!/^\d+$/.test(text) || Number(text) > most) {
    throw new InvalidArgumentError(`Give a whole number from 0 to ${ most }.`);
  }

  return Number(text);
};
