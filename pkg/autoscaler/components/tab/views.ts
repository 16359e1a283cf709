export const VIEWS = ['summary', 'pending', 'nodes', 'capacity', 'history', 'events', 'setup'] as const;
export type View = typeof VIEWS[number];

/** What the tab keeps in the URL. The pool is shared by the views. */
export const TAB_QUERY = [
  'view',
  'pool',
  'eventSearch',
  'severity',
  'nodeSearch',
  'nodeState',
  'topic',
  'whatIf',
  'hpas',
  'lost',
  'machine',
  'rehearse',
  'inPlace',
  'drain',
  'newSize',
  'spare',
  'usage',
  'ticked',
  'range',
  'prometheus',
] as const;
export type TabQuery = Record<(typeof TAB_QUERY)[number], string>;

/** Each word has to occur somewhere. */
export function matchesWords(search: string, texts: (string | undefined)[]): boolean {
  const text = texts.join(' ').toLowerCase();

  return search.toLowerCase().split(/[\s/]+/).every((word) => text.includes(word));
}
