const PLAIN = /^[\p{L}\p{N}_./:+-]+$/u;

/** A word as this platform's shells need it typed. */
export function quoted(word: string, platform: NodeJS.Platform = process.platform): string {
  if (PLAIN.test(word)) return word;
  if (platform !== 'win32') return `'${word.replaceAll("'", `'\\''`)}'`;
  // cmd knows only double quotes, within which PowerShell would act on these marks.
  if (!/[$`"“”„]/.test(word)) return `"${word}"`;
  return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
}
