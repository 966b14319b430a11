/** Some dice of one kind, and what is added to their sum. */
export interface DiceSpec {
  /** In its usual form: `2d6`, `1d6+1`. */
  readonly notation: string;
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
  readonly min: number;
  readonly max: number;
}

const NOTATION = /^(\d{0,3})d(\d{1,4})(?:([+-])(\d{1,6}))?$/;
const MOST_DICE = 100;
const MOST_SIDES = 1000;

/** Reads `2d6`, `D12` or `1d6 + 1`. Gives nothing for other text, or past 100d1000. */
export function parseDice(text: string): DiceSpec | undefined {
  const [, dice, faces, sign, added] = NOTATION.exec(text.toLowerCase().replaceAll(' ', '')) ?? [];
  const [count, sides] = [dice ? Number(dice) : 1, Number(faces)];
  if (!(count >= 1 && count <= MOST_DICE && sides >= 1 && sides <= MOST_SIDES)) return undefined;
  const size = Number(added ?? 0);
  const bonus = sign === '-' ? 0 - size : size;
  const notation = `${count}d${sides}${size ? `${sign}${size}` : ''}`;
  return { notation, count, sides, bonus, min: count + bonus, max: count * sides + bonus };
}
