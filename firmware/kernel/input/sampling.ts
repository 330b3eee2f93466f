// What the sampler shares with its poller and its retries.
import type { Timer } from "../../../hal/clock";
import { Panel } from "../../../hal/pins";
import { Reading } from "../../../hal/switches";
import type { Debouncer } from "./debounce";

/** In place of a reading. */
export const enum Resting {
  Absent = Reading.NoAnswer,
  Restless = -2,
}

/** Why ticks read nothing for now, a bit each. */
export const enum Pause {
  Polling = 1,
  /** A failed read is slow in proportion to the code that the tick cut into, so a timeout retries. */
  Failure = 2,
}

/** Why the ticks must go on, a bit each. The lowest five are panels that need another read. */
export const enum Need {
  Panels = (1 << Panel.Count) - 1,
  /** Something is waiting for the tiles to be calm. */
  Calm = 32,
  /** The line has fallen at a table that was at rest. */
  Signal = 256,
  Reads = Panels | Calm | Signal,
  /** Long callbacks may be running, so the interrupt line's watch would be heard too late. */
  Delivery = 64,
  Answers = Reads | Delivery,
  Work = 128,
}

export interface Sampling {
  needs: number;
  /** Pause bits. */
  paused: number;
  /** The interrupt line, which reads as high while it is taken to be stuck. */
  lineLevel(): number;
  useLine(lineLevel: () => number): void;
  /** These are a bit for each panel: it has a chattering switch; the line has just missed a change. */
  chattering: number;
  missed: number;
  /** Set while the line is not trusted. Switches are then read only between callbacks. */
  fastPoll: Timer;
  readonly debouncers: Debouncer[];
  /** What each panel reads while nothing is happening on it, so that most reads need no more work. */
  readonly resting: number[];
  /** Takes a read that was made outside a tick, with the ticks paused. */
  judge(panel: number, reading: number): void;
  need(need: number): void;
}
