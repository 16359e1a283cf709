const partsOf = (version: string): number[] => /(\d+)\.(\d+)(?:\.(\d+))?/.exec(version)?.slice(1).map((part) => Number(part ?? 0)) ?? [];

/** `1.31.5` from `v1.31.5+rke2r1` or `1.31.5-3.4`. */
export const plainVersion = (text: string | undefined): string | null => partsOf(text ?? '').join('.') || null;

export function atLeast(version: string, wanted: string): boolean {
  const parts = partsOf(version);

  return (partsOf(wanted).map((part, index) => (parts[index] ?? 0) - part).find((difference) => difference !== 0) ?? 0) >= 0;
}

export const minorOf = (version: string): string => partsOf(version).slice(0, 2).join('.');
