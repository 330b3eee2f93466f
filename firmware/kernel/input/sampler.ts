import type { Hal } from "../../../hal/hal";
import { Panel } from "../../../hal/pins";
import { absorb, Debounce, debounce, type Debouncer, unsettled } from "./debounce";
import { createPoller } from "./poller";
import { createRetry } from "./retry";
import { Need, Resting, type Sampling } from "./sampling";

const enum Pace {
  /** Espruino puts off a tick that falls just before a call, so several in a row can be missed. */
  TickMs = 5,
  /** Late ticks come in a bunch, and one of them is enough. */
  LeastGapMs = 3,
  /** So that a switch or a line that never rests leaves time for the game. */
  WearyGapMs = 20,
  /** A wait that seems longer means that the clock has been set back. */
  LongestGapMs = 1000,
  /** Signals in a row with no change behind them. After these the line is taken to be stuck. */
  MostFalseAlarms = 100,
  /** A bouncing switch can give this many. */
  FewFalseAlarms = 3,
  /** A tile that slaps down can rebound for longer than its switch bounces. */
  TileCalmMs = 30,
  /** Of a panel whose buttons keep changing. */
  MostRereads = 3,
  /**
   * Judging a read takes longer than chatter's toggles, so gaps alone cannot tell it from a finger.
   * Unless the line has just been quiet for the first of these, a button needs the second on top.
   */
  QuietMs = 40,
  DoubtMs = 120,
}

/** These are called in the middle of other code. They must only queue what they are told. */
export interface SamplerListener {
  /** The panel's `settled` was `before`. */
  settled(panel: number, before: number): void;
  pressed(panel: number, buttons: number): void;
  chatterBegan(panel: number, switches: number): void;
  /** Called at each tick while Need.Calm is set. */
  waited(nowMs: number): void;
  /** These two come from ordinary callbacks. This one may act on what is queued. */
  deliver(): void;
  /** Once a second. Gives 0 if no panel is plugged in. */
  polled(): number;
}

/** Answers the interrupt line, from a hardware timer however long the game's callbacks are. */
export interface Sampler extends Sampling {
  /** When the last tile to move will have been still for long enough to act on a press. */
  calmMs: number;
  /** A bit for each panel whose changes the interrupt line has reported. */
  signalled: number;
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
  // Every tick calls this, and a member would cost more.
  let lineLevel = hal.switches.lineLevel;
  const read = hal.switches.read;
  const now = hal.clock.nowMs;
  const resting = debouncers.map((each) =>
    each.settled & Debounce.Absent ? Resting.Absent : each.settled,
  );
  const sampler: Sampler = {
    needs: 0,
    lineLevel,
    paused: 0,
    calmMs: 0,
    signalled: 0,
    chattering: 0,
    missed: 0,
    fastPoll: 0,
    need(reason) {
      sampler.needs |= reason;
      ticker.start();
    },
    useLine(level) {
      sampler.lineLevel = lineLevel = level;
    },
    expect(panel) {
      likeliest = panel;
    },
    attend() {
      "ram";
      if (!lineLevel() || sampler.needs & Need.Answers) sampleAndDeliver(Need.Delivery);
    },
    judge(panel, reading) {
      "ram";
      nowMs = now();
      doubtMs = 0;
      judge(panel, reading);
    },
    debouncers,
    resting,
  };
  /** Outside a tick. One that cut in now would judge a panel that is half judged. */
  let isSampling = false;
  let nowMs = 0;
  let nextMs = 0;
  /** When the line will have been watched, and high, for long enough to rule out chatter. */
  let quietMs = 0;
  let doubtMs = 0;
  /** The panel that changed last, and so the likeliest to change next. */
  let likeliest = 0;
  let falseAlarms = 0;
  /** In this search of the line. */
  let failedReads = 0;

  /** Reads until two in a row agree on the buttons. Even the end of judging can be too late for that. */
  function reread(panel: number, reading: number, buttons: number): number {
    "ram";
    let before: number;
    let left: number = Pace.MostRereads;
    do reading = read(((before = reading), panel));
    while (reading >= 0 && (reading ^ before) & buttons && --left);
    return reading;
  }

  function judge(panel: number, reading: number): void {
    const debouncer = debouncers[panel];
    const ignored = debouncer.chattering;
    const buttons = ~(debouncer.tiles | ignored | Debounce.Absent);
    if ((reading ^ debouncer.last) & buttons && reading >= 0)
      reading = reread(panel, reading, buttons);
    const before = debouncer.settled;
    const pressed = debounce(debouncer, reading, nowMs, doubtMs);
    if (debouncer.dueMs > nowMs) sampler.calmMs = debouncer.dueMs + Pace.TileCalmMs;
    if (debouncer.settled !== before) listener.settled(panel, before);
    if (pressed) listener.pressed(panel, pressed);
    if (debouncer.chattering !== ignored) noteChatter(panel, debouncer.chattering ^ ignored);
    if (debouncer.failures) noteFailure(panel);
    const isRestless = unsettled(debouncer) || debouncer.failures;
    sampler.needs = isRestless ? sampler.needs | (1 << panel) : sampler.needs & ~(1 << panel);
    resting[panel] = isRestless ? Resting.Restless : reading;
  }

  function noteFailure(panel: number): void {
    failedReads++;
    retryLater(panel);
  }

  function noteChatter(panel: number, switches: number): void {
    sampler.chattering |= 1 << panel;
    listener.chatterBegan(panel, switches);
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
    if (falseAlarms > Pace.FewFalseAlarms || sampler.chattering) nextMs = now() + Pace.WearyGapMs;
    sampler.missed &= ~found;
    if (falseAlarms > Pace.MostFalseAlarms) {
      sampler.useLine(() => 1);
      startFastPoll();
    } else if (found && sampler.fastPoll && !sampler.missed) {
      hal.clock.cancel(sampler.fastPoll);
      sampler.fastPoll = 0;
    }
  }

  /** A switch that never rests gets a short cut, or judging it would leave no time for the game. */
  function isNoise(panel: number, reading: number): boolean {
    const debouncer = debouncers[panel];
    const ignored = debouncer.chattering;
    if (!absorb(debouncer, reading, nowMs, doubtMs)) return false;
    if (resting[panel] >= 0) resting[panel] = reading;
    if (debouncer.chattering !== ignored) noteChatter(panel, debouncer.button);
    return true;
  }

  /** True if this reading is what the line had to say. */
  function isNews(panel: number, reading: number): boolean {
    "ram";
    const debouncer = debouncers[panel];
    const toggled = reading ^ debouncer.last;
    // After a quiet spell a button is no noise, and its second read must not wait.
    const noisy = debouncer.chattering | (doubtMs && debouncer.button);
    if (toggled & ~noisy || !isNoise(panel, reading)) judge(panel, reading);
    return toggled > 0;
  }

  /** Reads panels until the line lets go, or a second fails to answer: then it may be the whole bus. */
  function answerLine(): void {
    "jit";
    let found = 0;
    let reading: number;
    let left: number = Panel.Count;
    let panel = likeliest;
    for (failedReads = 0; left && failedReads < 2; left--) {
      if (
        resting[panel] !== Resting.Absent &&
        (reading = read(panel)) !== resting[panel] &&
        isNews(panel, reading)
      ) {
        // Judging takes long enough for a press to come on a panel that has been read.
        if (!found && left < Panel.Count) left = Panel.Count;
        found |= 1 << (likeliest = panel);
      }
      // A chattering switch often lets go of the line by itself.
      if (lineLevel()) left = 1;
      else panel = (panel + 1) % Panel.Count;
    }
    sampler.signalled |= found;
    if (!found || sampler.chattering | sampler.missed | falseAlarms) weighLine(found);
  }

  function sample(): void {
    "ram";
    if (sampler.paused || ((nowMs = now()) < nextMs && nowMs > nextMs - Pace.LongestGapMs)) return;
    nextMs = nowMs + Pace.LeastGapMs;
    if (!lineLevel()) {
      doubtMs = nowMs < quietMs ? Pace.DoubtMs : 0;
      answerLine();
      // That takes about as long as a tile needs to settle.
      quietMs = ((nowMs = now()) > nextMs ? nowMs : nextMs) + Pace.QuietMs;
    } else if (sampler.needs & Need.Signal) {
      // It has let go again, so some switch is bouncing, and it may be a tile.
      sampler.calmMs = nowMs + Pace.TileCalmMs;
    }
    sampler.needs &= ~Need.Signal;
    for (let left = sampler.needs & Need.Panels; left; left &= left - 1) {
      const panel = panelOfBit(left & -left);
      if (nowMs >= debouncers[panel].dueMs && !sampler.paused) confirm(panel, debouncers[panel]);
    }
    if (sampler.needs & Need.Calm) listener.waited(nowMs);
  }

  function tick(): unknown {
    "jit";
    return lineLevel() && !(sampler.needs & Need.Reads)
      ? sampler.needs || ticker.stop()
      : isSampling || sample();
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

  const ticker = hal.clock.preempting(tick, Pace.TickMs);
  const retryLater = createRetry(hal, sampler);
  hal.switches.onSignal(answerSignal);
  const startFastPoll = createPoller(hal, sampler, listener.polled);
  // A change since the first reads has made no edge for the watch to see.
  ticker.start();
  return sampler;
}
