/** Never 0, so that 0 can stand for "no timer". */
export type Timer = number;

/** Starting one that runs, or stopping one that does not, does nothing. */
export interface Ticker {
  /** The first tick comes a millisecond later. */
  start(): void;
  stop(): void;
}

export interface Clock {
  after(callback: () => void, delayMs: number): Timer;
  /** Background work: the simulator does not wait for it before it calls the table quiet. */
  every(callback: () => void, periodMs: number): Timer;
  /** Only for a timer that is still to fire. */
  cancel(timer: Timer): void;
  /**
   * `tick` cuts in between the statements of whatever else is running, so it may share only what
   * a single statement can change. Ticks can come late, and then several at once.
   */
  preempting(tick: () => void, periodMs: number): Ticker;
  /**
   * All drawing goes through this, since its calls can outlast a tick's period. From the first of
   * them, the screen's driver makes the ticks itself.
   */
  withLongCalls<Result>(work: () => Result): Result;
  nowMs(): number;
}
