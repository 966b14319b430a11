import { useLayoutEffect, useRef, useState, type RefObject } from 'preact/compat';
import type { Size } from '../map/geometry.ts';

/** A ref for an element, and that element's size as it changes. */
export function useSize<Kind extends Element>(): [RefObject<Kind | null>, Size] {
  const ref = useRef<Kind>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
