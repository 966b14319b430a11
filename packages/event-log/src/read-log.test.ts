import { readLog, salvageLog } from './index.ts';
import { bytesOf, logError, logOf } from './logs.fixture.ts';

const log = logOf([
  { text: 'Ærø' },
  { text: '船 🚀' },
  { text: 'looks sealed', hash: '0123456789abcdef' },
  { text: 'last' },
]);
const text = log.text();
const lines = text.split('\n').slice(0, -1);
const spliced = (...change) => `${lines.toSpliced(...change).join('\n')}\n`;
const wrapped = (line, mark = '') => line.match(/.{1,72}/gu).join(`${mark}\r\n`);

describe('a file as it arrives gives the same log as a clean one', () => {
  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CRLF converted twice', text.replaceAll('\n', '\r\r\n')],
    ['blank lines', `\n \n${text.replaceAll('\n', '\n\t\n\n')}`],
    ['spaces around lines', text.replaceAll('\n', ' \n  ')],
    ['no final newline', text.trimEnd()],
    ['all at once', `\ufeff\r\n${lines.join('\r\n\r\n')}`],
  ])('%s', (_, file) => {
    expect(readLog(file).text()).toBe(text);
    expect(readLog(bytesOf(file)).text()).toBe(text);
  });
});

describe('a log cut off at any byte after its header gives exactly its whole commands', () => {
  test.each([
    ['LF', '', '\n'],
    ['CRLF and a byte-order mark', '\ufeff', '\r\n'],
  ])('%s', (_, mark, ending) => {
    const file = bytesOf(mark + lines.join(ending) + ending);
    const ends = lines.map((_, n) => bytesOf(mark + lines.slice(0, n + 1).join(ending)).length);
    for (let size = ends[0]; size <= file.length; size++) {
      const whole = ends.findLastIndex((end) => end <= size);
      const torn = size > ends[whole] + ending.length;
      const cut = file.subarray(0, size);
      for (const salvage of [salvageLog(cut), salvageLog(Buffer.from(cut).toString())]) {
        expect(salvage.log.text()).toBe(log.upTo(whole).text());
        expect([salvage.flaw?.kind, salvage.flaw?.line]).toEqual(
          torn ? ['torn', whole + 2] : [undefined, undefined],
        );
      }
    }
  });

  test('and says so', () => {
    expect(() => readLog(text.slice(0, -40))).toThrow(
      logError('^The log is cut off in its last line. Commands 1 to 3 are whole.$', 5),
    );
  });

  test('a cut within the header is an error', () => {
    for (let size = 1; size < bytesOf(lines[0]).length; size++) {
      expect(() => salvageLog(bytesOf(text).subarray(0, size))).toThrow(logError(/./, 1));
    }
  });
});

describe('damage is reported with its line and cause, and what precedes it is kept', () => {
  test('any one bit changed in a line', () => {
    const from = bytesOf(log.upTo(1).text()).length;
    for (let bit = 0; bit < bytesOf(lines[2]).length * 8; bit++) {
      const file = bytesOf(text);
      file[from + (bit >> 3)] ^= 1 << (bit & 7);
      const { log: kept, flaw } = salvageLog(file);
      expect([kept.length, flaw.kind, flaw.line]).toEqual([1, 'damaged', 3]);
    }
  });

  const rival = logOf([{ text: 'Ærø' }, { text: 'rival' }]).line(2);
  const conflict = ['<<<<<<< HEAD', ...lines.slice(2), '=======', rival, '>>>>>>> theirs'];
  test.each([
    ['an edit', text.replace('"船', '"x'), 3, /does not match its hash: it was changed/],
    ['an edit of the last line', text.replace('last', 'lost'), 5, /does not match its hash/],
    ['a quote lost from the last line', text.replace('"last', 'last'), 5, /does not match/],
    ['a lost line', spliced(2, 1), 3, /command 3 where command 2 belongs/],
    ['a repeated line', spliced(2, 0, lines[1]), 3, /command 1 where command 2 belongs/],
    ['a remark', spliced(2, 0, '# my turn'), 3, /not part of a log/],
    ['two logs in one file', text + text, 6, /A second log starts/],
    ['a git conflict', spliced(2, 3, ...conflict), 3, /git conflict marker/],
    ['a wrapped line', spliced(2, 1, wrapped(lines[2])), 3, /mail program wraps/],
    ['a wrapped last line', spliced(4, 1, wrapped(lines[4])), 5, /mail program wraps/],
  ])('%s', (_, file, line, cause) => {
    const { log: kept, flaw } = salvageLog(file);
    expect(flaw).toEqual({ kind: 'damaged', line, message: expect.stringMatching(cause) });
    expect(flaw.message).toContain(`fork the log at command ${line - 2}.`);
    expect(kept.text()).toBe(log.upTo(line - 2).text());
    expect(() => readLog(file)).toThrow(logError(cause, line));
  });

  test('blank lines count towards the line', () => {
    expect(salvageLog(`\n\n${spliced(2, 1, '')}`).flaw.line).toBe(6);
  });

  test('a last line that was edited at its very end is damaged, not torn', () => {
    const edited = logOf([{}, {}]).text().replace(/"}\n$/, '",}\n');
    expect(salvageLog(edited).flaw).toMatchObject({ kind: 'damaged', line: 3 });
  });

  test('a stray last line is set apart like a torn one', () => {
    expect(salvageLog(`${text}Your turn!\n`).flaw).toEqual({
      kind: 'torn',
      line: 6,
      message: 'The last line is not part of the log. Commands 1 to 4 are whole.',
    });
  });
});

describe('a file with no usable header is refused with the cause', () => {
  const formatted = lines.map((line) => JSON.stringify(JSON.parse(line), null, 2)).join('\n');
  test.each([
    ['a newer format', '{"enfilade":7,"all":"new"}\n', /format 7, .* up to format 2\. Upgrade/],
    ['a scenario', 'rules: [span]\n', /not an Enfilade log/],
    ['other JSON', 'null\n', /not an Enfilade log/],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le'), /saved as UTF-8/],
    ['Latin-1', Buffer.from(text.replace('Схватка', 'é'), 'latin1'), /bytes that are not UTF-8/],
    ['an edited header', text.replace('fixture', 'lucky'), /header of this log was changed/],
    ['a git conflict', `<<<<<<< HEAD\n${text}=======\n>>>>>>> b\n`, /git conflict marker/],
    ['wrapped lines', lines.map((line) => wrapped(line)).join('\r\n'), /mail program wraps/],
    ['quoted-printable', lines.map((line) => wrapped(line, '=')).join('\r\n'), /mail program/],
    ['a quoted reply', text.replace(/^(?=.)/gm, '> '), /quoted with ">"/],
    ['formatted JSON', formatted, /JSON formatter/],
  ])('%s', (_, file, cause) => {
    expect(() => salvageLog(file)).toThrow(logError(cause, 1));
  });

  test.each(['', '\ufeff\r\n\r\n'])('nothing but %j', (file) => {
    expect(() => salvageLog(bytesOf(file))).toThrow(logError(/The file is empty/));
  });
});
