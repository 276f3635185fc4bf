import { pause } from '@/lib/locale/timing';

/** Keeps the requests to one service within its limit. */
export class Pace {
  /** When each of the latest requests leaves. */
  private readonly times: number[] = [];

  constructor(
    private readonly most: number,
    private readonly perMs: number,
  ) {}

  async turn(signal: AbortSignal): Promise<void> {
    const free = this.times.length < this.most ? 0 : (this.times.shift() as number) + this.perMs;
    const time = Math.max(Date.now(), free);
    this.times.push(time);
    if (time > Date.now()) await pause(time - Date.now(), signal);
  }
}
