/** How a figure is written. */
export interface NumberStyle {
  /** Two, unless given. */
  readonly decimals?: number;
  /** Whether it is a difference, so that a gain has a plus sign. */
  readonly signed?: boolean;
}

/** `3.50`, `−0.25`. */
export function showDecimal(value: number, { decimals = 2, signed }: NumberStyle = {}): string {
  const sign = value < 0 ? '−' : value > 0 && signed ? '+' : '';
  return sign + Math.abs(value).toFixed(decimals);
}

/** A chance as a percentage. Only what is certain shows as 0% or 100%. */
export function showPercent(chance: number, style: NumberStyle = {}): string {
  if (Number.isInteger(chance)) return `${showDecimal(100 * chance, { ...style, decimals: 0 })}%`;
  const { decimals = 2 } = style;
  const [percent, step] = [100 * chance, 10 ** -decimals];
  if (!style.signed && percent > 0) {
    if (percent < step / 2) return `<${showDecimal(step, style)}%`;
    if (percent >= 100 - step / 2) return `>${showDecimal(100 - step, style)}%`;
  }
  return `${showDecimal(percent, style)}%`;
}

/** The least of 1, 2, 5, 10 and so on that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
