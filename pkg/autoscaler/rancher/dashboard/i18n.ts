import type { Values } from '../../domain/message';
import { lookUp } from '../host';

/** The shell owns the root `autoscaler`. */
export const l10nKey = (key: string): string => `autoscalerUi.${ key }`;

/** The getter returns plain text. `useI18n` would escape it, and Vue would then escape it again. */
export const t = (key: string, values?: Values): string => lookUp<string>('i18n/t', l10nKey(key), values) ?? `%${ key }%`;

export const locale = (): string => lookUp<string>('i18n/current')?.replace('none', '') || 'en-us';

export const formatList = (items: string[]): string => new Intl.ListFormat(locale()).format(items);
