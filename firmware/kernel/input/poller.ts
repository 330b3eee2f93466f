import type { Hal } from "../../../hal/hal";
import { Panel } from "../../../hal/pins";
import { type Debouncer, forgiveChatter, unsettled } from "./debounce";
import { Need, Pause, Resting, type Sampling } from "./sampling";

const enum Pace {
  PollMs = 1000,
  /** A poll that would hold up a verdict comes this much later. */
  LatePollMs = 100,
  /** Used instead of an interrupt line that is stuck, or has missed a panel twice running. */
  FastPollMs = 40,
  LeastFastGapMs = 14,
  /** So every third poll. */
  BetweenRecoveriesMs = 2500,
}

/**
 * Reads every panel once a second, to notice plugs and whatever the interrupt line missed. `polled`
 * is called each time, and gives 0 if no panel is plugged in. The result starts the fast poll.
 */
export function createPoller(hal: Hal, sampling: Sampling, polled: () => number): () => void {
  const read = hal.switches.read;
  const clock = hal.clock;
  const resting = sampling.resting;
  let fastPolledMs = 0;
  let recoveredMs = -Pace.BetweenRecoveriesMs;

  function startFastPoll(): void {
    sampling.fastPoll = sampling.fastPoll || clock.every(pollFast, Pace.FastPollMs);
  }

  /** True if a switch has moved, rather than a plug, and the line had not said so. */
  function notePolled(panel: number, reading: number, level: number): boolean {
    const bit = 1 << panel;
    const isMissed = level && reading >= 0 && resting[panel] >= 0 && !(sampling.chattering & bit);
    sampling.judge(panel, reading);
    sampling.need(0);
    if (!isMissed) return false;
    if (sampling.missed & bit) startFastPoll();
    sampling.missed |= bit;
    return true;
  }

  function pollFast(): void {
    "ram";
    // Those that a long callback held up come in a bunch, and would hold up a motor's stop.
    if (Math.abs(clock.nowMs() - fastPolledMs) < Pace.LeastFastGapMs) return;
    readAll(0, false);
    fastPolledMs = clock.nowMs();
  }

  function pollLate(): void {
    "ram";
    readAll(Resting.Absent, false);
  }

  function pollLater(): void {
    clock.after(pollLate, Pace.LatePollMs);
  }

  /** Reads each panel whose resting reading is at least `least`. True if it gave way to a switch, or to a retry. */
  function readAll(least: number, givesWay: boolean): boolean {
    "jit";
    let reading: number;
    let level: number;
    let panel = 0;
    const lineLevel = sampling.lineLevel;
    if (sampling.paused) return true;
    sampling.paused = Pause.Polling;
    for (; panel < Panel.Count && ((level = lineLevel()) || !givesWay); panel++) {
      if (
        resting[panel] >= least &&
        (reading = read(panel)) !== resting[panel] &&
        notePolled(panel, reading, level) &&
        givesWay
      )
        panel = Panel.Count;
    }
    sampling.paused &= ~Pause.Polling;
    return panel !== Panel.Count;
  }

  function forgive(debouncer: Debouncer, panel: number): void {
    forgiveChatter(debouncer);
    // One statement, since a tick may find more chatter.
    sampling.chattering &= debouncer.chattering ? -1 : ~(1 << panel);
    if (unsettled(debouncer)) sampling.need(1 << panel);
  }

  function reconsider(): void {
    if (hal.switches.lineLevel()) sampling.useLine(hal.switches.lineLevel);
    if (sampling.chattering) sampling.debouncers.forEach(forgive);
  }

  /** With no panel left, the bus may be stuck. True if this poll goes to resetting it. */
  function recover(): boolean {
    if (Math.abs(clock.nowMs() - recoveredMs) < Pace.BetweenRecoveriesMs) return false;
    recoveredMs = clock.nowMs();
    hal.switches.recoverBus();
    return true;
  }

  function poll(): void {
    "jit";
    if (sampling.fastPoll || sampling.chattering) reconsider();
    if (!polled() && recover()) return;
    if (sampling.needs & Need.Panels || readAll(Resting.Absent, true)) pollLater();
  }

  clock.every(poll, Pace.PollMs);
  return startFastPoll;
}
