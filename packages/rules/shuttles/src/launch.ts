import {
  AddVessel,
  counted,
  defineUses,
  numberedId,
  presentVessel,
  SIZE_CLASS,
  type Vessel,
} from 'enfilade/combat';
import {
  handle,
  mention,
  veto,
  type Context,
  type Hook,
  type OrderOf,
  type Script,
  type View,
} from 'enfilade/engine';
import { pay } from 'enfilade/rules/energy';
import { limitSpeed, Speed } from 'enfilade/rules/movement';
import { LaunchSeeker } from 'enfilade/rules/seeking-weapons';
import { shipInPlainSight } from 'enfilade/rulesets/impulse';
import { LINES, noneReady, warheadOf } from './arming.ts';
import { CALLED, LaunchShuttle, ShuttleLaunched, type ShuttleKind } from './events.ts';
import { sortieOf } from './state.ts';
import { barToWeasel } from './weasels.ts';

type Order = OrderOf<typeof LaunchShuttle>;

const [HULL, TOP_SPEED, IMPULSES_APART] = [6, 6, 2];
const PHASER = { id: 'phaser', type: 'phaser-3' };
const NAMING = { unit: 'shuttle', namedAfter: 'the ship' };
const LIMIT = { most: TOP_SPEED, reason: `no shuttle is faster than ${TOP_SPEED} (shuttles 2)` };

export const Launches = defineUses('shuttle-bay');

/** Shuttles 2. */
function tooFast(speed = 0): string | undefined {
  if (speed <= TOP_SPEED) return undefined;
  return `Speed ${speed} is too much: ${LIMIT.reason}. Give ${TOP_SPEED} or less.`;
}

/** Shuttles 1: the fields that go with each kind. */
function wrongFields({ as, target, speed }: Order): string | undefined {
  if (as !== 'suicide') {
    if (target === undefined) return tooFast(speed);
    return `A ${CALLED[as]} takes no "target" (shuttles 1). Leave it out, or give "as: suicide".`;
  }
  if (target === undefined) return 'A suicide shuttle needs a "target" (shuttles 1). Name one.';
  if (speed === undefined) return undefined;
  return `A suicide shuttle always flies at ${TOP_SPEED} (shuttles 1). Leave "speed" out.`;
}

/** Shuttles 1, 3 and 5: why a ship cannot launch a shuttle of this kind now, if it cannot. */
export function cannotLaunch(view: View, vessel: Vessel, as: ShuttleKind): string | undefined {
  const why =
    noneReady(view, vessel, as) ?? (as === 'weasel' ? barToWeasel(view, vessel) : undefined);
  const wait = IMPULSES_APART - Launches.of(view, { ship: vessel.id }).since;
  if (why !== undefined || wait <= 0) return why;
  return `${mention(vessel.id)}'s shuttles launch at least ${IMPULSES_APART} impulses apart (shuttles 1). Wait ${counted(wait, 'more impulse')}.`;
}

function* carryOut(order: Order, context: Context): Script {
  const { ship, as, target, facing, speed = TOP_SPEED } = order;
  const vessel = yield* shipInPlainSight(context, ship);
  if (target !== undefined) presentVessel(context, target, ['target']);
  const why = wrongFields(order) ?? cannotLaunch(context, vessel, as);
  if (why) context.refuse(why);

  const nth = Launches.of(context, { ship }).inBattle + 1;
  const id = numberedId(context, `${ship}-shuttle`, nth, NAMING);
  const warhead = warheadOf(context, vessel);
  const launched = yield ShuttleLaunched({
    ship,
    shuttle: id,
    as,
    ...(as === 'suicide' && { warhead }),
  });
  yield Launches.event({ ship }, launched);
  const body = { sizeClass: SIZE_CLASS.shuttle, hull: HULL };
  if (target === undefined) {
    const placed = { id, side: vessel.side, at: vessel.at, facing: facing ?? vessel.facing, speed };
    const weapons = as === 'plain' ? [PHASER] : [];
    yield AddVessel(
      { vessel: { ...placed, ...body, weapons }, launched: true, from: ship },
      launched,
    );
  } else {
    const figures = { called: CALLED.suicide, speed, hull: HULL, warhead };
    const seeker = { seeker: id, type: 'suicide-shuttle', figures, fields: body };
    yield LaunchSeeker({ ...seeker, launcher: ship, target, facing }, launched);
  }
  yield LINES[as]?.restart(context, vessel, launched);
  // The launch itself is free, but it needs upkeep and brings on the defaults.
  yield* pay(context, { vessel, cost: 0, use: 'for a launch' }, launched);
}

/** Shuttles 1, 2 and 8. */
export const launch: readonly Hook[] = [
  handle(LaunchShuttle, carryOut),
  ...limitSpeed(({ id }, view) => sortieOf(view, id) && LIMIT),
  // Otherwise `movement` would answer a far higher speed first, with its own higher limit.
  veto(Speed, ({ ship, to }, view) => {
    const sortie = sortieOf(view, ship);
    return sortie?.as === 'plain' && !sortie.over ? tooFast(to) : undefined;
  }),
];
