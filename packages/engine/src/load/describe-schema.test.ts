import * as z from 'zod';
import { describeSchema } from './describe-schema.ts';

const ship = z.string().max(20).meta({ refers: 'ship' });
const SHIP = { takes: [{ kind: 'text', most: 20, refers: 'ship' }] };

test('an order is described by its fields, with their options, bounds, defaults and words', () => {
  const order = z.object({
    ship,
    mode: z.enum(['push', 'pull']).default('pull').describe('Which way.'),
    power: z.int().positive().max(9).nullable(),
    tow: z.union([z.literal('all'), z.array(ship).min(1)]).optional(),
    locks: z.record(ship, z.boolean()),
  });
  const fields = {
    ship: SHIP,
    mode: {
      takes: [{ kind: 'choice', options: ['push', 'pull'] }],
      default: 'pull',
      about: 'Which way.',
    },
    power: { takes: [{ kind: 'number', whole: true, least: 1, most: 9 }, { kind: 'nothing' }] },
    tow: {
      takes: [
        { kind: 'choice', options: ['all'] },
        { kind: 'list', first: [], items: SHIP, least: 1 },
      ],
    },
    locks: {
      takes: [
        {
          kind: 'fields',
          fields: {},
          required: [],
          record: { keys: SHIP, values: { takes: [{ kind: 'flag' }] } },
        },
      ],
    },
  };
  expect(JSON.parse(JSON.stringify(describeSchema(order)))).toEqual({
    takes: [{ kind: 'fields', fields, required: ['ship', 'power', 'locks'] }],
  });
});

test('a schema that holds itself has a description that does', () => {
  const convoy = z.object({
    get escort() {
      return convoy.optional();
    },
  });
  const { escort } = describeSchema(convoy).takes[0].fields;
  expect(escort.takes[0].fields.escort).toBe(escort);
});
