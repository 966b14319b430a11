import { millisecondsIn } from './duration.ts';

describe('a deadline', () => {
  test.each([
    ['90s', 90],
    ['10m', 600],
    [' 10 Min ', 600],
    ['1h30m', 5400],
    ['1.5h', 5400],
    ['1 hour and 5 seconds', 3605],
    ['2 days', 172_800],
    ['1w', 604_800],
  ])('%j is %i seconds', (text, seconds) => expect(millisecondsIn(text)).toBe(seconds * 1000));

  test.each(['-5m', '0s', '0', 'soon', '', '1h30', '1,5h', '2 months', '500ms', '366d', '1:30'])(
    '%j is no time',
    (text) =>
      expect(() => millisecondsIn(text)).toThrow('Give a time from 1s to 365d, such as 90s'),
  );
});
