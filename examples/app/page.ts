/** An element that index.html has. */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Tells the player one thing, in place of the last. */
export function notify(text: string): void {
  find('#notice').textContent = text;
}
