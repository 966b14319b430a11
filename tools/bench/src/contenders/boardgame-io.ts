import {
  applyHit,
  applyShot,
  decideHit,
  freshFleet,
  HITS,
  numberedDice,
  type Contender,
  type Ship,
  type Shot,
} from '../job.ts';
import { peer } from './peers.ts';

interface State {
  readonly G: { fleet: Ship[]; rolls: number };
}

interface Client {
  readonly moves: { fire(shot: Shot): void };
  readonly log: readonly { readonly action: unknown; readonly automatic?: boolean }[];
  start(): void;
  getState(): State;
  getInitialState(): State;
  reducer(state: State, action: unknown): State;
}

interface Internals {
  ProcessGameConfig(game: object): object;
  InitializeGame(options: { game: object; numPlayers: number }): State;
  CreateGameReducer(options: { game: object }): Client['reducer'];
}

function freshGame(): object {
  const die = numberedDice();
  return {
    setup: () => ({ fleet: freshFleet(), rolls: 0 }),
    moves: {
      fire({ G }: State, shot: Shot): void {
        applyShot(G.fleet, shot);
        for (let n = 0; n < HITS; n++) applyHit(G.fleet, decideHit(G.fleet, shot, die(G.rolls++)));
      },
    },
  };
}

function startClient(): Client {
  const { Client } = peer<{ Client(options: object): Client }>('boardgame.io/client');
  const client = Client({ game: freshGame(), numPlayers: 1, debug: false });
  client.start();
  return client;
}

function play(client: Client, shots: readonly Shot[]): Client {
  for (const shot of shots) client.moves.fire(shot);
  return client;
}

/** The headless client, with its defaults. A move makes the same changes, but logs no events. */
export const boardgameIo: Contender = {
  name: 'boardgame.io',

  live(shots) {
    const client = startClient();
    return () => play(client, shots).getState().G.fleet;
  },

  // As its own debug panel rewinds: the logged moves go through the reducer again.
  replay(shots) {
    const text = JSON.stringify(play(startClient(), shots).log);
    const client = startClient();
    return () => {
      let state = client.getInitialState();
      for (const { action, automatic } of JSON.parse(text) as Client['log']) {
        if (!automatic) state = client.reducer(state, action);
      }
      return state.G.fleet;
    };
  },

  // As its own bots look ahead: the bare reducer, with no client, no log and no undo.
  simulate(shots) {
    const internals = peer<Internals>('boardgame.io/internal');
    const game = internals.ProcessGameConfig({ ...freshGame(), disableUndo: true });
    const reducer = internals.CreateGameReducer({ game });
    const start = internals.InitializeGame({ game, numPlayers: 1 });
    const moves = shots.map((shot) => ({
      type: 'MAKE_MOVE',
      payload: { type: 'fire', args: [shot], playerID: '0' },
    }));
    return () => moves.reduce(reducer, start).G.fleet;
  },
};
