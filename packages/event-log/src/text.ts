const UNRULY = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text with each control character spelt out, as JSON would spell it, so that no terminal acts on it. */
export function tame(text: string): string {
  return text.replace(UNRULY, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** What a thrown value says, whether or not it is an error. */
export function messageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}
