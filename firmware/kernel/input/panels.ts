import type { Hal } from "../../../hal/hal";
import { Button, Panel } from "../../../hal/pins";
import { createDebouncer, Debounce, type Debouncer } from "./debounce";
import { createSampler } from "./sampler";
import { Need } from "./sampling";

const enum Limit {
  /** A board's inputs below its buttons. */
  Tiles = (1 << Button.Roll) - 1,
  /** How long a throw or a press waits for tiles that are still bouncing. */
  WaitMs = 250,
  /** Presses beyond this many that are still unanswered are dropped. Positions never are. */
  Events = 16,
  FirstReads = 4,
}

export interface PanelListener {
  tilesMoved(seat: number): void;
  /** `input` is a Button, or a hub key. */
  pressed(input: number, panel: number): void;
  plugChanged(panel: number): void;
  chatterBegan(input: number, panel: number): void;
}

/**
 * The boards and the hub keys as settled positions and presses. The sampler queues what happens,
 * and the listener hears of it in order, from an ordinary callback. Only then do positions change.
 */
export interface Panels {
  /** A bit for each panel that is plugged in. */
  present: number;
  /** A bit for each panel whose changes the interrupt line has reported. */
  signalled: number;
  tilesDown(seat: number): number;
  expect(seat: number): void;
  /** Runs `action` once no tile is bouncing, so that a last flip counts before the next throw. */
  afterTilesSettle(action: () => void): void;
  attend(): void;
  /** Say when long callbacks begin and end. In between, switches are read in the middle of them. */
  setBusy(isBusy: boolean): void;
  /** Nonzero while a verdict is on its way, and work that can wait should. */
  isSettling(): number;
  /** Nonzero then too, and whenever a long callback could miss a press. */
  wantsShortSteps(): number;
}

/** The first reading is judged undebounced, so one wrong bit in it could make a move. */
function readSteadily(hal: Hal, panel: number): number {
  const read = hal.switches.read;
  if (!hal.switches.mayBeFitted(panel)) return Debounce.Absent;
  let reading = read(panel);
  for (let tries = Limit.FirstReads; tries; tries--) {
    const again = read(panel);
    if (again === reading) break;
    reading = again;
  }
  return reading < 0 ? Debounce.Absent : reading;
}

export function createPanels(hal: Hal, listener: PanelListener): Panels {
  const clock = hal.clock;
  const events: (() => void)[] = [];
  /** As the listener last heard them. */
  const positions: number[] = [];
  const debouncers: Debouncer[] = [];
  /** Presses and throws that came while a tile was bouncing. */
  const waiting: (() => void)[] = [];
  let waitEndsMs = 0;

  function deliver(): void {
    // One expression, so that no event can slip in after the test.
    while (events.length || ((sampler.needs &= ~Need.Delivery), false))
      (events.shift() as () => void)();
  }

  function queue(event: () => void): void {
    events.push(event);
    if (sampler.needs & Need.Delivery) return;
    sampler.needs |= Need.Delivery;
    clock.after(deliver, 0);
  }

  function eachInput(
    action: (input: number, panel: number) => void,
    inputs: number,
    panel: number,
  ): void {
    let input = inputs & Limit.Tiles ? 0 : Button.Roll;
    for (inputs >>= input; inputs; inputs >>= 1, input++) if (inputs & 1) action(input, panel);
  }

  function move(panel: number, tiles: number): void {
    positions[panel] = tiles;
    panels.signalled = sampler.signalled;
    listener.tilesMoved(panel);
  }

  function plug(panel: number, tiles: number): void {
    positions[panel] = tiles;
    panels.present ^= 1 << panel;
    listener.plugChanged(panel);
  }

  function press(pressed: number, panel: number): void {
    panels.signalled = sampler.signalled;
    eachInput(listener.pressed, pressed, panel);
  }

  function whenCalm(action: () => void): void {
    if (events.length + waiting.length >= Limit.Events) return;
    if (!waiting.length) waitEndsMs = clock.nowMs() + Limit.WaitMs;
    waiting.push(action);
    sampler.need(Need.Calm);
  }

  function waited(nowMs: number): void {
    if (nowMs < sampler.calmMs && nowMs < waitEndsMs) return;
    sampler.needs &= ~Need.Calm;
    while (waiting.length) queue(waiting.shift() as () => void);
  }

  function settled(panel: number, before: number): void {
    const position = debouncers[panel].settled;
    const tiles = debouncers[panel].tiles;
    if ((position ^ before) & Debounce.Absent) return queue(() => plug(panel, position & tiles));
    if ((position ^ before) & tiles) queue(() => move(panel, position & tiles));
  }

  const panels: Panels = {
    present: 0,
    tilesDown: (seat) => positions[seat],
    isSettling: () => sampler.needs & ~Need.Work,
    wantsShortSteps: () => sampler.needs & ~Need.Work || sampler.fastPoll,
    setBusy: (isBusy) => (isBusy ? sampler.need(Need.Work) : (sampler.needs &= ~Need.Work)),
    signalled: 0,
    expect: (seat) => sampler.expect(seat),
    attend() {
      "ram";
      sampler.attend();
    },
    afterTilesSettle(action) {
      const isStill = !panels.isSettling() && hal.switches.lineLevel();
      if (isStill && clock.nowMs() >= sampler.calmMs) action();
      else whenCalm(action);
    },
  };
  for (let panel = 0; panel < Panel.Count; panel++) {
    const position = readSteadily(hal, panel);
    const tiles = panel === Panel.Hub ? 0 : Limit.Tiles;
    if (position !== Debounce.Absent) panels.present |= 1 << panel;
    positions.push(position & tiles);
    debouncers.push(createDebouncer(position, tiles));
  }
  const sampler = createSampler(hal, debouncers, {
    settled,
    pressed: (panel, buttons) => whenCalm(() => press(buttons, panel)),
    waited,
    deliver,
    chatterBegan: (panel, switches) =>
      queue(() => eachInput(listener.chatterBegan, switches, panel)),
    // An exception can have cut the last delivery short.
    polled: () => (sampler.needs & Need.Delivery && deliver(), panels.present),
  });
  return panels;
}
