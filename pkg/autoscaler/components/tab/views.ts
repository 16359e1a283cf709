export const VIEWS = ['events', 'pending', 'nodes', 'setup'] as const;
export type View = typeof VIEWS[number];
