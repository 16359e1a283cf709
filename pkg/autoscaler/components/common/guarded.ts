// Our failures stay ours: where a part of the extension cannot be loaded or drawn, it says so, and the dashboard carries on.
import { type Component, defineAsyncComponent, defineComponent, h, onErrorCaptured, shallowRef } from 'vue';
import { messageOf } from '../../domain/message';
import { loadWords } from '../../rancher/dashboard/words';
import BrokenPart from './BrokenPart.vue';

type Load<T> = () => Promise<{ default: T }>;

/** `fallback` gets the part's own props, and an `error` unless loading was what failed. */
function boundary(content: Component | null, fallback: Component): Component {
  return defineComponent((_props, { attrs }) => {
    const error = shallowRef<string>();

    onErrorCaptured((thrown) => {
      console.error(thrown); // eslint-disable-line no-console
      error.value = messageOf(thrown);

      return false;
    });

    return () => (content && !error.value ? h(content, attrs) : h(fallback, { ...attrs, error: error.value }));
  }, { inheritAttrs: false });
}

/** After an upgrade of the extension, a page that is still open gets 404 for the files that it has not loaded yet. */
export const guarded = (load: Load<Component>, fallback: Component = BrokenPart) => (): Promise<Component> =>
  Promise.all([load(), loadWords()]).then(([loaded]) => boundary(loaded.default, fallback), () => boundary(null, fallback));

export const lazyComponent = <T extends Component>(load: Load<T>, fallback?: Component): T =>
  defineAsyncComponent(guarded(load, fallback)) as T;
