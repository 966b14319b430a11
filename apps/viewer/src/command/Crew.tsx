import { borrowerOf, isFighting, IsExpendable, isReady, Lend, listed } from 'enfilade/combat';
import { nameOf, playerOf, playersOf, Vessels } from 'enfilade/combat';
import { byId, type Live } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { LinkButton } from '../shell/buttons.tsx';
import type { Ordering } from './use-ordering.ts';

/** The players of a view's side: whose ships are whose, which are lent, and who is ready. */
export function Crew({ view }: { readonly view: Live }): ReactNode {
  const { state, sender, playedBy } = view;
  const players = sender === undefined ? [] : playersOf(state, sender);
  if (!players.length) return null;
  const ships = state.read(Vessels).filter((it) => isFighting(it) && !state.get(IsExpendable, it));
  const shipsOf = (player: string): string[] =>
    ships
      .filter((ship) => playerOf(ship) === player)
      .map((ship) => {
        const to = borrowerOf(state, ship);
        return `${nameOf(state, ship.id)}${to === undefined ? '' : ` (lent to ${to})`}`;
      });
  return (
    <ul className="crew" aria-label="Crew">
      {players.map((player) => (
        <li key={player}>
          <b>{player === playedBy ? `${player} (you)` : player}</b>{' '}
          <span>{listed(shipsOf(player)) || 'no ship'}</span>{' '}
          {isReady(state, player) && <span className="tag">ready</span>}
        </li>
      ))}
    </ul>
  );
}

/** Lends the selected ship, or ends its loan. */
export function Loan({ ordering }: { readonly ordering: Ordering }): ReactNode {
  const { seat, vessel, kinds } = ordering;
  const { state, playedBy } = seat.view;
  const kind = byId(kinds, Lend.id);
  const owner = vessel && playerOf(vessel);
  if (!kind?.formless || !vessel || owner === undefined) return null;
  if (owner !== (playedBy ?? owner))
    return <p className="loan">{owner} has lent it to you, for its attacks.</p>;

  const lend = (to?: string): void => void ordering.send(kind, { ship: vessel.id, to });
  const borrower = borrowerOf(state, vessel);
  const friends = playersOf(state, vessel.side).filter((each) => ![owner, borrower].includes(each));
  return (
    <p className="loan">
      {borrower !== undefined && (
        <LinkButton onClick={() => lend()}>End the loan to {borrower}</LinkButton>
      )}
      {friends.map((friend) => (
        <LinkButton key={friend} title={kind.about} onClick={() => lend(friend)}>
          Lend to {friend}
        </LinkButton>
      ))}
    </p>
  );
}
