export const enum Debounce {
  /** In a position: the panel does not answer. */
  Absent = 0x10000,
  /** A tile has settled when two reads this far apart agree. It is twice a sound switch's bounce. */
  TileMs = 10,
  /** A button that has been open for this long can be pressed again. */
  ReboundMs = 30,
  /** A switch is unsteady for as long as its toggles come closer together than this. */
  TileGapMs = 100,
  ButtonGapMs = 45,
  GapAfterReboundsMs = 200,
  /** A finger's quickest press, with its bounce and late reads, is unsteady for no longer. */
  QuickPressMs = 80,
  /** No finger keeps a switch unsteady for this long. */
  ChatterMs = 400,
  /** A switch that has been still for this long is at rest. */
  RestMs = 1000,
  /** So that one bus error, or a scraping plug, is not an unplugging. */
  FailuresToUnplug = 3,
  /** No two switches' bits leave the same remainder by this, which is quicker than counting. */
  Slots = 19,
}

/** The sixteen switches of a panel, a bit each. It goes by time, however seldom it is fed. */
export interface Debouncer {
  settled: number;
  last: number;
  /** Switches that are ignored until they come to rest. */
  chattering: number;
  /** When another read that agrees would settle everything. */
  dueMs: number;
  /** The inputs that are tiles. The others are buttons. */
  tiles: number;
  failures: number;
  /** Each switch as it was when it last rested. */
  atRest: number;
  /** By slot: when each switch last toggled, and since when it has been unsteady. */
  toggledMs: Float64Array;
  unsteadyMs: Float64Array;
}

export const createDebouncer = (position: number, tiles: number): Debouncer => ({
  settled: position,
  last: position,
  chattering: 0,
  dueMs: 0,
  tiles,
  failures: 0,
  atRest: position,
  toggledMs: new Float64Array(Debounce.Slots),
  unsteadyMs: new Float64Array(Debounce.Slots),
});

/** Gives how long the switch must now be still. One that chatters goes back to where it rested. */
function noteRebound(debouncer: Debouncer, bit: number, unsteadyMs: number): number {
  const tile = bit & debouncer.tiles;
  if (unsteadyMs < Debounce.ChatterMs || bit === Debounce.Absent)
    return tile ? Debounce.TileGapMs : Debounce.ReboundMs;
  debouncer.chattering |= bit;
  debouncer.settled ^= (debouncer.settled ^ debouncer.atRest) & tile;
  return 0;
}

/** A switch that has been rebounding must show a longer gap: reads can miss its toggles in pairs. */
function isSteady(debouncer: Debouncer, bit: number, gapMs: number): boolean {
  const slot = bit % Debounce.Slots;
  const reboundedMs = debouncer.toggledMs[slot] - debouncer.unsteadyMs[slot];
  if (bit & debouncer.tiles)
    return gapMs >= (reboundedMs > 0 ? Debounce.GapAfterReboundsMs : Debounce.TileGapMs);
  return (
    gapMs >=
    (reboundedMs > Debounce.QuickPressMs ? Debounce.GapAfterReboundsMs : Debounce.ButtonGapMs)
  );
}

function noteToggle(debouncer: Debouncer, bit: number, nowMs: number): void {
  const slot = bit % Debounce.Slots;
  const gapMs = nowMs - debouncer.toggledMs[slot];
  let waitMs: number = bit & debouncer.tiles ? Debounce.TileMs : Debounce.ReboundMs;
  if (gapMs >= Debounce.RestMs) debouncer.atRest ^= (debouncer.atRest ^ debouncer.last) & bit;
  if (gapMs >= Debounce.RestMs || isSteady(debouncer, bit, gapMs))
    debouncer.unsteadyMs[slot] = nowMs;
  else waitMs = noteRebound(debouncer, bit, nowMs - debouncer.unsteadyMs[slot]);
  debouncer.toggledMs[slot] = nowMs;
  if (bit & ~debouncer.chattering && nowMs + waitMs > debouncer.dueMs)
    debouncer.dueMs = nowMs + waitMs;
}

function noteFailure(debouncer: Debouncer): void {
  if (!(debouncer.settled & Debounce.Absent) && ++debouncer.failures < Debounce.FailuresToUnplug)
    return;
  debouncer.failures = 0;
  debouncer.last = debouncer.settled |= Debounce.Absent;
}

function noteAgreement(debouncer: Debouncer, nowMs: number): void {
  debouncer.settled ^= nowMs >= debouncer.dueMs ? unsettled(debouncer) : newlyClosed(debouncer);
}

/**
 * Takes a read, which is negative if it failed. Two in a row that show a button closed are a press.
 * All else waits until the panel is still, so one that comes back is judged whole.
 */
export function debounce(debouncer: Debouncer, reading: number, nowMs: number): void {
  if (reading < 0) return noteFailure(debouncer);
  debouncer.failures = 0;
  let toggled = reading ^ debouncer.last;
  if (!toggled) return noteAgreement(debouncer, nowMs);
  // A neighbour's toggles must not hide a press.
  if (debouncer.last !== debouncer.settled) debouncer.settled |= newlyClosed(debouncer) & reading;
  for (; toggled; toggled &= toggled - 1) noteToggle(debouncer, toggled & -toggled, nowMs);
  debouncer.last = reading;
}

/** The switches that the last read showed elsewhere than they have settled. */
export const unsettled = (debouncer: Debouncer): number =>
  (debouncer.last ^ debouncer.settled) & ~debouncer.chattering;

/** The buttons that one more read could make a press of. */
const newlyClosed = (debouncer: Debouncer): number =>
  debouncer.settled & Debounce.Absent
    ? 0
    : debouncer.last & ~(debouncer.settled | debouncer.tiles | debouncer.chattering);

/** A button that has stood open for long enough is released, even if no read came to confirm it. */
export function settleReleases(debouncer: Debouncer, nowMs: number): void {
  if (nowMs >= debouncer.dueMs)
    debouncer.settled &= debouncer.last | debouncer.tiles | debouncer.chattering | Debounce.Absent;
}

/** Trusts the chattering switches again that have come to rest. */
export function forgiveChatter(debouncer: Debouncer, nowMs: number): void {
  for (let left = debouncer.chattering; left; left &= left - 1) {
    const bit = left & -left;
    if (nowMs - debouncer.toggledMs[bit % Debounce.Slots] >= Debounce.RestMs)
      debouncer.chattering ^= bit;
  }
}
