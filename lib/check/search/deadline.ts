/** A time limit whose clock can be stopped. */
export class Deadline {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waiting = 0;

  constructor(private readonly withinMs: number) {
    this.start();
  }

  /** The clock starts anew when the last wait ends. */
  async offClock(wait: Promise<void>): Promise<void> {
    this.waiting += 1;
    this.stop();
    await wait.finally(() => --this.waiting === 0 && this.start());
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private start(): void {
    this.timer = setTimeout(() => this.controller.abort(), this.withinMs);
  }
}
