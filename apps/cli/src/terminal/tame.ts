const UNRULY = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text with each control character spelt out, as JSON would spell it. */
export function tame(text: string): string {
  return text.replace(UNRULY, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
