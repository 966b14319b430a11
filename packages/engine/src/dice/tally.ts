/** Something kept for each module and purpose. */
export class ByPurpose<Value> {
  readonly all: { readonly by: string; readonly purpose: string; value: Value }[] = [];

  constructor(private readonly fresh: Value) {}

  /** A battle has a handful of purposes, which a scan finds sooner than a map would. */
  slot(by: string, purpose: string): { value: Value } {
    for (const slot of this.all) if (slot.purpose === purpose && slot.by === by) return slot;
    const slot = { by, purpose, value: this.fresh };
    this.all.push(slot);
    return slot;
  }
}

/** How many rolls are in force, by module and purpose. */
export class Tally extends ByPurpose<number> {
  constructor() {
    super(0);
  }

  copy(): Tally {
    const twin = new Tally();
    for (const slot of this.all) twin.all.push({ ...slot });
    return twin;
  }
}
