import { expect, test } from "vitest";
import { BUDGETS } from "../../tools/bench/budgets";
import { callbacksInPlay } from "../../tools/bench/figures";
import { Recording } from "../../tools/bench/recording";
import { overBudget } from "../../tools/bench/report";
import { marksOf } from "../../tools/bench/spans";
import { checkStorage, storageBytes } from "../../tools/storage-size";
import { image } from "../support/rigs";

/** An event of 100 units whose calls come 10 units apart. */
const cost = (...names) => ({
  event: { calls: names.map((name) => ({ name })) },
  units: 100,
  until: (call) => 10 * (call + 1),
});

test("a latency runs from the last read before the output, across callbacks", () => {
  const marks = (...costs) => marksOf({ from: 0, to: costs.length }, costs, ["out"]);
  const read = "I2C1.readReg";
  expect(marks(cost(read), cost(read, "other", "out", read))).toEqual({
    lastRead: 110,
    output: 130,
    outputsCallback: 100,
  });
  expect(marks(cost(read, read), cost(), cost("out"))).toEqual({
    lastRead: 20,
    output: 210,
    outputsCallback: 200,
  });
  expect(marks(cost(read))).toBeUndefined();
});

test("no callback of power-on counts as one of play, however many there are", () => {
  const session = new Recording(image);
  session.player.play("game solitaire\npower off\npower on");
  const costs = session.tape.runs.flatMap(({ events }) => events.map((event) => ({ event })));
  const calls = callbacksInPlay(costs).flatMap(({ event }) => event.calls.map(({ name }) => name));
  expect(calls).not.toContain("setWatch");
  // Two greetings, and the game's start.
  expect(calls.filter((name) => name === "console.log")).toHaveLength(3);
});

test("a figure over its budget is named", () => {
  const atBudget = Object.fromEntries(
    Object.entries(BUDGETS).map(([key, row]) => [key, row.budget]),
  );
  expect(overBudget(atBudget)).toEqual([]);
  expect(overBudget({ ...atBudget, verdict: 151, variableGrowth: 1 })).toEqual([
    "verdict",
    "variableGrowth",
  ]);
});

test("the build refuses files that outgrow 280 KiB, with their headers and the journal", () => {
  expect(storageBytes({ a: new Uint8Array(5) })).toBe(32 + 8 + 32 + 20_480);
  const room = 280 * 1024 - storageBytes(image) - 32;
  expect(() => checkStorage({ ...image, more: new Uint8Array(room) })).not.toThrow();
  expect(() => checkStorage({ ...image, more: new Uint8Array(room + 1) })).toThrow(/4 bytes over/);
});
