import * as fc from 'fast-check';
import {
  ARCS,
  arcsCover,
  bearing,
  columnAndRow,
  hexAt,
  hexCentre,
  hexDirection,
  hexRange,
  shieldsFacing,
} from './index.ts';

const anyHex = fc.tuple(fc.nat(99), fc.nat(99)).map(([column, row]) => hexAt(column, row));

describe('impulse 2: the map', () => {
  test('a hex is its column and its row', () => {
    expect(columnAndRow('0712')).toEqual([7, 12]);
    expect(hexAt(7, 2)).toBe('0702');
  });

  test.each([
    ['an odd', '0505', ['0504', '0604', '0605', '0506', '0405', '0404']],
    ['an even', '0605', ['0604', '0705', '0706', '0606', '0506', '0505']],
  ])('the neighbours of %s column, from A clockwise to F', (_, hex, neighbours) => {
    expect(neighbours.map((each) => hexRange(hex, each))).toEqual([1, 1, 1, 1, 1, 1]);
    expect(neighbours.map((each) => hexDirection(hex, each))).toEqual([0, 60, 120, 180, 240, 300]);
  });

  test('range is the fewest steps from neighbour to neighbour', () => {
    const steps = new Map([['1010', 0]]);
    for (const [hex, count] of steps) {
      const [column, row] = columnAndRow(hex);
      const slant = column % 2 ? -1 : 1;
      const near = [-1, 1].flatMap((by) => [
        hexAt(column, row + by),
        hexAt(column + by, row),
        hexAt(column + by, row + slant),
      ]);
      for (const next of near) if (count < 9 && !steps.has(next)) steps.set(next, count + 1);
    }
    expect([...steps.keys()].map((hex) => hexRange('1010', hex))).toEqual([...steps.values()]);
  });

  test('a direction is exact on the lines between hexsides', () => {
    const corners = ['1109', '1210', '1112', '0912', '0810', '0909'];
    expect(corners.map((hex) => hexDirection('1010', hex))).toEqual([30, 90, 150, 210, 270, 330]);
  });

  test('a direction is the angle between the centres', () => {
    fc.assert(
      fc.property(anyHex, anyHex, (from, to) => {
        fc.pre(from !== to);
        const [[x1, y1], [x2, y2]] = [hexCentre(from), hexCentre(to)];
        const angle = ((Math.atan2(x2 - x1, y1 - y2) * 180) / Math.PI + 360) % 360;
        const direction = hexDirection(from, to);
        expect(Math.abs(direction - angle)).toBeLessThan(1e-6);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  test('a bearing is measured from the bow', () => {
    const bearings = [...'ABCDEF'].map((facing) => bearing({ at: '1010', facing }, '1005'));
    expect(bearings).toEqual([0, 300, 240, 180, 120, 60]);
  });
});

describe('impulse 3: arcs, edges included', () => {
  // One mark for each 30° from the bow.
  const covered = {
    RF: 'xxx.........',
    R: '..xxx.......',
    RR: '....xxx.....',
    LR: '......xxx...',
    L: '........xxx.',
    LF: 'x.........xx',
    FA: 'xxx.......xx',
    FX: 'xxxxx...xxxx',
    RA: '....xxxxx...',
    RX: '..xxxxxxxxx.',
    LS: 'x.....xxxxxx',
    RS: 'xxxxxxx.....',
    FH: 'xxxx.....xxx',
    RH: '...xxxxxxx..',
    FP: 'xxxx.....xxx',
    LP: 'xx.....xxxxx',
    RP: 'xxxxxx.....x',
    AP: '...xxxxxxx..',
    '150-210': '.....xxx....',
    '330-30': 'xx.........x',
    '0-360': 'xxxxxxxxxxxx',
    360: 'xxxxxxxxxxxx',
    180: '......x.....',
    0: 'x...........',
  };

  test.each(Object.keys({ ...ARCS, ...covered }))('%s', (arc) => {
    const marks = Array.from({ length: 12 }, (_, at) => (arcsCover([arc], 30 * at) ? 'x' : '.'));
    expect(marks.join('')).toBe(covered[arc]);
  });

  test('just past an edge is outside, unless another arc covers it', () => {
    expect([arcsCover(['FA'], 75), arcsCover(['FA', 'R'], 75)]).toEqual([false, true]);
  });
});

test('impulse 4: one shield faces a bearing, and two a boundary', () => {
  const facing = [0, 15, 30, 45, 180, 270, 315, 330, 345].map(shieldsFacing);
  expect(facing).toEqual([[1], [1], [1, 2], [2], [4], [5, 6], [6], [1, 6], [1]]);
});
