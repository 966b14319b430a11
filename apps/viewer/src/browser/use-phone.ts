import { useSyncExternalStore } from 'preact/compat';

/** The width at which the styles make the page one column. */
const phone = (): MediaQueryList => matchMedia('(max-width: 600px)');

function subscribe(listener: () => void): () => void {
  const query = phone();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether the page is one column that scrolls as a whole. */
export const usePhone = (): boolean => useSyncExternalStore(subscribe, () => phone().matches);
