import type { Clock, Ticker } from "../clock";
import { Interrupt, keepInTurn } from "./interrupts";

function preempting(tick: () => void, periodMs: number): Ticker {
  const timer = require("timer");
  const task: EspruinoTask = { type: "EXEC", fn: tick, time: 1, interval: periodMs };
  let id = -1;
  keepInTurn(Interrupt.Timer);
  // Each is one expression, which a tick cannot cut into.
  return {
    start: () => id < 0 && (id = timer.add(task)),
    stop: () => id < 0 || (timer.remove(id), (id = -1)),
  };
}

export function createClock(): Clock {
  // Espruino looks for a built-in only after it has searched every scope.
  const round = Math.round;
  const seconds = getTime;
  return {
    nowMs: () => round(seconds() * 1000),
    after: setTimeout,
    cancel: clearTimeout,
    every: setInterval,
    preempting,
  };
}
