/** A number, or its text: `4`, `3.5` or `7/2`. */
export type Figure = Fraction | number | string;

/** A decimal is read by this many digits, and not as the binary number nearest to it. */
const PLACES = 6;

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a < 0 ? -a : a);

/** An exact amount of energy, in lowest terms. A hex can cost a third of a point. */
export class Fraction {
  readonly #over: bigint;
  /** Always above 0. */
  readonly #under: bigint;

  private constructor(over: bigint, under = 1n) {
    const common = gcd(over, under);
    this.#over = over / common;
    this.#under = under / common;
  }

  static of(figure: Figure): Fraction {
    if (typeof figure === 'object') return figure;
    if (Number.isInteger(figure)) return new Fraction(BigInt(figure));
    const text = typeof figure === 'number' ? figure.toFixed(PLACES) : figure;
    const [decimal = '', under = 1] = text.split('/');
    const [whole, digits = ''] = decimal.split('.');
    return new Fraction(BigInt(whole + digits), BigInt(under) * 10n ** BigInt(digits.length));
  }

  add(figure: Figure): Fraction {
    const that = Fraction.of(figure);
    const over = this.#over * that.#under + that.#over * this.#under;
    return new Fraction(over, this.#under * that.#under);
  }

  sub(figure: Figure): Fraction {
    return this.add(Fraction.of(figure).neg());
  }

  mul(figure: Figure): Fraction {
    const that = Fraction.of(figure);
    return new Fraction(this.#over * that.#over, this.#under * that.#under);
  }

  neg(): Fraction {
    return new Fraction(-this.#over, this.#under);
  }

  lt(figure: Figure): boolean {
    return this.sub(figure).#over < 0;
  }

  lte(figure: Figure): boolean {
    return this.sub(figure).#over <= 0;
  }

  gt(figure: Figure): boolean {
    return !this.lte(figure);
  }

  gte(figure: Figure): boolean {
    return !this.lt(figure);
  }

  equals(figure: Figure): boolean {
    return !this.sub(figure).#over;
  }

  floor(): Fraction {
    const towardZero = new Fraction(this.#over / this.#under);
    return towardZero.gt(this) ? towardZero.sub(1) : towardZero;
  }

  ceil(): Fraction {
    return this.neg().floor().neg();
  }

  valueOf(): number {
    return Number(this.#over) / Number(this.#under);
  }

  /** As a log holds it: `4` or `7/2`. */
  toFraction(): string {
    return this.#under === 1n ? `${this.#over}` : `${this.#over}/${this.#under}`;
  }

  /** As people read it: `4`, `3.5`, or `3 1/3` where no short decimal is exact. */
  toString(): string {
    if (this.lt(0)) return `-${this.neg().toString()}`;
    if (1000n % this.#under === 0n) return `${this.valueOf()}`;
    const whole = this.floor();
    return whole.equals(0)
      ? this.toFraction()
      : `${whole.toFraction()} ${this.sub(whole).toFraction()}`;
  }
}
