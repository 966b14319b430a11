import {
  asBuilt,
  AttackDeclared,
  defineFleet,
  defineShipState,
  named,
  VesselSet,
  withShips,
  type Declaration,
  type DeclaredAttack,
  type Source,
} from 'enfilade/combat';
import { byId, defineState, type View } from 'enfilade/engine';
import {
  DefencesStruck,
  FireHeld,
  ImpulseEnded,
  OrdersOpened,
  RunBegan,
  RunEnded,
  ShotJudged,
  UnitMoved,
  UnitsStepped,
} from './events.ts';
import { ImpulseVesselFields, type ImpulseVessel } from './fields.ts';

/** Impulse 1: the length of a turn. */
export const IMPULSES_IN_TURN = 32;

/** Every unit as it stands, with the fields of `impulse`. */
export const ImpulseVessels = defineFleet<ImpulseVessel>((on) => [
  on.peek(UnitMoved, (fleet, { ship, to }) => Object.assign(named(fleet, ship), to)),
  on.peek(UnitsStepped, (fleet, { steps }) => {
    for (const { ship, to, facing } of steps) {
      const unit = named(fleet, ship);
      unit.at = to;
      unit.facing = facing;
    }
  }),
  on.peek(DefencesStruck, (fleet, { ship, shields, armor }) => {
    const unit = named(fleet, ship);
    for (const { shield, left } of shields)
      unit.shields = unit.shields.map((had, at) => (at === shield - 1 ? left : had));
    unit.armor -= armor;
  }),
]);

/** A unit as it stands. */
export function impulseVessel({ read }: View, id: string): ImpulseVessel {
  return named(read(ImpulseVessels), id);
}

/** A unit's defences at their best, which its sheet measures losses against. */
export interface FullStrength {
  id: string;
  shields: number[];
  armor: number;
  hull: number;
}

/** The most that each unit has had. */
export const FullStrengths = defineShipState<Omit<FullStrength, 'id'>>('full-strengths', {
  initial: (vessel) => {
    const { shields, armor, hull = 0 } = ImpulseVesselFields.of(asBuilt(vessel));
    return { shields: [...shields], armor, hull };
  },
  reducers: (on) => [
    on(VesselSet, (units, { ship, fields }) => {
      const full = named(units, ship);
      const { shields, armor, hull = 0 } = ImpulseVesselFields.of(fields);
      full.shields = full.shields.map((most, at) => Math.max(most, shields[at] ?? 0));
      full.armor = Math.max(full.armor, armor);
      full.hull = Math.max(full.hull, hull);
    }),
  ],
});

/** A turn and an impulse of it. */
export interface Instant {
  readonly turn: number;
  readonly impulse: number;
}

/** The instant that a battle has reached. */
export const nowIn = ({ read }: View): Instant => read(CurrentImpulse).now;

/** `turn 2, impulse 13`. */
export const showInstant = ({ turn, impulse }: Instant): string =>
  `turn ${turn}, impulse ${impulse}`;

/** Whether something that lasts through one impulse still holds in another. */
export const lastsTo = (until: Instant, at: Instant): boolean => impulsesBetween(at, until) >= 0;

/** The impulses from one instant to a later one. */
export function impulsesBetween(earlier: Instant, later: Instant): number {
  return (later.turn - earlier.turn) * IMPULSES_IN_TURN + later.impulse - earlier.impulse;
}

/** The instant some impulses after another. */
export function instantAfter({ turn, impulse }: Instant, impulses: number): Instant {
  const passed = impulse - 1 + impulses;
  return {
    turn: turn + Math.floor(passed / IMPULSES_IN_TURN),
    impulse: (passed % IMPULSES_IN_TURN) + 1,
  };
}

/** When a weapon that was `used` at these instants, oldest first, is ready again, unless it is now. */
export function readyAgain(
  { read }: View,
  used: readonly Instant[],
  { inTurn, apart }: { readonly inTurn: number; readonly apart: number },
): Instant | undefined {
  const last = used.at(-1);
  if (!last) return undefined;
  const rested = instantAfter(last, apart);
  const hasMore = used.filter(({ turn }) => turn === last.turn).length < inTurn;
  const ready = hasMore || rested.turn > last.turn ? rested : { turn: last.turn + 1, impulse: 1 };
  return impulsesBetween(read(CurrentImpulse).now, ready) > 0 ? ready : undefined;
}

/** A PPD's pulses so far. `event` is the number of its `run-began`. */
export interface Run {
  attack: DeclaredAttack;
  weapon: string;
  event: number;
  pulses: number;
  /** Whether it has pulsed in this impulse. */
  pulsed: boolean;
  /** The shift that it locked under, while it has a wave lock. */
  lockedUnder?: number;
}

/** The clock, and the fire that it governs. */
export interface ImpulseState {
  now: Instant;
  /** Whether any fire order has been resolved in this impulse, for all to see. */
  fireOpened: boolean;
  /** Fire that waits to resolve, in the order declared. */
  orders: Declaration[];
  /** Oldest first. */
  runs: Run[];
  /** By unit and weapon, when it last fired. */
  lastShots: { id: string; weapons: { id: string; at: Instant }[] }[];
}

const isRunOf =
  ({ ship, weapon }: Source) =>
  (run: Run): boolean =>
    run.attack.ship === ship && run.weapon === weapon;

function endRun(state: ImpulseState, source: Source): void {
  state.runs = state.runs.filter((run) => !isRunOf(source)(run));
}

const impulseInProgress = defineState<ImpulseState>('impulse', {
  initial: () => ({
    now: { turn: 1, impulse: 1 },
    fireOpened: false,
    orders: [],
    runs: [],
    lastShots: [],
  }),
  reducers: (on) => [
    on(AttackDeclared, (state, attack, event) => {
      state.orders.push({ attack, event });
      const { weapons } = named(state.lastShots, attack.ship);
      for (const id of attack.weapons) {
        const [last, at] = [byId(weapons, id), { ...state.now }];
        if (last) last.at = at;
        else weapons.push({ id, at });
      }
    }),
    on.peek(OrdersOpened, (state) => Object.assign(state, { orders: [], fireOpened: true })),
    // A weapon that holds its fire is ready again, as it was when it was ordered.
    on(FireHeld, ({ lastShots }, { ship, weapon }) => {
      const unit = named(lastShots, ship);
      unit.weapons = unit.weapons.filter(({ id }) => id !== weapon);
    }),

    on(RunBegan, (state, run, event) =>
      state.runs.push({ ...run, event, pulses: 0, pulsed: false }),
    ),
    on(RunEnded, endRun),
    on.peek(ShotJudged, (state, shot) => {
      const run = shot.pulse && state.runs.find(isRunOf(shot));
      if (!run) return;
      run.pulses++;
      run.pulsed = true;
      if (!shot.damage) delete run.lockedUnder;
      else if (shot.roll !== undefined) run.lockedUnder = shot.shift.total;
      if (run.pulses === shot.pulse?.of) endRun(state, shot);
    }),

    on.peek(ImpulseEnded, (state, ended) => {
      state.now = instantAfter(ended, 1);
      state.fireOpened = false;
      for (const run of state.runs) run.pulsed = false;
    }),
  ],
});

/** The impulse in progress. */
export const CurrentImpulse = withShips(impulseInProgress, ({ lastShots }) => lastShots, {
  initial: () => ({ weapons: [] }),
});
