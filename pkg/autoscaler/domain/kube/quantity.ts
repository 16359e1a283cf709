const QUANTITY = /^\+?(\d+\.?\d*|\.\d+)(?:[eE]([+-]?\d+)|([KMGTPE]i|[numkMGTPE]))?$/;
const DECIMAL: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const BINARY = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];

export const MEBIBYTE = 2 ** 20;
export const GIBIBYTE = 2 ** 30;

/** A Kubernetes quantity such as `500m` or `8Gi`, in cores or bytes. */
export function parseQuantity(text: string | undefined): number | null {
  const [, digits, exponent, suffix] = QUANTITY.exec(text ?? '') ?? [];

  if (!digits) {
    return null;
  }

  return BINARY.includes(suffix)
    ? Number(digits) * 1024 ** (BINARY.indexOf(suffix) + 1)
    : Number(`${ digits }e${ exponent ?? DECIMAL[suffix] ?? 0 }`);
}

/** An amount in the scheduler's units (see `Resources`), as people write it. */
export function formatAmount(resource: string, amount: number): string {
  if (resource === 'cpu') {
    return amount < 1000 ? `${ amount }m` : `${ amount / 1000 }`;
  }
  const isBytes = /memory|storage|hugepages/.test(resource);
  const power = isBytes ? Math.min(Math.floor(Math.log2(Math.max(amount, 1)) / 10), BINARY.length) : 0;

  return `${ Number((amount / 1024 ** power).toFixed(1)) }${ BINARY[power - 1] ?? '' }`;
}
