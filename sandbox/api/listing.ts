// Steve's list parameters, as with the SQL cache on.
import { at, type Resource } from '../types';

function matches(object: Resource, condition: string): boolean {
  const [, field, operator, operand = ''] = /^(.+?)\s*(!=|!~|=|~| notin | in )\s*(.*)$/i.exec(condition) ?? [];
  const value = String(at(object, field ?? '') ?? '');
  const wanted = operand.replace(/^"|"$/g, '');
  const isMatch = operator?.includes('~')
    ? value.toLowerCase().includes(wanted.toLowerCase())
    : /in/i.test(operator)
      ? wanted.slice(1, -1).split(',').includes(value)
      : value === wanted;

  return /!|not/i.test(operator) !== isMatch;
}

export function listed(
  objects: Resource[],
  query: URLSearchParams,
  isVisible: (object: Resource) => boolean,
): { data: Resource[]; count: number } {
  // Commas mean OR, except inside the list of an `in`; repeated parameters mean AND.
  const filters = query.getAll('filter').map((filter) => filter.split(/,(?![^(]*\))/));
  const sort = query.get('sort')?.split(',') ?? [];
  const matching = objects
    .filter((object) => filters.every((alternatives) => alternatives.some((condition) => matches(object, condition))))
    .filter(isVisible);
  const compare = (field: string, a: Resource, b: Resource) => String(at(a, field) ?? '').localeCompare(String(at(b, field) ?? ''));
  const size = Number(query.get('pagesize') ?? matching.length);
  const start = (Number(query.get('page') ?? 1) - 1) * size;

  matching.sort(
    (a, b) => sort.map((field) => (field.startsWith('-') ? compare(field.slice(1), b, a) : compare(field, a, b))).find(Boolean) ?? 0,
  );

  return { data: matching.slice(start, start + size), count: matching.length };
}
