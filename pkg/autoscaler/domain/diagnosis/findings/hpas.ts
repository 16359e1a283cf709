import { offerEdit } from '../../capacity/offers';
import { NO_QUESTION } from '../../capacity/question';
import { countOf } from '../../collections';
import type { Evidence, Rule } from './finding';

/** Nothing is wrong yet, so it is no warning. */
export const hpasOutgrow: Rule = ({ hpasAtMax }) => {
  const atMax = (hpasAtMax?.workloads ?? [])
    .map(({ workload, stuck }) => ({ workload, count: countOf(stuck.filter(({ code }) => code === 'at-max')) }))
    .filter(({ count }) => count);
  const draft = offerEdit(hpasAtMax?.offers ?? []);

  return atMax.length > 0 && {
    code:     'hpas-outgrow',
    severity: 'info',
    values:   { count: countOf(atMax) },
    evidence: atMax.map(({ workload, count }): Evidence => ({ code: 'would-wait', object: workload ?? undefined, values: { count } })),
    fix:      draft && { action: 'edit-pools', label: 'raise-maximums', draft, question: { ...NO_QUESTION, hpasAtMax: true } },
  };
};
