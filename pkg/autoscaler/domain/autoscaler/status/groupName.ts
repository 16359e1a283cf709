/** The part of each provider's group name that people know it by. The first match wins. */
const READABLE: [RegExp, string][] = [
  [/^(?:MachineDeployment|MachinePool|MachineSet)\/[^/]+\/(.+)$/, '$1'],
  [/^https?:.*\/zones\/([^/]+)\/instanceGroups\/(?:gk[e3]-)?(.+?)(?:-[0-9a-f]{8})?(?:-grp)?$/, '$2 ($1)'],
  [/^aks-([a-z0-9]+)-\d+-vmss$/, '$1'],
  [/^eks-(.+)-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, '$1'],
  [/^eksctl-.+-nodegroup-(.+)-NodeGroup-\w+$/, '$1'],
];

export function readableGroupName(name: string): string {
  const [pattern, replacement] = READABLE.find(([candidate]) => candidate.test(name)) ?? [];

  return pattern && replacement ? name.replace(pattern, replacement) : name;
}
