import type { Hal } from "../../../hal/hal";
import { Panel } from "../../../hal/pins";
import { Reading, Recovery } from "../../../hal/switches";
import { Debounce } from "./debounce";
import { Pause, Resting, type Sampling } from "./sampling";

const enum Wait {
  RetryMs = 8,
}

/** Gives what to call when a panel has failed to answer. It pauses the ticks until it has tried again. */
export function createRetry(hal: Hal, sampling: Sampling): (panel: number) => void {
  const read = hal.switches.read;
  const resting = sampling.resting;
  let failed = 0;
  /** The next retry follows a reset of the bus. */
  let wasReset = false;

  /** One chip can silence the whole bus, so none is blamed until another answers, or after a reset. */
  function retry(): void {
    "ram";
    const readings: number[] = [];
    let isLastTry = false;
    let isAlive = wasReset;
    let panel = failed;
    wasReset = false;
    // The failing panel comes last, since a press elsewhere could be over before it has been tried.
    for (let left = Panel.Count; left; left--) {
      panel = (panel + 1) % Panel.Count;
      readings[panel] = resting[panel] === Resting.Absent ? Reading.NoAnswer : read(panel);
      if (readings[panel] >= 0) {
        isAlive = true;
        if (readings[panel] !== resting[panel]) sampling.judge(panel, readings[panel]);
      } else if (sampling.debouncers[panel].failures >= Debounce.FailuresToUnplug - 1)
        isLastTry = true;
    }
    if (isLastTry && !isAlive) return resetBus();
    sampling.paused = Pause.Polling;
    for (panel = 0; panel < Panel.Count; panel++) {
      if (readings[panel] < 0 && resting[panel] !== Resting.Absent)
        sampling.judge(panel, readings[panel]);
    }
    sampling.paused &= ~Pause.Polling;
    sampling.need(0);
  }

  function resetBus(): void {
    wasReset = true;
    hal.switches.recoverBus();
    hal.clock.after(retry, Recovery.Ms);
  }

  return (panel) => {
    if (!(sampling.paused & Pause.Failure)) hal.clock.after(retry, Wait.RetryMs);
    sampling.paused |= Pause.Failure;
    failed = panel;
  };
}
