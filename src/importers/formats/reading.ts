import { numeral, signed, term } from '../../core/words';
import { type Found, factsFrom, type Remark } from '../facts';

/** One term of a total, and where it comes from. */
export type Part = [source: string, amount: number];

export const sumOf = (parts: readonly Part[]): number => parts.reduce((sum, [, amount]) => sum + amount, 0);

export const named = ([source, amount]: Part): string => `${source} (${signed(amount)})`;

/** What a reader has learnt of one character so far. */
export class Reading {
  private readonly entries: Record<string, unknown> = {};
  private readonly parts: Record<string, string> = {};
  private readonly remarks: Remark[] = [];
  private readonly leftOut: Remark[] = [];
  private readonly asked: string[] = [];
  readonly notes: string[] = [];
  readonly lacking: string[] = [];

  give(entries: Record<string, unknown>): void {
    Object.assign(this.entries, entries);
  }

  /** Gives the sum. Terms of 0 after the first are not shown. */
  total(heading: string, parts: readonly Part[], bareIsPlain = false): number {
    const shown = parts.filter(([, amount], index) => index === 0 || amount !== 0);
    this.entries[heading] = sumOf(parts);
    if (shown.length > (bareIsPlain ? 1 : 0))
      this.parts[heading] = shown
        .map(([source, amount], index) => `${index === 0 ? numeral(amount) : term(amount)} (${source})`)
        .join(' ');
    return sumOf(parts);
  }

  /** As `total`, for a stored value: its parts are shown only if something changes it. */
  adjusted(heading: string, parts: readonly Part[]): number {
    return this.total(heading, parts, true);
  }

  remark(heading: string, text: string): void {
    add(this.remarks, heading, `${heading}: ${text}`);
  }

  leaveOut(heading: string, text: string): void {
    add(this.leftOut, heading, text);
  }

  ask(heading: string, why: string): void {
    this.asked.push(heading);
    this.remark(heading, why);
  }

  asks(heading: string): boolean {
    return this.asked.includes(heading);
  }

  found(): Found {
    const { notes, remarks, leftOut, asked, lacking } = this;
    const answered = <T>(record: Record<string, T>): Record<string, T> =>
      Object.fromEntries(Object.entries(record).filter(([heading]) => !asked.includes(heading)));
    return {
      facts: factsFrom(answered(this.entries)),
      parts: answered(this.parts),
      notes,
      remarks,
      leftOut,
      asked,
      lacking,
    };
  }
}

function add(remarks: Remark[], heading: string, text: string): void {
  const same = remarks.find((remark) => remark.text === text);
  if (!same) remarks.push({ about: [heading], text });
  else if (!same.about.includes(heading)) same.about.push(heading);
}
