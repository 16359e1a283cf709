// The paths, selectors and paging of the Kubernetes API.
import { at, type Resource } from '../types';
import { Refusal } from '../world/admission';

export interface KubePath {
  group: string;
  version: string;
  namespace?: string;
  resource: string;
  name?: string;
  subresource?: string;
}

const PATH = /^(?:api|apis\/([\w.-]+))\/(\w+)\/(?:namespaces\/([^/]+)\/)?(\w+)(?:\/([^/]+))?(?:\/(.+))?$/;

export const notServed = (): Refusal => new Refusal(404, 'NotFound', 'the server could not find the requested resource');

export function parseKubePath(segments: string[]): KubePath {
  const [, group = '', version, namespace, resource, name, subresource] = PATH.exec(segments.join('/')) ?? [];

  if (!resource) {
    throw notServed();
  }

  return { group, version, namespace, resource, name, subresource };
}

export function forbidden(verb: string, { group, resource, namespace, name }: Omit<KubePath, 'version'>): Refusal {
  const subject = [resource, group].filter(Boolean).join('.') + (name ? ` "${ name }"` : '');
  const scope = namespace ? `in the namespace "${ namespace }"` : 'at the cluster scope';
  const cause = `User "user-sandbox" cannot ${ verb } resource "${ resource }" in API group "${ group }" ${ scope }`;

  return new Refusal(403, 'Forbidden', `${ subject } is forbidden: ${ cause }`);
}

export const notFound = ({ resource, name }: KubePath): Refusal => new Refusal(404, 'NotFound', `${ resource } "${ name }" not found`);

/** Beyond the name and the namespace, each resource has a few fields that can be selected. */
const SELECTABLE: Record<string, Record<string, string>> = {
  pods:   { 'spec.nodeName': 'spec.nodeName', 'status.phase': 'status.phase' },
  events: {
    source:                'source.component',
    reason:                'reason',
    'involvedObject.kind': 'involvedObject.kind',
    'involvedObject.name': 'involvedObject.name',
  },
};

function pathOfField(resource: string, field: string): string {
  const path = /^metadata\.name(space)?$/.test(field) ? field : SELECTABLE[resource]?.[field];

  if (!path) {
    throw new Refusal(400, 'BadRequest', `field label not supported: ${ field }`);
  }

  return path;
}

type Test = (object: Resource) => boolean;

function testsOf(selector: string | null, valueOf: (key: string) => (object: Resource) => unknown): Test[] {
  return (selector?.split(/,(?![^(]*\))/) ?? []).map((term): Test => {
    const [, setKey, set] = /^(\S+) in \((.*)\)$/.exec(term) ?? [];

    if (set) {
      return (object) => set.split(',').includes(String(valueOf(setKey)(object)));
    }
    const [, key, operator, wanted] = /^(.+?)(?:(!?=)(.*))?$/.exec(term) ?? [];
    const read = valueOf(key);

    return (object) => (operator ? ((read(object) ?? '') === wanted) === (operator === '=') : read(object) !== undefined);
  });
}

export function selectorOf(resource: string, query: URLSearchParams): Test {
  const byField = (field: string) => {
    const path = pathOfField(resource, field);

    return (object: Resource) => at(object, path);
  };
  const byLabel = (label: string) => (object: Resource) => object.metadata.labels?.[label];
  const tests = [...testsOf(query.get('fieldSelector'), byField), ...testsOf(query.get('labelSelector'), byLabel)];

  return (object) => tests.every((test) => test(object));
}

const LIST_PARAMETERS = ['fieldSelector', 'labelSelector', 'limit', 'continue', 'resourceVersion'];
const pagedLists = new Map<string, Selected>();

interface Selected {
  objects: Resource[];
  resourceVersion: string;
}

/** Later pages come from the list as it was for the first. The cache, which version 0 asks for, ignores the limit. */
export function page(select: () => Selected, query: URLSearchParams): { metadata: object; items: Resource[] } {
  const unknown = [...query.keys()].find((name) => !LIST_PARAMETERS.includes(name));

  if (unknown) {
    throw new Refusal(400, 'BadRequest', `The sandbox does not know the parameter "${ unknown }".`);
  }
  const [token = String(Math.random()), offset = '0'] = query.get('continue')?.split(':') ?? [];
  const selected = query.has('continue') ? pagedLists.get(token) : select();
  const end = query.get('resourceVersion') === '0' ? Infinity : Number(offset) + Number(query.get('limit') ?? Infinity);

  pagedLists.delete(token);
  if (!selected) {
    throw new Refusal(410, 'Expired', 'The provided continue parameter is too old');
  }
  const { objects, resourceVersion } = selected;
  const hasMore = end < objects.length;

  if (hasMore) {
    pagedLists.set(token, selected);
  }

  return {
    metadata: { resourceVersion, ...hasMore && { continue: `${ token }:${ end }` } },
    items:    objects.slice(Number(offset), end),
  };
}
