import { defineCaptain } from 'enfilade/captains';
import { enemiesOf, isFighting, strengthOf, vesselOf, Vessels } from 'enfilade/combat';
import { seededDice } from 'enfilade/engine';

export const skirmisher = defineCaptain({
  id: 'skirmisher',
  about: 'Fires at the nearest enemy, if a trial shows that it would do harm.',
  order({ side, player, view, simulator, random }) {
    for (const ship of view.read(Vessels).filter((each) => each.side === side)) {
      const [enemy] = isFighting(ship) ? enemiesOf(view, ship) : [];
      if (!enemy) continue;
      const data = { ship: ship.id, target: enemy.id, weapons: 'all' };
      const order = simulator.prepare('fire', data, side, player);
      const trial = simulator.trial(seededDice(String(random())));
      if (order.status !== 'parsed' || trial.send(order)) continue; // It would be refused.
      const { left } = strengthOf(trial.state, vesselOf(trial.state, enemy.id));
      const harm = strengthOf(view, enemy).left - left;
      if (harm) return { order: 'fire', data, reason: `a trial did ${harm} to ${enemy.id}` };
    }
    return { order: 'ready' };
  },
});
