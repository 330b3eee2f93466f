import type { Clock, Ticker } from "../clock";
import { Interrupt, keepInTurn } from "./interrupts";

/** In place of the task's id. */
const enum Task {
  Stopped = -1,
  Held = -2,
}

export interface BoardClock extends Clock {
  /** Only within `withLongCalls`, before each. It ticks, and holds the timer until that is over. */
  beforeLongCall: () => void;
}

export function createClock(): BoardClock {
  // Espruino looks for a built-in only after it has searched every scope.
  const round = Math.round;
  const seconds = getTime;
  const timer = require("timer");
  let id: number = Task.Stopped;
  let task: EspruinoTask;

  function preempting(tick: () => void, periodMs: number): Ticker {
    task = { type: "EXEC", fn: tick, time: 1, interval: periodMs };
    keepInTurn(Interrupt.Timer);
    // Each is one expression, which a tick cannot cut into.
    return {
      start: () => id === Task.Stopped && (id = timer.add(task)),
      stop: () => id < 0 || (timer.remove(id), (id = Task.Stopped)),
    };
  }

  /**
   * Espruino 2v29 measures a waiting tick's entry before it locks its queue. If the next tick joins
   * that entry in between, the queue is misframed and the board crashes. So none may wait that long.
   */
  function hold(): void {
    id = (id < 0 || timer.remove(id), Task.Held);
    (clock.beforeLongCall = task.fn)();
  }

  const clock: BoardClock = {
    nowMs: () => round(seconds() * 1000),
    after: setTimeout,
    cancel: clearTimeout,
    every: setInterval,
    preempting,
    beforeLongCall: hold,
    withLongCalls(work) {
      try {
        return work();
      } finally {
        clock.beforeLongCall = hold;
        if (id === Task.Held) id = timer.add(task);
      }
    },
  };
  return clock;
}
