import { quoted } from './quoting.ts';

test.each([
  ['battles/bjørn-2.jsonl', 'battles/bjørn-2.jsonl', 'battles/bjørn-2.jsonl'],
  ['my battle.jsonl', "'my battle.jsonl'", '"my battle.jsonl"'],
  ["it's", "'it'\\''s'", `"it's"`],
  ['C:\\games\\a&b.jsonl', "'C:\\games\\a&b.jsonl'", '"C:\\games\\a&b.jsonl"'],
  ['@a,b', "'@a,b'", '"@a,b"'],
  ["Jo's $5", "'Jo'\\''s $5'", "'Jo''s $5'"],
])('%s is typed as %s in a POSIX shell, and as %s on Windows', (word, posix, windows) => {
  expect([quoted(word, 'linux'), quoted(word, 'win32')]).toEqual([posix, windows]);
});
