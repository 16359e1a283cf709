// The classes of a cluster's pods, by what selectors ask for.
import { cached, minBy } from '../collections';
import { controllerOf, type Pod, type Requirement } from '../kube/objects';
import { matches, type PodSelector } from '../kube/selectorIndex';
import { newPodClass, type PodClass, scheduleAlike } from './podClass';
import type { Storage } from './storage';

/** A controller's pods are mostly of one kind, and of a few while they are being resized or replaced. */
const CLASSES_COMPARED = 3;

/** Few enough to try them all. */
const FEW_CLASSES = 30;

const controllerKey = (pod: Pod): string => `${ pod.metadata.namespace }/${ controllerOf(pod)?.name }`;

class Namespace {
  readonly classes: PodClass[] = [];
  private readonly byLabel = new Map<string, PodClass[]>();
  private indexed = 0;

  /** Those that meet the rarest of the requirements, and maybe more. */
  candidatesFor(requirements: Requirement[]): PodClass[] {
    if (this.classes.length <= FEW_CLASSES) {
      return this.classes;
    }
    this.catchUp();
    const having = ({ key, values }: Requirement) => [...new Set(values)].map((value) => this.byLabel.get(`${ key }=${ value }`) ?? []);
    const choices = requirements.filter(({ operator }) => operator === 'In').map(having);

    return minBy(choices, (lists) => lists.reduce((total, { length }) => total + length, 0))?.flat() ?? this.classes;
  }

  private catchUp(): void {
    for (const podClass of this.classes.slice(this.indexed)) {
      Object.entries(podClass.pod.metadata.labels ?? {}).forEach(([key, value]) =>
        cached(this.byLabel, `${ key }=${ value }`, () => []).push(podClass));
    }
    this.indexed = this.classes.length;
  }
}

export class PodIndex {
  private readonly storage: Storage;
  private readonly onNewClass: (podClass: PodClass) => void;
  private readonly byController = new Map<string, PodClass[]>();
  private readonly namespaces = new Map<string, Namespace>();
  private size = 0;

  constructor(storage: Storage, onNewClass: (podClass: PodClass) => void) {
    this.storage = storage;
    this.onNewClass = onNewClass;
  }

  /** A pod is compared with the newest classes of its controller only. Two classes where one would do cost nothing but time. */
  classOf(pod: Pod): PodClass {
    const siblings = cached(this.byController, controllerKey(pod), () => []);
    const alike = siblings.slice(-CLASSES_COMPARED).findLast((podClass) => scheduleAlike(podClass.pod, pod));

    if (alike) {
      return alike;
    }
    const podClass = newPodClass(pod, this.size++, this.storage);

    siblings.push(podClass);
    cached(this.namespaces, pod.metadata.namespace ?? '', () => new Namespace()).classes.push(podClass);
    this.onNewClass(podClass);

    return podClass;
  }

  siblingsOf({ pod }: PodClass): PodClass[] {
    return this.byController.get(controllerKey(pod)) ?? [];
  }

  matching(selector: PodSelector): PodClass[] {
    const names = selector.namespaces ?? [...this.namespaces.keys()];
    const candidates = names.flatMap((name) => this.namespaces.get(name)?.candidatesFor(selector.requirements) ?? []);

    return candidates.filter(({ pod }) => matches(selector, pod));
  }
}
