/** An example that is worth playing from its start, as one side against a captain. */
export interface ListedGame {
  readonly example: string;
  readonly title: string;
  /** What kind of game it is, in a few words. */
  readonly kind: string;
  /** Who you are, and what you are trying to do. */
  readonly about: string;
  readonly enemy: string;
}

/** The games that the first page leads with, the easiest first. */
export const GAMES: readonly ListedGame[] = [
  {
    example: 'first-game',
    title: 'Stop the Marigold',
    kind: 'Start here · open space · 10 Rounds',
    about:
      'Your two cutters must stop a smuggler without sinking it. Get past its escorts, fire together to beat its armor, and aim at its engines.',
    enemy: 'red',
  },
  {
    example: 'duel',
    title: 'The Lodestar and the Salamander',
    kind: 'A duel of cruisers · hexes · 12 turns',
    about:
      'Destroy the Salamander. Share out your power, live through its plasma torpedoes, and close to 8 hexes with your photons overloaded.',
    enemy: 'red',
  },
  {
    example: 'boarding-raid',
    title: 'The Magpie takes the Dray',
    kind: 'A boarding raid · hexes · 8 turns',
    about:
      'Capture a freighter before it gets away. Shoot out its engines and send your marines across: its escort is three turns behind.',
    enemy: 'red',
  },
];

/** The examples to watch, each under what it shows. */
export const WORKED: Readonly<Record<string, string>> = {
  bastion: 'A salvo beats heavy armor',
  'station-assault': 'Attacking a station',
  'wreckage-chase': 'Wreckage as cover',
  'five-rules': 'Five optional rules in one fight',
  allocation: 'Where a volley’s damage goes',
  'area-chart': 'Damage by area of the ship',
  raider: 'Aiming at the engines',
  battleship: 'What aiming costs',
  seekers: 'Drones and plasma in flight',
  'stern-chase': 'A chase at high speed',
  'boarding-raid': 'Boarding a ship',
  crew: 'Three friends, a ship each',
  'shared-ships': 'Ships kept in their own files',
  'campaign/ambush': 'A campaign’s first battle',
  'campaign/homeward': 'The survivors fight again',
  'house-rules': 'House rules with no code',
  'own-tables': 'A weapon of your own',
};
