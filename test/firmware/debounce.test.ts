import { describe, expect, test } from "vitest";
import { absorb, createDebouncer, Debounce, debounce } from "../../firmware/kernel/input/debounce";
import { forgiveChatter } from "../../firmware/kernel/input/debounce";

const [TILE, OTHER_TILE, BUTTON, FAILED] = [1 << 4, 1 << 9, 1 << 13, -1];
const START_MS = 5000;

/** `feed` takes pairs of a time and a reading, and gives the times at which a press came. */
function board() {
  const debouncer = createDebouncer(0, 0xfff);
  const feed = (reads, doubtMs = 0) =>
    reads
      .filter(([atMs, reading]) => debounce(debouncer, reading, START_MS + atMs, doubtMs))
      .map(([atMs]) => atMs);
  return { debouncer, feed, tiles: () => debouncer.settled & (0xfff | Debounce.Absent) };
}

const toggling = (bit, everyMs, count) =>
  Array.from({ length: count }, (_, at) => [at * everyMs, at % 2 ? 0 : bit]);

describe("a tile", () => {
  test("settles when two reads 10 ms apart agree", () => {
    const { feed, tiles } = board();
    feed([
      [0, TILE],
      [9, TILE],
    ]);
    expect(tiles()).toBe(0);
    feed([[10, TILE]]);
    expect(tiles()).toBe(TILE);
  });

  test("must be still for 100 ms after a rebound, and holds its neighbour up too", () => {
    const { feed, tiles } = board();
    feed([
      [0, TILE],
      [5, 0],
      [9, TILE | OTHER_TILE],
      [108, TILE | OTHER_TILE],
    ]);
    expect(tiles()).toBe(0);
    feed([[109, TILE | OTHER_TILE]]);
    expect(tiles()).toBe(TILE | OTHER_TILE);
  });

  test("is not held up by a button", () => {
    const { feed, tiles } = board();
    expect(
      feed([
        [0, TILE],
        [10, TILE | BUTTON],
      ]),
    ).toEqual([10]);
    expect(tiles()).toBe(TILE);
  });

  test("that chatters goes back to where it rested", () => {
    const { debouncer, feed, tiles } = board();
    feed([
      [-12, TILE],
      [-1, TILE],
    ]);
    expect(tiles()).toBe(TILE);
    feed(toggling(TILE, 30, 15));
    expect([debouncer.chattering, tiles()]).toEqual([TILE, 0]);
  });
});

describe("a button", () => {
  test("is pressed as it closes, and not by its bounce", () => {
    const bouncing = [0, 4, 8, 80, 84, 88, 128].map((atMs, at) => [atMs, at % 2 ? 0 : BUTTON]);
    expect(board().feed(bouncing)).toEqual([0, 128]);
  });

  test("that toggles every 60 ms is a finger, unless toggles keep going unseen", () => {
    const [watched, unwatched] = [board(), board()];
    expect(watched.feed(toggling(BUTTON, 60, 8))).toEqual([0, 120, 240, 360]);
    expect(unwatched.feed(toggling(BUTTON, 60, 12), 120)).toEqual([0, 120]);
    expect([watched.debouncer.chattering, unwatched.debouncer.chattering]).toEqual([0, BUTTON]);
  });

  test("that chatters is trusted again once it has been still between two polls", () => {
    const { debouncer, feed } = board();
    feed(toggling(BUTTON, 20, 22));
    forgiveChatter(debouncer);
    expect(
      feed([
        [900, BUTTON],
        [1000, 0],
      ]),
    ).toEqual([]);
    forgiveChatter(debouncer);
    expect(debouncer.chattering).toBe(BUTTON);
    forgiveChatter(debouncer);
    expect(feed([[3000, BUTTON]])).toEqual([3000]);
  });

  test("has its rebounds absorbed, but never its next press", () => {
    const { debouncer, feed } = board();
    feed([[0, BUTTON]]);
    expect(absorb(debouncer, 0, START_MS + 50, 0)).toBe(true);
    expect(absorb(debouncer, BUTTON, START_MS + 90, 0)).toBe(false);
    expect(feed([[90, BUTTON]])).toEqual([90]);
  });
});

describe("a panel", () => {
  test("is absent after three failed reads in a row", () => {
    const { feed, tiles } = board();
    feed([
      [0, FAILED],
      [8, FAILED],
      [16, 0],
      [24, FAILED],
      [32, FAILED],
    ]);
    expect(tiles()).toBe(0);
    feed([[40, FAILED]]);
    expect(tiles()).toBe(Debounce.Absent);
  });

  test("that comes back is judged whole, and a button that is down is no press", () => {
    const { feed, tiles } = board();
    feed([0, 8, 16].map((atMs) => [atMs, FAILED]));
    expect(
      feed([
        [1000, TILE],
        [1020, TILE | BUTTON],
      ]),
    ).toEqual([]);
    expect(tiles()).toBe(Debounce.Absent);
    expect(feed([[1030, TILE | BUTTON]])).toEqual([]);
    expect(tiles()).toBe(TILE);
  });
});
