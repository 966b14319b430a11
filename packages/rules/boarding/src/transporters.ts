import {
  counted,
  enemiesOf,
  fateOf,
  isFighting,
  isShip,
  listed,
  points,
  type Blank,
  type Vessel,
} from 'enfilade/combat';
import { mention, type Context, type Script, type View } from 'enfilade/engine';
import { boxesOf } from 'enfilade/mechanics/damage-chart';
import { defineLine, EnergyInHand, pay } from 'enfilade/rules/energy';
import {
  hexRange,
  refuseOnFirstImpulse,
  shieldsInForce,
  shieldsOpenTo,
  type ImpulseVessel,
} from 'enfilade/rulesets/impulse';
import { inParties, PartiesSent, TransportBlocked } from './events.ts';
import { Decks } from './state.ts';

const RANGE = 5;
const USES_TO_A_POINT = 5;

const transportersOf = (view: View, id: string): number => boxesOf(view, { id }, 'transporter');

export const TransporterLine = defineLine('transporter', {
  schema: points,
  about: 'Each point sends five parties.',
  offers({ id }, view) {
    const most = Math.min(transportersOf(view, id), Decks.of(view, id).parties);
    return most ? [Math.ceil(most / USES_TO_A_POINT)] : [];
  },
});

/** A ship has one use a turn for each box left. */
export const usesLeft = (view: View, ship: string): number =>
  Math.max(0, transportersOf(view, ship) - Decks.of(view, ship).used);

/** A party goes once a turn. */
export function partiesFree(view: View, ship: string): number {
  const { parties, returned } = Decks.of(view, ship);
  return Math.max(0, parties - returned);
}

/** The targets to offer, nearest first. */
export const enemyShips = ({ ship }: Blank, view: View): string[] | undefined =>
  ship && enemiesOf(view, ship).flatMap((each) => (isShip(view, each) ? each.id : []));

function badTarget(view: View, ship: ImpulseVessel, target: ImpulseVessel): string | undefined {
  const not = (what: string): string =>
    `${mention(target.id)} ${what} (boarding 2). Name a fighting ship of another side, in plain sight.`;
  if (!isShip(view, target)) return not('is no ship');
  if (!isFighting(target)) return not(fateOf(target));
  if (target.side === ship.side) return not(`is of side ${ship.side} too`);
  if (target.hidden) return not('is hidden');
  const range = hexRange(ship.at, target.at);
  if (range <= RANGE) return undefined;
  return `${mention(target.id)} is ${range} hexes from ${mention(ship.id)}, and transporters reach ${RANGE} (boarding 2). Close the range first.`;
}

function tooFew(view: View, { id }: Vessel, parties: number): string | undefined {
  const [free, uses] = [partiesFree(view, id), usesLeft(view, id)];
  const sends = `${mention(id)} cannot send ${inParties(parties)}`;
  const sendAtMost = (most: number, orElse: string): string =>
    most ? `Send at most ${most}.` : orElse;
  if (free < parties) {
    const aboard = Decks.of(view, id).parties;
    return aboard === free
      ? `${sends}: it has ${aboard || 'none'} aboard (boarding 2). ${sendAtMost(Math.min(free, uses), 'Only a ship with "boardingParties" left can send any.')}`
      : `${sends}: of its ${aboard}, ${aboard - free} went in this turn already (boarding 2). ${sendAtMost(Math.min(free, uses), 'Wait for the next turn.')}`;
  }
  if (uses >= parties) return undefined;
  const boxes = transportersOf(view, id);
  return `${sends}: it has ${counted(boxes, 'transporter')}, with ${counted(uses, 'use')} left in this turn (boarding 2). ${sendAtMost(uses, boxes ? 'Wait for the next turn.' : 'It needs a transporter box.')}`;
}

/** Where `other`'s fire could strike several of a ship's shields, any one that is down will do. */
function shieldUp(
  view: View,
  ship: ImpulseVessel,
  other: ImpulseVessel,
  wayOut: string,
): string | undefined {
  const [strengths, facing] = [shieldsInForce(view, ship), shieldsOpenTo(view, other, ship)];
  if (facing.some((shield) => !strengths[shield - 1])) return undefined;
  const up = facing.map((shield) => `shield ${shield} has ${strengths[shield - 1]}`);
  return `${mention(ship.id)} has no shield down toward ${mention(other.id)}: ${listed(up)} (boarding 2). ${wayOut}`;
}

/** Parties on their way from one ship to another. */
interface Transport {
  readonly ship: ImpulseVessel;
  readonly target: ImpulseVessel;
  readonly parties: number;
}

/** Boarding 2: refuses a transport that cannot be tried. Its cost is tested as it is paid. */
export function checkTransport(context: Context, { ship, target, parties }: Transport): void {
  refuseOnFirstImpulse(context, 'use its transporters');
  const reason =
    badTarget(context, ship, target) ??
    tooFew(context, ship, parties) ??
    shieldUp(context, ship, target, 'Give "drop-shield" first.') ??
    shieldUp(context, target, ship, 'Shoot it down first, or come at another.');
  if (reason) context.refuse(reason);
}

/** Boarding 2 and 3: spends the uses and the energy. If the parties get through, it gives the event that sent them. */
export function* transport(
  context: Context,
  { ship, target, parties }: Transport,
): Script<number | undefined> {
  const between = { ship: ship.id, target: target.id };
  const drops = [...dropsToward(context, ship, target), ...dropsToward(context, target, ship)];
  const sent = yield PartiesSent({ ...between, parties }, drops);
  const [cost, use] = [`${parties}/${USES_TO_A_POINT}`, `to send ${inParties(parties)}`];
  yield* pay(context, { vessel: ship, cost, use, from: [TransporterLine, 'batteries'] }, sent);

  if (!context.get(EnergyInHand, target)?.reinforcement.general) return sent;
  yield TransportBlocked(between, sent);
  return undefined;
}

/** The events by which a ship opened itself toward another, for `explain`. */
function dropsToward(view: View, ship: ImpulseVessel, other: ImpulseVessel): number[] {
  const facing = shieldsOpenTo(view, other, ship);
  return Decks.of(view, ship.id).dropped.flatMap(({ shield, event }) =>
    facing.includes(shield) ? (event ?? []) : [],
  );
}
