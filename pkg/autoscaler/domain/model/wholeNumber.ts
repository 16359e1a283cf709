/** A size as a person typed it, or as an annotation holds it. */
export type Typed = string | number | null | undefined;

/** The CRD declares int32. The API server accepts more, and Rancher then cannot decode the cluster. */
export const INT32_MAX = 2 ** 31 - 1;

export const trimmed = (value: Typed): string => String(value ?? '').trim();

export function wholeNumber(value: Typed): number | null {
  const isWhole = /^\d+$/.test(trimmed(value)) && Number(value) <= INT32_MAX;

  return isWhole ? Number(value) : null;
}
