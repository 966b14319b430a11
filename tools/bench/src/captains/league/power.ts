import type { PickedOrder } from 'enfilade/captains';
import { sensorRatingOf } from 'enfilade/combat';
import { seededDice, type Data } from 'enfilade/engine';
import { ewOf } from 'enfilade/mechanics/electronic-warfare';
import { energyOf, type Energy, type Load } from 'enfilade/rules/energy';
import { enginesOf, speedLimit } from 'enfilade/rules/movement';
import { bearing, shieldsFacing } from 'enfilade/rulesets/impulse';
import { isAccepted } from './accepted.ts';
import { isLoaded, OVERLOAD_RANGE, type Duel } from './duel.ts';
import { clamp } from './plane.ts';

const BATTERIES = 'the batteries';

/** What a full overload adds. */
const EXTRA: Readonly<Record<string, number>> = { photon: 4, disruptor: 2 };

/** The log holds sums as fractions, such as "19/3". */
function amountOf(fraction: string | number): number {
  const [above = 0, below = 1] = String(fraction).split('/').map(Number);
  return above / below;
}

/** The form of a ship that would lie still, and pay only for its weapons. */
function atRest({ situation: { simulator, side }, ship }: Duel): Energy {
  const trial = simulator.trial(seededDice('unrolled'));
  const order = simulator.prepare('allocate', { ship: ship.id, speed: 0 }, side);
  if (order.status === 'parsed') trial.send(order);
  return energyOf(trial.state, ship);
}

const missingFrom = ({ type, mode, partial }: Load): number =>
  mode === 'overload' && !partial ? 0 : (EXTRA[type] ?? 0) - (partial ?? 0);

/** An allocation that is filled in line by line, each as far as the power goes. */
class Form {
  speed = 0;
  readonly ew = { ecm: 0, eccm: 0 };
  readonly overloads = new Map<Load, number>();
  spare: number;
  #warp: number;
  readonly #duel: Duel;

  constructor(duel: Duel, { form }: Energy) {
    const { situation, ship, loads } = duel;
    const spentOn = (counts: (use: string) => boolean): number =>
      form.expenses.reduce((sum, { use, cost }) => sum + (counts(use) ? amountOf(cost) : 0), 0);
    const isPhoton = (use: string): boolean =>
      loads.some(({ id, type }) => type === 'photon' && use.startsWith(id));
    this.#duel = duel;
    this.spare = Math.max(0, Math.floor(form.power - spentOn((use) => use !== BATTERIES)));
    this.#warp = Math.max(0, (enginesOf(situation.view, ship)?.warp ?? 0) - spentOn(isPhoton));
  }

  #take(wanted: number, inWarp = false): number {
    const taken = clamp(Math.floor(wanted), 0, Math.min(this.spare, inWarp ? this.#warp : 99));
    this.spare -= taken;
    if (inWarp) this.#warp -= taken;
    return taken;
  }

  speedUpTo(speed: number): void {
    const { most } = speedLimit(this.#duel.situation.view, this.#duel.ship);
    const wanted = Math.min(speed, most);
    // The first hex comes from impulse power.
    if (!this.speed) this.speed = this.#take(Math.min(1, wanted));
    this.speed += this.#take(wanted - this.speed, true);
  }

  raise(figure: 'ecm' | 'eccm', to: number): void {
    const rating = sensorRatingOf(this.#duel.situation.view, this.#duel.ship);
    const room = rating - this.ew.ecm - this.ew.eccm;
    this.ew[figure] += this.#take(Math.min(room, to - this.ew[figure]));
  }

  overload(loads: readonly Load[]): void {
    for (const load of loads.filter(({ paid }) => paid > 0)) {
      const [missing, inParts] = [missingFrom(load), load.type === 'photon'];
      const taken = inParts || missing <= this.spare ? this.#take(missing, inParts) : 0;
      if (taken) this.overloads.set(load, taken);
    }
  }
}

/** Spends the turn's power, on what matters most first. What is left reinforces a shield. */
export function allocate(duel: Duel): PickedOrder | undefined {
  const { situation, style, ship, enemy, range, oncoming, enemySpeed, impulse } = duel;
  if (impulse > 1 || situation.given.length) return undefined;
  const rest = atRest(duel);
  const { loads } = rest.stores;
  const form = new Form(duel, rest);
  const attacks = loads.some(isLoaded) || !duel.loads.length;
  const mayMeet = range <= 22 + Math.max(0, oncoming);

  if (style.overloads && attacks) {
    form.speedUpTo(range > 12 ? 10 : range > 4 ? 8 : 4);
    // A disruptor's overload is lost if the enemy stays out of reach.
    const reaches = range - oncoming <= OVERLOAD_RANGE + 16;
    form.overload(loads.filter(({ type }) => reaches || type === 'photon'));
    if (mayMeet) form.raise('ecm', 1);
    form.speedUpTo(clamp(range - oncoming, 12, 24));
    if (mayMeet) form.raise('ecm', 4);
    if (mayMeet) form.raise('eccm', 2);
    form.speedUpTo(oncoming < 0 ? enemySpeed + 8 : 17);
  } else if (style.overloads) {
    form.speedUpTo(12);
    if (range <= 15) form.raise('ecm', 4);
    form.overload(loads);
    form.speedUpTo(20);
  } else {
    form.speedUpTo(12);
    if (range <= OVERLOAD_RANGE && oncoming >= 0) form.overload(loads);
    if (mayMeet) form.raise('ecm', 1);
    form.speedUpTo(clamp(enemySpeed + 2, 20, 27));
    if (mayMeet) form.raise('eccm', 2);
    if (mayMeet) form.raise('ecm', 4);
    if (duel.seekers.length || !attacks) form.speedUpTo(27);
  }

  // What is left unnamed refills the batteries.
  const refill = rest.form.expenses.find(({ use }) => use === BATTERIES)?.cost ?? 0;
  const spare = Math.max(0, form.spare - Math.ceil(amountOf(refill)));
  const [facing = 1] = shieldsFacing(bearing(ship, enemy.at));
  const exposed = attacks && range > 4 ? 1 : facing;
  const arm = [...form.overloads].map(([{ id, type }, overload]) => [
    id,
    type === 'photon' ? { overload } : 'overload',
  ]);
  const plain = { ship: ship.id, speed: form.speed };
  const full = {
    ...{ ...plain, ...form.ew, arm: Object.fromEntries(arm) as Data },
    reinforce: { [ship.shields[exposed - 1] ? exposed : 'general']: spare },
  };
  // An uncontrolled ship can buy no EW.
  return [full, { ...full, ecm: 0, eccm: 0 }, plain]
    .map((data) => ({ order: 'allocate', data }))
    .find((order) => isAccepted(situation, order));
}

/** As it fires, the batteries buy the ECCM that lowers its shift, and then the ECM that raises the enemy's. */
export function retune({ situation, ship, enemy }: Duel): PickedOrder | undefined {
  const { view, given } = situation;
  if (given.some(({ order }) => order === 'ew')) return undefined;
  const [own, theirs] = [ewOf(view, ship.id), ewOf(view, enemy.id)];
  const rating = sensorRatingOf(view, ship);
  const charge = Math.floor(amountOf(energyOf(view, ship).stores.batteries));
  const raised = (from: number, most: number, aims: number[]): number =>
    aims.find((aim) => aim > from && aim <= most) ?? from;

  const eccm = raised(own.eccm, Math.min(rating, own.eccm + charge), [theirs.ecm, theirs.ecm - 3]);
  const mostEcm = Math.min(rating - eccm, own.ecm + charge - (eccm - own.eccm));
  const ecm = raised(Math.min(own.ecm, mostEcm), mostEcm, [theirs.eccm + 4, theirs.eccm + 1]);
  const order = { order: 'ew', data: { ship: ship.id, ecm, eccm } };
  return (ecm > own.ecm || eccm > own.eccm) && isAccepted(situation, order) ? order : undefined;
}
