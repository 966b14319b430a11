import { listOf } from 'enfilade/engine';
import * as z from 'zod/mini';

/** Impulse 3: each named arc's edges, in degrees clockwise from the bow. */
export const ARCS = {
  RF: [0, 60],
  R: [60, 120],
  RR: [120, 180],
  LR: [180, 240],
  L: [240, 300],
  LF: [300, 360],
  FA: [300, 60],
  FX: [240, 120],
  RA: [120, 240],
  RX: [60, 300],
  LS: [180, 360],
  RS: [0, 180],
  FH: [270, 90],
  RH: [90, 270],
  FP: [270, 90],
  LP: [210, 30],
  RP: [330, 150],
  AP: [90, 270],
} as const;

/** One of a weapon's arcs: a name, degrees such as `150-210`, one bearing, or `360` for all round. */
export type Arc = keyof typeof ARCS | `${number}-${number}` | `${number}`;

const isNamed = (arc: string): arc is keyof typeof ARCS => Object.hasOwn(ARCS, arc);

/** An arc's edges, in degrees clockwise from the bow. */
export function edgesOf(arc: Arc): readonly [from: number, to: number] {
  if (isNamed(arc)) return ARCS[arc];
  if (arc === '360') return [0, 360];
  const [from = 0, to = from] = arc.split('-').map(Number);
  return [from, to];
}

/** Impulse 3 and 4: whether arcs cover a bearing. No arcs is all round, and so is no bearing. */
export function arcsCover(arcs: readonly Arc[] | undefined, degrees: number | undefined): boolean {
  if (arcs === undefined || degrees === undefined) return true;
  return arcs.some((arc) => {
    const [from, to] = edgesOf(arc);
    return (degrees - from + 360) % 360 <= (to < from ? to + 360 : to) - from;
  });
}

/** Damage-chart 3: the ids of the weapons that are sheltered from a hit on this bearing. */
export function facingAway(
  weapons: readonly { readonly id: string; readonly arcs?: readonly Arc[] | undefined }[],
  bearing: number | undefined,
): string[] {
  return weapons.filter(({ arcs }) => !arcsCover(arcs, bearing)).map(({ id }) => id);
}

/** `fa + 150°–210°` is `FA` and `150-210`. */
function partsOf(written: string | number): string[] {
  const plain = String(written).toUpperCase().replace(/[\s°]/g, '').replaceAll('–', '-');
  return plain.split(/[+,]/);
}

function isArc(part: string): part is Arc {
  if (isNamed(part)) return true;
  if (!/^\d{1,3}(-\d{1,3})?$/.test(part)) return false;
  const degrees = part.split('-').map(Number);
  // Only every 30° does a line from a unit run through the middles of hexes.
  return Math.max(...degrees) <= 360 && (degrees.length > 1 || Number(part) % 30 === 0);
}

// No guess is offered: arcs that are a letter apart point different ways.
const WANTED = `Give one of ${Object.keys(ARCS).join(', ')}; degrees, as in 150-210; one bearing, at a multiple of 30; or 360. Join several as FA+L.`;

const written = z
  .union([z.string().check(z.maxLength(100), z.meta({ examples: Object.keys(ARCS) })), z.number()])
  .check(
    z.superRefine((arcs, context) => {
      const unknown = partsOf(arcs).find((part) => !isArc(part));
      if (unknown === undefined) return;
      context.addIssue({ code: 'custom', message: `There is no arc "${unknown}". ${WANTED}` });
    }),
  );

type Written = string | number | readonly (string | number)[];

/** A weapon's arcs, as users write them: `FA`, `FA+L`, `[LF, 180]` or `150-210`. */
export const arcs = z.pipe(
  z.union([written, z.readonly(listOf(written, 1, 20))], { error: WANTED }),
  z.transform((all: Written): readonly Arc[] => [all].flat().flatMap(partsOf).filter(isArc)),
);
