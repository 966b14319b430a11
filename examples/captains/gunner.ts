import { defineCaptain } from 'enfilade/captains';

export const gunner = defineCaptain({
  id: 'gunner',
  about: 'Holds its course, and fires whenever it can.',
  order({ orders }) {
    const [shot] = orders({ only: ['fire'], lastResorts: false });
    return shot ? { ...shot, reason: 'it bears' } : { order: 'ready' };
  },
});
