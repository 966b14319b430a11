import { byId, Fold } from './index.ts';

/** Two slices that both take `added`, and count how often they are folded. */
export function ledger() {
  const calls = { count: 0 };
  const seen = {
    id: 'seen',
    initial: (setup) => [...setup.seen],
    reducers: [{ event: 'added', reduce: (draft, _, n) => (calls.count++, draft.push(n)) }],
  };
  const accounts = {
    id: 'accounts',
    initial: () => ({ list: [] }),
    reducers: [
      {
        event: 'added',
        reduce({ list }, data) {
          const account = byId(list, data.id);
          if (account) account.sums.push(...data.sums);
          else list.push(data);
        },
      },
      {
        event: 'closed',
        reduce(draft, { id }) {
          draft.list = draft.list.filter((account) => account.id !== id);
        },
      },
    ],
  };
  return { fold: new Fold([seen, accounts]), calls };
}

export const event = (n, type = 'added', data = { id: 'a', sums: [] }) => ({
  n,
  type,
  by: 'ledger',
  causes: [],
  data,
});
