import { FULL_SENSOR_RATING, TurnEnded, withShips } from 'enfilade/combat';
import { byId, combine, defineQuery, defineState, type Frozen } from 'enfilade/engine';
import { EwChanged } from './tokens.ts';

const MODES = ['ecm', 'eccm'] as const;

type Mode = (typeof MODES)[number];
type Figures = Readonly<Record<Mode, number>>;

/** A turn, and the clock's moment in it. */
interface When {
  readonly turn: number;
  readonly moment: number;
}

/** A circuit that has been used. It keeps its mode while it is idle. */
export interface Circuit {
  readonly mode: Mode;
  readonly switched?: When | undefined;
}

/** A ruleset answers this to give units circuits. */
export const CircuitTiming = defineQuery<
  void,
  { readonly wait: number; readonly inTurn: number; readonly called: string }
>(
  'circuit-timing',
  'The moments that a switched circuit must wait, those in a turn, and what a moment is called. No answer means that there are no circuits.',
).combinedBy(combine.last);

const earlierSwitched = ({ switched: a }: Circuit, { switched: b }: Circuit): number =>
  (a?.turn ?? 0) - (b?.turn ?? 0) || (a?.moment ?? 0) - (b?.moment ?? 0);

/** The circuits after a change of figures, and those that had to switch as they were before it. */
interface Allotment {
  readonly circuits: Circuit[];
  readonly switching: Circuit[];
}

/** Electronic-warfare 1: a point takes a circuit of its mode, then an unused one, then switches one. */
export function allot(
  used: readonly Circuit[],
  figures: Figures,
  rating: number,
  now: When,
): Allotment {
  const busy: Circuit[] = [];
  const idle: Circuit[] = [];
  const lacking: Mode[] = [];
  for (const mode of MODES) {
    // The latest to switch stay busy, which leaves the others free to switch.
    const own = used.filter((each) => each.mode === mode).sort((a, b) => earlierSwitched(b, a));
    busy.push(...own.slice(0, figures[mode]));
    idle.push(...own.slice(figures[mode]));
    for (let points = own.length; points < figures[mode]; points++) lacking.push(mode);
  }
  // A fallen rating costs the unused circuits, and then the idle ones that switched last.
  const spare = idle.sort(earlierSwitched).slice(0, rating - busy.length);
  const unused = rating - busy.length - spare.length;
  const switching = spare.splice(0, Math.max(0, lacking.length - unused));
  const taken = lacking.map((mode, at) => (at < unused ? { mode } : { mode, switched: now }));
  return { circuits: [...busy, ...taken, ...spare], switching };
}

/** The rating that an `ew-changed` with no `rating` was made under, or one that gives the same circuits. */
export function usualRating({ ecm, eccm }: Figures): number {
  return Math.max(FULL_SENSOR_RATING, ecm + eccm);
}

const circuitsUsed = defineState<{
  turn: number;
  units: { id: string; circuits: Frozen<Circuit>[] }[];
}>('ew-circuits', {
  initial: () => ({ turn: 1, units: [] }),
  reducers: (on) => [
    on.peek(TurnEnded, (state, { turn }) => (state.turn = turn + 1)),
    on.peek(EwChanged, ({ turn, units }, { ship, moment = 0, rating, ...figures }) => {
      const unit = byId(units, ship);
      const before = unit?.circuits ?? [];
      const { circuits } = allot(before, figures, rating ?? usualRating(figures), { turn, moment });
      if (unit) unit.circuits = circuits;
      else units.push({ id: ship, circuits });
    }),
  ],
});

/** Each unit's circuits that have been used, and the turn that it is. */
export const EwCircuits = withShips(circuitsUsed, ({ units }) => units, {
  initial: () => undefined,
});
