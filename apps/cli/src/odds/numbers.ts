/** `12,167`. */
export const grouped = (count: number): string => count.toLocaleString('en-US');

const withSign = (value: number, text: string, plus: string): string =>
  `${value < 0 ? '−' : value > 0 ? plus : ''}${text}`;

/** How a figure is written. `plus` goes before a positive difference. */
export type Format = (value: number, plus?: string) => string;

/** To two decimals. */
export const decimal: Format = (value, plus = '') =>
  withSign(value, Math.abs(value).toFixed(2), plus);

/** Only what is certain shows as 0% or 100%. */
export const percent: Format = (p, plus = '') => {
  if (Number.isInteger(p)) return withSign(p, `${Math.abs(p) * 100}%`, plus);
  const text = decimal(p * 100, plus);
  if (text === '0.00') return '<0.01%';
  return text === '100.00' ? '>99.99%' : `${text}%`;
};
