import stringWidth from 'string-width';
import { widthOf } from './width.ts';

test("the short cut agrees with Unicode's tables for every character that it could meet", () => {
  const letters = Array.from({ length: 0x3100 }, (_, code) => `a${String.fromCharCode(code)}`);
  expect(letters.filter((text) => widthOf(text) !== stringWidth(text))).toEqual([]);
});
