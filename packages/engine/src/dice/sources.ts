import type { DiceRecord } from 'enfilade/event-log';
import alea from 'seedrandom/lib/alea.js';
import type { DiceSpec } from './notation.ts';
import { keyedBy } from './hmac.ts';
import { drawsOf, isSecretSeed } from './secret.ts';
import { ByPurpose } from './tally.ts';

/** A roll that is wanted. */
export interface RollWanted {
  readonly dice: DiceSpec;
  /** The module that rolls. */
  readonly by: string;
  readonly purpose: string;
  /** How many rolls that module has made for that purpose. */
  readonly nth: number;
}

/** Supplies the total of each roll that nobody has given. */
export type DiceSource = (wanted: RollWanted) => number;

/** Draws come in blocks, each seeded afresh, so that any roll is a short reach from its seed. */
const BLOCK = 64;
/** Up to this many outcomes, one 32-bit draw gives every die fairly, to a part in a million. */
const ONE_DRAW = 4096;

interface Block {
  readonly index: number;
  readonly next: () => number;
  readonly draws: number[];
}

function throwEach({ count, sides, bonus }: DiceSpec, draw: () => number): number {
  let total = bonus + count;
  for (let die = 0; die < count; die++) total += Math.floor(draw() * sides);
  return total;
}

function totalOf(dice: DiceSpec, draw: number): number {
  const { count, sides, bonus } = dice;
  if (count > 1 && sides ** count > ONE_DRAW) return throwEach(dice, alea(String(draw)));
  let total = bonus + count;
  for (let die = 0, rest = draw; die < count; die++) {
    const face = Math.floor(rest * sides);
    rest = rest * sides - face;
    total += face;
  }
  return total;
}

/** The scheme `alea-1`: a roll depends on the seed, its module, its purpose and `nth` alone. */
function aleaDice(seed: string): DiceSource {
  const blocks = new ByPurpose<Block | undefined>(undefined);
  return ({ dice, by, purpose, nth }) => {
    const index = Math.floor(nth / BLOCK);
    const slot = blocks.slot(by, purpose);
    if (slot.value?.index !== index) {
      slot.value = { index, next: alea(`${seed}/${by}/${purpose}/${index}`), draws: [] };
    }
    const block = slot.value;
    while (block.draws.length <= nth % BLOCK) block.draws.push(block.next());
    return totalOf(dice, block.draws[nth % BLOCK] ?? 0);
  };
}

/** The scheme `hmac-sha256-1`: likewise, but no number of rolls tells anything of the next. */
function secretDice(seed: string): DiceSource {
  const digestOf = keyedBy(seed);
  return ({ dice, by, purpose, nth }) =>
    throwEach(dice, drawsOf(digestOf, `${by}/${purpose}/${nth}`));
}

/** The scheme that a seed's text names. */
export const schemeOf = (seed: string): DiceRecord['scheme'] =>
  isSecretSeed(seed) ? 'hmac-sha256-1' : 'alea-1';

/** The dice that a seed gives, under the scheme that its text names. */
export function seededDice(seed: string, scheme = schemeOf(seed)): DiceSource {
  return scheme === 'hmac-sha256-1' ? secretDice(seed) : aleaDice(seed);
}

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Dice that nobody can foresee, from the platform's secure generator. */
export const unpredictableDice: DiceSource = ({ dice }) =>
  throwEach(dice, () => randomWord() / 2 ** 32);

/** Dice for a rehearsal, which must give away nothing about the real ones. */
export const middlingDice: DiceSource = ({ dice }) => Math.floor((dice.min + dice.max) / 2);
