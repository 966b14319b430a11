import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkout } from './pages.fixture.ts';

const fresh = mkdtempSync(join(tmpdir(), 'enfilade-api-'));
afterAll(() => rmSync(fresh, { recursive: true }));

const referenceIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /^api\b.*\.md$/.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(folder, path), 'utf8')]);

test('the API reference is as "npm run docs" would write it, and says what each export is', () => {
  const { status, stderr } = spawnSync('npm', ['run', '--silent', 'docs', fresh], {
    cwd: checkout,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(referenceIn(join(checkout, 'docs'))).toEqual(referenceIn(fresh));
}, 300_000);
