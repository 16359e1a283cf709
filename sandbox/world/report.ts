// Edits to a recorded YAML report, so that it follows bounds and counts. It decides nothing itself.
import { dump, load } from 'js-yaml';
import type { Fields, Resource } from '../types';

export interface Group {
  name: string;
  health: Fields & { status: string; minSize: number; maxSize: number; cloudProviderTarget: number };
  scaleUp: Fields;
  scaleDown: Fields;
}

export interface Report {
  clusterWide?: { health: Fields };
  nodeGroups?: Group[];
}

export interface Size {
  name: string;
  min: number;
  max: number;
  count: number;
}

export function editReport(configMap: Resource | null, edit: (report: Report) => void): void {
  const text = configMap?.data?.status ?? '';

  if (configMap && /^clusterWide:/m.test(text) && !text.includes('\0')) {
    try {
      const report = load(text) as Report;

      edit(report);
      configMap.data = { status: dump(report, { lineWidth: -1, noRefs: true }) };
    } catch {
      // A snapshot may hold a broken report on purpose.
    }
  }
}

export const nodeCounts = (total: number, ready = total): Fields => ({
  registered:       { total, ready, notStarted: 0, ...(ready < total && { unready: { total: total - ready } }) },
  longUnregistered: 0,
  unregistered:     0,
});

export function resizeGroups(report: Report, sizes: Size[]): void {
  report.nodeGroups = sizes.map(({ name, min, max, count }) => {
    const old = report.nodeGroups?.find((group) => group.name === name);
    const counts = old?.health.cloudProviderTarget === count ? {} : { nodeCounts: nodeCounts(count) };

    return {
      name,
      health:    { status: 'Healthy', ...old?.health, ...counts, cloudProviderTarget: count, minSize: min, maxSize: max },
      scaleUp:   old?.scaleUp ?? { status: 'NoActivity' },
      scaleDown: old?.scaleDown ?? { status: 'NoCandidates' },
    };
  });
}
