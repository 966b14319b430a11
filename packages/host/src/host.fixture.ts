import { createBattle } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { builtInRules } from 'enfilade/scenario';
import { createHost, memoryBattles } from './index.ts';

export const rules = builtInRules;
export const ADDRESS = 'http://127.0.0.1:4100';

const weapons = ['nose', 'waist', 'tail'].map((id) => ({ id, type: 'phaser-1' }));
const hull = { systems: { bridge: 1, 'forward-hull': 40, 'excess-damage': 9 }, weapons };
export const ships = [
  { id: 'cruiser', side: 'red', at: '1014', ...hull },
  { id: 'raider', side: 'blue', at: '1010', ...hull },
];

/** Two ships under `impulse`, where fire is sealed. */
export const duel = ({ plugins = [], ...more } = {}) =>
  createBattle({
    rules: [...rules.filter(({ id }) => ['impulse', 'victory'].includes(id)), ...plugins],
    seed: 'known-to-all',
    ships,
    ...more,
  });

export const fire = (ship, weapon, key?) => ({
  order: 'fire',
  data: { ship, target: ship === 'raider' ? 'cruiser' : 'raider', weapons: [weapon] },
  key,
});

/** The referee's damage to the cruiser. Each point rolls a phaser's row, so red picks one. */
export const hit = (amount, key?) => ({
  order: 'damage',
  data: { ship: 'cruiser', amount },
  rolls: { chart: [4, 10].slice(0, amount) },
  ask: ['box'],
  key,
});

const hosts = [];
afterEach(() => hosts.splice(0).forEach((host) => host.stop()));

export function hostOn(store, options = {}) {
  const errors = [];
  const onError = (error) => errors.push(error.message);
  const host = createHost({ store, rules, url: ADDRESS, onError, ...options });
  hosts.push(host);
  return Object.assign(host, { errors });
}

/** Requests with one token. They go straight to the handler, over no network. */
export function seatAt(host, api, token) {
  const call = (path, { headers = {}, ...init } = {}) =>
    host.fetch(
      new Request(`${api}/${path}`, {
        ...init,
        headers: { Authorization: `Bearer ${token}`, ...headers },
      }),
    );
  const post = async (path, body = {}) => {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await call(path, { method: 'POST', body: text });
    return { code: response.status, ...(await response.json()) };
  };
  const text = async (path = 'log') => (await call(path)).text();
  return {
    call,
    post,
    text,
    order: (body) => post('orders', body),
    answer: (value, key?) => post('answers', { value, key }),
    log: async () => readLog(await text()),
    async listen(last?) {
      const headers = last === undefined ? {} : { 'Last-Event-ID': `${last}` };
      const reader = (await call('events', { headers })).body.getReader();
      let heard = '';
      /** All that the stream has said, once it has said this or has ended. */
      const until = async (text) => {
        while (!heard.includes(text)) {
          const { value, done } = await reader.read();
          if (done) break;
          heard += Buffer.from(value).toString();
        }
        return heard;
      };
      return { until, reader };
    },
  };
}

export const seatsAt = (host, { api, referee, sides }) => ({
  referee: seatAt(host, api, referee.token),
  blue: seatAt(host, api, sides.blue.token),
  red: seatAt(host, api, sides.red.token),
});

/** A hosted battle. `restarted` gives its seats at a new host, which has only the store to go by. */
export async function hosted({
  battle = duel(),
  store = memoryBattles(),
  captains = {},
  ...options
} = {}) {
  const host = hostOn(store, options);
  const links = await host.start(battle.log, { captains });
  const restarted = () => seatsAt(hostOn(store, options), links);
  return { host, store, links, restarted, ...seatsAt(host, links) };
}

/** A store whose appends go through `append(real, text, head)`. */
export const meddled = (store, append) => ({
  ...store,
  log(id) {
    const real = store.log(id);
    return { read: () => real.read(), append: (text, head) => append(real, text, head) };
  },
});

export async function eventually(condition) {
  for (let tries = 0; tries < 2000; tries++) {
    if (await condition()) return;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`This never came true: ${condition}`);
}
