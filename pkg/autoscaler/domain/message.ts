export type Values = Record<string, string | number>;

/** Something to say, without its words: those are in `l10n`, under the code. */
export interface Message<Code extends string = string> {
  code: Code;
  values?: Values;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
