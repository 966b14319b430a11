import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { headAfter, memoryStore } from 'enfilade/event-log';
import { fileStore } from 'enfilade/event-log/node';
import { ExpectationError, storeChecks } from './index.ts';

describe('the memory store', () => {
  const stores = new Map();
  const connect = (id) => stores.get(id) ?? stores.set(id, memoryStore()).get(id);
  for (const { name, run } of storeChecks(connect)) test(name, run);
});

describe('the file store', () => {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  for (const { name, run } of storeChecks((id) => fileStore(join(folder, id)))) test(name, run);
});

/** A sound store on a table of rows, but for the parts that `fault` replaces. */
function storeWith(fault) {
  const shared = new Map();
  return (id) => {
    const { table, key, show, encode, check, isStale, slow } = {
      table: () => shared,
      key: (each) => each,
      show: (row) => row?.parts.join(''),
      encode: (text) => text,
      check: headAfter,
      isStale: (head, row) => head !== row?.head,
      slow: () => false,
      ...fault,
    };
    const rows = table();
    return {
      read: async () => show(rows.get(key(id))),
      async append(text, head) {
        const next = check(text, head);
        const row = rows.get(key(id));
        if (isStale(head, row)) return { status: 'stale', head: row?.head };
        if (slow(head)) await null;
        rows.set(key(id), { parts: [...(row?.parts ?? []), encode(text)], head: next });
        return { status: 'appended' };
      },
    };
  };
}

const FAULTS = {
  'holds nothing before the first append': { show: (row) => row?.parts.join('') ?? '' },
  'gives back what was appended, in order': {
    show: (row) =>
      row &&
      Object.keys(row.parts)
        .sort()
        .map((at) => row.parts[at])
        .join(''),
  },
  'keeps every character': { encode: (text) => text.replace(/[\u{10000}-\u{10ffff}]/gu, '?') },
  'keeps a line of a megabyte': { encode: (text) => text.slice(0, 65_535) },
  'shows an append to every connection at once': { table: () => new Map() },
  'keeps two logs apart': { key: () => 'the log' },
  'turns down an append after another head': { isStale: (head, row) => !head !== !row },
  'never starts a log over another': { isStale: (head, row) => head && head !== row?.head },
  'never adds to a log that is not there': { isStale: (head, row) => row && head !== row.head },
  'lets one of many writers start a log': { slow: (head) => head === undefined },
  'lets one of many writers add to a log': { slow: (head) => head !== undefined },
  'refuses all of a text that does not chain on': { check: (text) => text.slice(-19, -3) },
};

describe('each check fails a store with the fault that it looks for, and passes it without', () => {
  for (const [at, { name, run }] of storeChecks(storeWith({})).entries()) {
    test(name, async () => {
      await run();
      await expect(storeChecks(storeWith(FAULTS[name]))[at].run()).rejects.toThrow(
        ExpectationError,
      );
    });
  }
});
