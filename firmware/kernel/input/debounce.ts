export const enum Debounce {
  /** In a position: the panel does not answer. A failed read has this bit too. */
  Absent = 0x10000,
  /** A tile has settled when two reads this far apart agree. It is twice a sound switch's bounce. */
  TileMs = 10,
  /** The same for a panel that has come back. */
  PlugMs = 30,
  /** A toggle that comes sooner than this after the switch's last is a rebound. */
  TileGapMs = 100,
  OpenGapMs = 30,
  /** No finger presses twice in this time, even if the first press was read late. */
  ClosedGapMs = 75,
  /** A switch that has been rebounding must show a longer gap: reads can miss its toggles in pairs. */
  GapAfterReboundsMs = 200,
  /** A finger's quickest press, with its bounce and late reads, is unsteady for no longer. */
  QuickPressMs = 160,
  /** No finger keeps a switch unsteady for this long. */
  ChatterMs = 400,
  /** A switch that has been steady for this long is at rest. */
  RestMs = 900,
  /** So that one bus error, or a scraping plug, is not an unplugging. */
  FailuresToUnplug = 3,
  /** No two switches' bits leave the same remainder by this, which is quicker than counting. */
  Slots = 19,
}

/** The sixteen switches of a panel, a bit each. It goes by time, however seldom it is fed. */
export interface Debouncer {
  /** Only its tiles and Debounce.Absent mean anything: a button is never waited for. */
  settled: number;
  last: number;
  /** Switches that are ignored until they come to rest. */
  chattering: number;
  /** Those of them that have toggled since `forgiveChatter`. */
  stirred: number;
  /** The button that toggled last. */
  button: number;
  /** Buttons that have closed again doubtfully soon, and have not been steady since. */
  suspect: number;
  /** When another read that agrees would settle everything. */
  dueMs: number;
  /** The inputs that are tiles. The others are buttons. */
  tiles: number;
  failures: number;
  /** Each tile as it was when it last rested. */
  atRest: number;
  /** By slot: until when a toggle would be a rebound, and since when the switch has been unsteady. */
  steadyMs: Float64Array;
  unsteadyMs: Float64Array;
}

export const createDebouncer = (position: number, tiles: number): Debouncer => ({
  settled: position,
  last: position,
  chattering: 0,
  stirred: 0,
  button: 0,
  suspect: 0,
  dueMs: 0,
  tiles,
  failures: 0,
  atRest: position,
  steadyMs: new Float64Array(Debounce.Slots),
  unsteadyMs: new Float64Array(Debounce.Slots),
});

const reboundsUntilMs = (debouncer: Debouncer, bit: number, doubtMs: number): number =>
  debouncer.steadyMs[bit % Debounce.Slots] + (bit & debouncer.suspect ? doubtMs : 0);

/** A tile that chatters goes back to where it rested. */
function noteChatter(debouncer: Debouncer, bit: number): void {
  debouncer.chattering |= bit;
  debouncer.stirred |= bit;
  debouncer.settled ^= (debouncer.settled ^ debouncer.atRest) & bit & debouncer.tiles;
}

function noteRebound(debouncer: Debouncer, bit: number, nowMs: number): void {
  const slot = bit % Debounce.Slots;
  const unsteadyMs = nowMs - debouncer.unsteadyMs[slot];
  if (unsteadyMs >= Debounce.ChatterMs) return noteChatter(debouncer, bit);
  if (bit & debouncer.tiles) debouncer.dueMs = nowMs + Debounce.TileGapMs;
  else debouncer.suspect |= bit & ~debouncer.last;
  nowMs +=
    bit & debouncer.tiles || unsteadyMs > Debounce.QuickPressMs
      ? Debounce.GapAfterReboundsMs
      : Debounce.OpenGapMs;
  if (nowMs > debouncer.steadyMs[slot]) debouncer.steadyMs[slot] = nowMs;
}

function noteFlip(debouncer: Debouncer, bit: number, nowMs: number): void {
  const slot = bit % Debounce.Slots;
  if (nowMs - debouncer.steadyMs[slot] >= Debounce.RestMs)
    debouncer.atRest ^= (debouncer.atRest ^ debouncer.last) & bit;
  debouncer.steadyMs[slot] = (debouncer.unsteadyMs[slot] = nowMs) + Debounce.TileGapMs;
  if (nowMs + Debounce.TileMs > debouncer.dueMs) debouncer.dueMs = nowMs + Debounce.TileMs;
}

/** Gives `bit` if this is a press, and otherwise 0. The first doubtful one still counts. */
function noteButton(debouncer: Debouncer, bit: number, nowMs: number, doubtMs: number): number {
  const slot = (debouncer.button = bit) % Debounce.Slots;
  const closed = bit & ~debouncer.last;
  if (nowMs < debouncer.steadyMs[slot] + doubtMs) debouncer.suspect |= closed;
  else debouncer.suspect &= ~bit;
  debouncer.steadyMs[slot] =
    (debouncer.unsteadyMs[slot] = nowMs) + (closed ? Debounce.ClosedGapMs : Debounce.OpenGapMs);
  return debouncer.settled & Debounce.Absent ? 0 : closed;
}

/** A read has failed, or is the first from a panel that has come back. That is no press. */
function notePlug(debouncer: Debouncer, reading: number, nowMs: number): number {
  if (reading >= 0) {
    debouncer.last = reading;
    debouncer.dueMs = nowMs + Debounce.PlugMs;
  } else if (
    debouncer.settled & Debounce.Absent ||
    ++debouncer.failures >= Debounce.FailuresToUnplug
  ) {
    debouncer.failures = 0;
    debouncer.last = debouncer.settled |= Debounce.Absent;
  }
  return 0;
}

/**
 * Takes a read, which is negative if it failed, and gives the buttons that it presses. So any change
 * of a button must have been read twice. Tiles wait until all are still, and settle together.
 * `doubtMs` is how much longer a suspect button must have seemed steady, if toggles may have gone unseen.
 */
export function debounce(
  debouncer: Debouncer,
  reading: number,
  nowMs: number,
  doubtMs: number,
): number {
  if ((reading | debouncer.last) & Debounce.Absent) return notePlug(debouncer, reading, nowMs);
  let toggled = reading ^ debouncer.last;
  let pressed = (debouncer.failures = 0);
  let bit: number;
  debouncer.stirred |= toggled;
  toggled &= ~debouncer.chattering;
  if (!(toggled & debouncer.tiles) && nowMs >= debouncer.dueMs)
    debouncer.settled ^= unsettled(debouncer);
  for (; (bit = toggled & -toggled); toggled ^= bit) {
    if (nowMs < reboundsUntilMs(debouncer, bit, doubtMs)) noteRebound(debouncer, bit, nowMs);
    else if (bit & debouncer.tiles) noteFlip(debouncer, bit, nowMs);
    else pressed |= noteButton(debouncer, bit, nowMs, doubtMs);
  }
  debouncer.last = reading;
  return pressed;
}

/**
 * A quick `debounce`, for a read in which nothing has toggled but `chattering` and `button`. If that
 * is no rebound, it gives false and leaves the read to `debounce`.
 */
export function absorb(
  debouncer: Debouncer,
  reading: number,
  nowMs: number,
  doubtMs: number,
): boolean {
  const toggled = reading ^ debouncer.last;
  const bit = toggled & ~debouncer.chattering;
  if (bit) {
    if (nowMs >= reboundsUntilMs(debouncer, bit, doubtMs)) return false;
    noteRebound(debouncer, bit, nowMs);
  }
  debouncer.stirred |= toggled;
  debouncer.last = reading;
  return true;
}

/** The tiles that the last read showed elsewhere than they have settled, and a plug likewise. */
export const unsettled = (debouncer: Debouncer): number =>
  (debouncer.last ^ debouncer.settled) &
  (debouncer.tiles | Debounce.Absent) &
  ~debouncer.chattering;

/** Call once a second. It trusts the switches again that have been still since the last call. */
export function forgiveChatter(debouncer: Debouncer): void {
  debouncer.chattering &= debouncer.stirred;
  debouncer.stirred = 0;
}
