// Steve's list parameters, as with the SQL cache on.
import { at, type Resource } from '../types';
import { Refusal } from '../world/admission';

/** The cache filters and sorts only by these. See `typeSpecificIndexedFields` in Steve's `sqlproxy/proxy_store.go`. */
const INDEXED = new RegExp(`^(${ [
  'id',
  '_type',
  'reason',
  'message',
  'status\\.addresses\\.type',
  'involvedObject\\.(kind|uid)',
  'metadata\\.(name|namespace|creationTimestamp|state\\.name|labels\\[.*\\]|fields\\[\\d+\\])',
  'metadata\\.annotations\\[provisioning\\.cattle\\.io/management-cluster-display-name\\]',
  'spec\\.(clusterName|displayName|internal|nodeName|fleetWorkspaceName)',
  'status\\.(clusterName|connected|provider|driver|info\\..*)',
].join('|') })$`);

function valueOf(object: Resource, field: string): string {
  if (!INDEXED.test(field)) {
    throw new Refusal(422, 'InvalidBodyContent', `column is invalid [${ field }]: supplied column is invalid`);
  }

  return String(at(object, field) ?? '');
}

function matches(object: Resource, condition: string): boolean {
  const [, field, operator, operand = ''] = /^(.+?)\s*(!=|!~|=|~| notin | in )\s*(.*)$/i.exec(condition) ?? [];
  const value = valueOf(object, field ?? condition);
  const wanted = operand.replace(/^"|"$/g, '');
  const isMatch = operator?.includes('~')
    ? value.toLowerCase().includes(wanted.toLowerCase())
    : /in/i.test(operator)
      ? wanted.slice(1, -1).split(',').includes(value)
      : value === wanted;

  return /!|not/i.test(operator) !== isMatch;
}

function compare(order: string, a: Resource, b: Resource): number {
  const field = order.replace(/^-/, '');
  const difference = valueOf(a, field).localeCompare(valueOf(b, field));

  return order.startsWith('-') ? -difference : difference;
}

function without(object: Resource, fields: string[]): Resource {
  const { managedFields: _managedFields, ...metadata } = object.metadata;

  return fields.includes('metadata.managedFields') ? { ...object, metadata } : object;
}

export function listed(objects: Resource[], url: URL): { data: Resource[]; count: number } {
  const query = url.searchParams;
  // Commas mean OR, except inside the list of an `in`; repeated parameters mean AND.
  const filters = query.getAll('filter').map((filter) => filter.split(/,(?![^(]*\))/));
  const orders = query.get('sort')?.split(',') ?? [];
  const matching = objects
    .filter((object) => filters.every((alternatives) => alternatives.some((condition) => matches(object, condition))))
    .sort((a, b) => orders.map((order) => compare(order, a, b)).find(Boolean) ?? 0);
  const size = Number(query.get('pagesize') ?? matching.length);
  const end = Number(query.get('page') ?? 1) * size;

  return {
    data:  matching.slice(end - size, end).map((object) => without(object, query.getAll('exclude'))),
    count: matching.length,
    ...end < matching.length && { continue: String(end), pagination: { first: url.origin + url.pathname, partial: true } },
  };
}
