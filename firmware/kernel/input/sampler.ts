import type { Timer } from "../../../hal/clock";
import type { Hal } from "../../../hal/hal";
import { Panel } from "../../../hal/pins";
import { Reading, Recovery } from "../../../hal/switches";
import { Debounce, debounce, type Debouncer } from "./debounce";
import { forgiveChatter, settleReleases, unsettled } from "./debounce";

const enum Pace {
  /** Espruino puts off a tick that falls just before a call, so several in a row can be missed. */
  TickMs = 5,
  RetryMs = 8,
  /** Late ticks come in a bunch, and one of them is enough. */
  LeastGapMs = 3,
  /** So that a switch or a line that never rests leaves time for the game. */
  WearyGapMs = 20,
  /** Signals in a row with no change behind them. After these the line is taken to be stuck. */
  MostFalseAlarms = 100,
  /** A bouncing switch can give this many. */
  FewFalseAlarms = 3,
  PollMs = 1000,
  /** A poll that would hold up a verdict comes this much later. */
  LatePollMs = 100,
  /** Used instead of an interrupt line that is stuck, or has missed a panel twice running. */
  FastPollMs = 40,
  LeastFastGapMs = 14,
  PollsBetweenRecoveries = 3,
  /** A tile that slaps down can rebound for longer than its switch bounces. */
  TileCalmMs = 30,
}

/** In place of a reading. */
const enum Resting {
  Absent = Reading.NoAnswer,
  Restless = -2,
}

/** Why ticks read nothing for now, a bit each. */
const enum Pause {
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

/** These are called in the middle of other code. They must only queue what they are told. */
export interface SamplerListener {
  /** The panel's `settled` was `before`. */
  settled(panel: number, before: number): void;
  chatterBegan(panel: number, switches: number): void;
  /** Called at each tick while Need.Calm is set. */
  waited(nowMs: number): void;
  /** These two come from ordinary callbacks. This one may act on what is queued. */
  deliver(): void;
  /** Once a second. Gives 0 if no panel is plugged in. */
  polled(): number;
}

/** Reads the switches from a hardware timer, however long the game's callbacks are. */
export interface Sampler {
  needs: number;
  /** When the last tile to move will have been still for long enough to act on a press. */
  calmMs: number;
  /** A bit for each panel whose changes the interrupt line has reported. */
  signalled: number;
  /** Set while the line is not trusted. Switches are then read only between callbacks. */
  fastPoll: Timer;
  need(need: Need): void;
  expect(panel: number): void;
  /** A tick and a delivery, for a callback that can keep both waiting. */
  attend(): void;
}

/** For 1, 2, 4, 8 and 16. */
const panelOfBit = (bit: number): number => (bit > 4 ? 2 + (bit >> 3) : bit >> 1);

export function createSampler(
  hal: Hal,
  debouncers: Debouncer[],
  listener: SamplerListener,
): Sampler {
  let lineLevel = hal.switches.lineLevel;
  const sampler: Sampler = {
    needs: 0,
    calmMs: 0,
    signalled: 0,
    fastPoll: 0,
    need(reason) {
      sampler.needs |= reason;
      ticker.start();
    },
    expect(panel) {
      likeliest = panel;
    },
    attend() {
      "ram";
      if (!lineLevel() || sampler.needs & Need.Answers) sampleAndDeliver(Need.Delivery);
    },
  };
  const read = hal.switches.read;
  const clock = hal.clock;
  const now = clock.nowMs;
  /** What each panel reads while nothing is happening on it, so that most reads need no more work. */
  const resting = debouncers.map((each) =>
    each.settled & Debounce.Absent ? Resting.Absent : each.settled,
  );
  /** Outside a tick. One that cut in now would judge a panel that is half judged. */
  let isSampling = false;
  let nowMs = 0;
  let nextMs = 0;
  /** Pause bits. */
  let paused = 0;
  /** The panel that changed last, and so the likeliest to change next. */
  let likeliest = 0;
  /** How far the search of the line has come. */
  let searched = 0;
  /** A bit for each panel. */
  let chattering = 0;
  let missedOnce = 0;
  let falseAlarms = 0;
  let fastPolledMs = 0;
  let silentPolls = 0;
  /** The next retry follows a reset of the bus. */
  let wasReset = false;

  function judge(panel: number, reading: number): void {
    const debouncer = debouncers[panel];
    const ignored = debouncer.chattering;
    const toggled = reading < 0 ? 0 : (reading ^ debouncer.last) & ~ignored;
    // A button is read again at once, since even the end of this could be too late for a short press.
    const again = toggled & ~(debouncer.tiles | Debounce.Absent) ? readAgain(panel) : undefined;
    const before = debouncer.settled;
    debounce(debouncer, reading, nowMs);
    if (toggled & debouncer.tiles) sampler.calmMs = debouncer.dueMs + Pace.TileCalmMs;
    // A button's toggle puts off a tile that is still settling, and its press must not overtake.
    else if (toggled && unsettled(debouncer) & debouncer.tiles)
      sampler.calmMs = Math.max(sampler.calmMs, debouncer.dueMs);
    if (again !== undefined) reading = takeSecond(panel, again);
    if (debouncer.settled !== before) listener.settled(panel, before);
    if (debouncer.chattering !== ignored) {
      chattering |= 1 << panel;
      listener.chatterBegan(panel, debouncer.chattering ^ ignored);
    }
    if (debouncer.failures) retryLater();
    const isRestless = unsettled(debouncer) || debouncer.failures;
    sampler.needs = isRestless ? sampler.needs | (1 << panel) : sampler.needs & ~(1 << panel);
    resting[panel] = isRestless ? Resting.Restless : reading;
  }

  function readAgain(panel: number): number {
    "ram";
    const reading = read(panel);
    settleReleases(debouncers[panel], nowMs);
    return reading;
  }

  /** A press on a neighbour can begin between the two reads, and needs a second of its own. */
  function takeSecond(panel: number, reading: number): number {
    const debouncer = debouncers[panel];
    const first = debouncer.last;
    const isNeighbour = reading > 0 && debouncer.settled & ~first & ~reading & ~debouncer.tiles;
    debounce(debouncer, reading, nowMs);
    if (isNeighbour && reading & ~first) debounce(debouncer, (reading = read(panel)), nowMs);
    return reading;
  }

  function retryLater(): void {
    if (!(paused & Pause.Failure)) clock.after(retry, Pace.RetryMs);
    paused |= Pause.Failure;
  }

  /** One chip can silence the whole bus, so none is blamed until another answers, or after a reset. */
  function retry(): void {
    "ram";
    const readings: number[] = [];
    let isLastTry = false;
    let isAlive = wasReset;
    let panel: number;
    wasReset = false;
    // The search of the line stopped at the failing panel, which so comes last.
    for (let turn = searched; turn < searched + Panel.Count; turn++) {
      panel = turn % Panel.Count;
      readings[panel] = resting[panel] === Resting.Absent ? Reading.NoAnswer : read(panel);
      if (readings[panel] >= 0) {
        isAlive = true;
        if (readings[panel] === resting[panel]) continue;
        // At once, since a press could be over before the failing panel has been tried.
        nowMs = now();
        judge(panel, readings[panel]);
      } else if (debouncers[panel].failures >= Debounce.FailuresToUnplug - 1) isLastTry = true;
    }
    if (isLastTry && !isAlive) return resetBus();
    paused = Pause.Polling;
    nowMs = now();
    for (panel = 0; panel < Panel.Count; panel++) {
      if (readings[panel] < 0 && resting[panel] !== Resting.Absent) judge(panel, readings[panel]);
    }
    paused &= ~Pause.Polling;
    ticker.start();
  }

  function resetBus(): void {
    wasReset = true;
    hal.switches.recoverBus();
    clock.after(retry, Recovery.Ms);
  }

  /** The read that settles a tile holds up its verdict, so the plain case takes a short cut. */
  function confirm(panel: number, debouncer: Debouncer): void {
    "ram";
    const reading = read(panel);
    if (reading !== debouncer.last || debouncer.failures | debouncer.chattering)
      return judge(panel, reading);
    const before = debouncer.settled;
    resting[panel] = debouncer.settled = reading;
    sampler.needs &= ~(1 << panel);
    listener.settled(panel, before);
  }

  /** Decides how far to trust the line, now that its signal has been traced to these panels. */
  function weighLine(found: number): void {
    falseAlarms = found ? 0 : falseAlarms + 1;
    if (falseAlarms > Pace.FewFalseAlarms || chattering) nextMs = now() + Pace.WearyGapMs;
    missedOnce &= ~found;
    if (falseAlarms > Pace.MostFalseAlarms) {
      lineLevel = () => 1;
      sampler.fastPoll = sampler.fastPoll || clock.every(pollFast, Pace.FastPollMs);
    } else if (found && sampler.fastPoll && !missedOnce) {
      clock.cancel(sampler.fastPoll);
      sampler.fastPoll = 0;
    }
  }

  /** True if this reading of the searched panel is what the line had to say. */
  function isNews(reading: number): boolean {
    "ram";
    const isNew = reading >= 0 && reading !== debouncers[searched].last;
    judge(searched, reading);
    return isNew;
  }

  /** Reads panels until the line lets go. */
  function answerLine(): void {
    "jit";
    let found = 0;
    let reading: number;
    let left: number = Panel.Count;
    searched = likeliest;
    for (; left && !paused; left--) {
      if (
        resting[searched] !== Resting.Absent &&
        (reading = read(searched)) !== resting[searched] &&
        isNews(reading)
      ) {
        // Judging takes long enough for a press to come on a panel that has been read.
        if (!found && left < Panel.Count) left = Panel.Count;
        found |= 1 << (likeliest = searched);
      }
      // A chattering switch often lets go of the line by itself.
      if (lineLevel()) left = 1;
      else searched = (searched + 1) % Panel.Count;
    }
    sampler.signalled |= found;
    if (!found || chattering | missedOnce | falseAlarms) weighLine(found);
  }

  function sample(): void {
    "ram";
    if (paused || ((nowMs = now()) < nextMs && nowMs > nextMs - Pace.PollMs)) return;
    nextMs = nowMs + Pace.LeastGapMs;
    if (!lineLevel()) {
      answerLine();
      // That takes about as long as a tile needs to settle.
      nowMs = now();
    } else if (sampler.needs & Need.Signal) {
      // It has let go again, so some switch is bouncing, and it may be a tile.
      sampler.calmMs = nowMs + Pace.TileCalmMs;
    }
    sampler.needs &= ~Need.Signal;
    for (let left = sampler.needs & Need.Panels; left; left &= left - 1) {
      const panel = panelOfBit(left & -left);
      if (nowMs >= debouncers[panel].dueMs && !paused) confirm(panel, debouncers[panel]);
    }
    if (sampler.needs & Need.Calm) listener.waited(nowMs);
  }

  function tick(): unknown {
    "jit";
    return lineLevel() && !(sampler.needs & Need.Reads)
      ? sampler.needs || ticker.stop()
      : isSampling || sample();
  }

  const ticker = clock.preempting(tick, Pace.TickMs);

  /** True if a switch has moved, rather than a plug, and the line had not said so. */
  function notePolled(panel: number, reading: number, level: number): boolean {
    const bit = 1 << panel;
    const isMissed = level && reading >= 0 && resting[panel] >= 0 && !(chattering & bit);
    nowMs = now();
    judge(panel, reading);
    ticker.start();
    if (!isMissed) return false;
    if (missedOnce & bit && !sampler.fastPoll)
      sampler.fastPoll = clock.every(pollFast, Pace.FastPollMs);
    missedOnce |= bit;
    return true;
  }

  function pollFast(): void {
    "ram";
    // Those that a long callback held up come in a bunch, and would hold up a motor's stop.
    if (Math.abs(now() - fastPolledMs) < Pace.LeastFastGapMs) return;
    readAll(0, false);
    fastPolledMs = now();
  }

  function pollLate(): void {
    "ram";
    readAll(Resting.Absent, false);
  }

  /** Reads each panel whose resting reading is at least `least`. True if it gave way to a switch, or to a retry. */
  function readAll(least: number, givesWay: boolean): boolean {
    "jit";
    let reading: number;
    let level: number;
    let panel = 0;
    if (paused) return true;
    paused = Pause.Polling;
    for (; panel < Panel.Count && ((level = lineLevel()) || !givesWay); panel++) {
      if (
        resting[panel] >= least &&
        (reading = read(panel)) !== resting[panel] &&
        notePolled(panel, reading, level) &&
        givesWay
      )
        panel = Panel.Count;
    }
    paused &= ~Pause.Polling;
    return panel !== Panel.Count;
  }

  function forgive(debouncer: Debouncer, panel: number): void {
    forgiveChatter(debouncer, now());
    if (!debouncer.chattering) chattering &= ~(1 << panel);
    if (unsettled(debouncer)) sampler.need(1 << panel);
  }

  /** Notices plugs, and whatever the interrupt line missed. */
  function poll(): void {
    "jit";
    if (sampler.fastPoll && hal.switches.lineLevel()) lineLevel = hal.switches.lineLevel;
    if (chattering) debouncers.forEach(forgive);
    if (listener.polled()) silentPolls = 0;
    else if (silentPolls++ % Pace.PollsBetweenRecoveries === 0) return hal.switches.recoverBus();
    if (sampler.needs & Need.Panels || readAll(Resting.Absent, true))
      clock.after(pollLate, Pace.LatePollMs);
  }

  /** At a table at rest, no other callback gets in between a flip's first read and its verdict. */
  function answerSignal(): void {
    "ram";
    if (sampler.needs) return void ticker.start();
    sampleAndDeliver(Need.Signal | Need.Delivery);
  }

  function sampleAndDeliver(needs: number): void {
    "ram";
    isSampling = true;
    sampler.needs |= needs;
    sample();
    isSampling = false;
    ticker.start();
    listener.deliver();
  }

  hal.switches.onSignal(answerSignal);
  clock.every(poll, Pace.PollMs);
  // A change since the first reads has made no edge for the watch to see.
  ticker.start();
  return sampler;
}
