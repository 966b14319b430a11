import { isFighting, Vessels, type Vessel } from 'enfilade/combat';
import { describeSchema } from 'enfilade/engine';
import type { Lookahead } from './lookahead.ts';

/** A ship that its own side's goals name must escape or survive, unless it is needed to fight. */
function isPrecious({ appraiser: { named }, view }: Lookahead, ship: Vessel): boolean {
  if (!named.has(ship.id)) return false;
  const fighting = view.read(Vessels).filter(isFighting);
  const hunts = fighting.some(({ id, side }) => side !== ship.side && named.has(id));
  return !hunts || fighting.some(({ id, side }) => side === ship.side && !named.has(id));
}

/** Whether the rules have an order that needs a target and no weapon, as a boarding would. */
const hasUnarmedAttack = ({ situation }: Lookahead): boolean =>
  [...situation.simulator.rulebook.orders.values()]
    .filter(({ type }) => type.units)
    .flatMap(({ schema }) => describeSchema(schema).takes)
    .some((kind) => {
      if (kind.kind !== 'fields' || 'weapon' in kind.fields || 'weapons' in kind.fields)
        return false;
      const ships = Object.values(kind.fields).filter(({ takes }) =>
        takes.some((each) => each.kind === 'text' && each.refers === 'ship'),
      );
      return 'target' in kind.fields || ships.length > 1;
    });

/** A ship that was built with no way to do harm leaves the fighting to its friends. */
const isBystander = (look: Lookahead, ship: Vessel): boolean =>
  !ship.weapons.length &&
  look.fleet().some(({ weapons }) => weapons.some((each) => !each.destroyed)) &&
  !hasUnarmedAttack(look);

/** Whether a ship should keep away from the enemy, and not seek it. */
export const isShy = (look: Lookahead, ship: Vessel): boolean =>
  isPrecious(look, ship) || isBystander(look, ship);
