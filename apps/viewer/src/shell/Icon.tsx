import type { ReactNode } from 'preact/compat';

const PATHS = {
  first: 'M4 3v10M12 3 7 8l5 5',
  back: 'M10.5 3l-5 5 5 5',
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  on: 'M5.5 3l5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  follow: 'M8 1v4M8 11v4M1 8h4M11 8h4M8 3a5 5 0 1 0 .01 0',
  reach: 'M8 14 2 5a9 9 0 0 1 12 0zM5 9.5a4.5 4.5 0 0 1 6 0',
  print: 'M4 6V2h8v4M4 12H2V6h12v6h-2M4 10h8v4H4z',
  close: 'M4 4l8 8M12 4l-8 8',
  undo: 'M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6',
  redo: 'M11 2l3 3-3 3M14 5H6a4 4 0 0 0 0 8h4',
  open: 'M2 13V3h4l2 2h6v8z',
  download: 'M8 2v8M5 7l3 3 3-3M3 14h10',
  discard: 'M2 4h12M6 4V2h4v2M4 4l1 10h6l1-10',
  theme: 'M8 2a6 6 0 1 0 .01 0M8 2v12M8 5h4M8 8h6M8 11h4',
  good: 'M3 8l4 4 6-8',
  warning: 'M8 2l7 12H1zM8 7v3M8 12v.01',
  wait: 'M3 8h.01M8 8h.01M13 8h.01',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
