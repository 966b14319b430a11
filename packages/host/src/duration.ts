import { SetupError } from 'enfilade/engine';

const DAY = 86_400_000;
const UNITS: readonly (readonly [names: RegExp, milliseconds: number])[] = [
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
];
const PART = /(\d*\.\d+|\d+) *([a-z]+)(?:,? *(?:and +)?)/gy;

const noTime = (given: unknown, wayOut: string): SetupError =>
  new SetupError([{ path: ['deadline'], message: `"${given}" is no time. ${wayOut}` }]);

/** A deadline such as `90s`, `1h30m` or `2 days`, in milliseconds. A number is that already. */
export function millisecondsIn(given: number | string): number {
  if (typeof given !== 'string') {
    if (Number.isSafeInteger(given) && given > 0) return given;
    throw noTime(given, 'Give a whole number of milliseconds, or a text such as "90s".');
  }
  const text = given.trim().toLowerCase().replace(/\s+/g, ' ');
  if (/^\d+(\.\d+)?$/.test(text) && Number(text)) {
    throw noTime(given, `Give its unit too, such as ${text}s, ${text}m or ${text}h.`);
  }
  let [total, read] = [0, ''];
  for (const [part, amount, unit = ''] of text.matchAll(PART)) {
    total += Number(amount) * (UNITS.find(([names]) => names.test(unit))?.[1] ?? NaN);
    read += part;
  }
  if (read === text && total >= 1000 && total <= 365 * DAY) return Math.round(total);
  throw noTime(given, 'Give a time from 1s to 365d, such as 90s, 10m, 1h30m or 2d.');
}
