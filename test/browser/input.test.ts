// Fingers, keys and ears.
import { describe, expect, test } from "vitest";
import { findMove } from "../support/players";
import * as browser from "./browser";

const { answer, click, load, newGame, passTime, reload, stateOf, tile, type } = browser;
const open = browser.useBrowser();

/** The table has answered the first click by the time of the second. */
async function doubleTap(locator) {
  const page = locator.page();
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await passTime(page, 400);
  await page.mouse.click(x + width / 2 + 3, y + height / 2);
  await answer(page);
  return stateOf(page);
}

test("a double tap makes one move, unless the button is for pressing again", async () => {
  const page = await open();
  const tapAfter = async (script, selector) => {
    await load(page, script);
    return doubleTap(page.locator(selector).first());
  };
  expect(await tapAfter("game castle", "#castle-actions button")).toMatchObject({ phase: "move" });
  expect((await tapAfter("game tiling", "#tiling-actions .main")).faces).toHaveLength(5);
  const lost = "game solitaire\nroll 1 1\nflip 2\nroll 1 1";
  for (const selector of ["#offer", "#board-1 .roll"]) {
    await load(page, selector === "#offer" ? lost : `${lost}\nraise 2`);
    expect(await doubleTap(page.locator(selector))).toMatchObject({ phase: "roll", dice: [] });
  }
  const move = await tapAfter("game individual 2\nroll 3 4", '#board-1 [data-tile="7"]');
  expect(move.seat).toBe(2);
  expect((await tapAfter("game solitaire", "#number-keys button")).dice).toEqual([1, 1]);

  await load(page, "game castle");
  await page.locator("#castle-actions button").first().focus();
  await page.keyboard.press("Enter");
  await passTime(page, 400);
  await type(page, "Enter");
  expect((await stateOf(page)).phase).toBe("move");
});

test("letters work by their place on a layout with no Latin ones, and else by name", async () => {
  const page = await open();
  const press = async (key, code) => {
    await page.locator("body").dispatchEvent("keydown", { key, code });
    return answer(page);
  };
  await load(page, "game solitaire");
  await press("к", "KeyR");
  expect((await stateOf(page)).phase).toBe("flip");
  expect(await press("ا", "KeyH")).toMatch(/^Try/);
  // On a French keyboard.
  expect(await press("m", "Semicolon")).toMatch(/^Main menu/);
});

test("a key that comes just as a dialog closes reaches the table", async () => {
  const page = await open();
  await type(page, "n");
  await page.evaluate(() => {
    const cancel = document.activeElement;
    cancel.closest("dialog").close();
    cancel.dispatchEvent(new KeyboardEvent("keydown", { key: "r", code: "KeyR", bubbles: true }));
  });
  await answer(page);
  expect((await stateOf(page)).phase).toBe("flip");
});

describe("the voice", () => {
  /** A browser that will not speak before the page has been touched. */
  function prepare() {
    let isTouched = false;
    addEventListener("keydown", () => (isTouched = true), { capture: true });
    globalThis.spoken = [];
    speechSynthesis.speak = (utterance) => {
      if (isTouched) globalThis.spoken.push([utterance.text, +utterance.volume.toFixed(2)]);
      else utterance.onerror({ error: "not-allowed" });
    };
  }
  const spoken = (page) => page.evaluate(() => globalThis.spoken);

  test("says the first announcement when it may, at the table's volume", async () => {
    const page = await open("/", { prepare });
    await load(page, "game solitaire\npress quieter\npress quieter");
    const said = await reload(page);
    expect(await spoken(page)).toEqual([]);
    await type(page, "Shift", "Shift");
    expect(await spoken(page)).toEqual([[said, 0.4]]);

    await load(page, `game solitaire\n${"press quieter\n".repeat(4)}`);
    await reload(page);
    await type(page, "Shift");
    expect(await spoken(page)).toEqual([]);
  });

  test("has a live region that cannot take the focus", async () => {
    const page = await open();
    const said = await type(page, "s");
    const regions = page.locator("[aria-live], [role=log], [role=status], [role=alert]");
    const found = await regions.evaluateAll((all) =>
      all.map((each) => ({ text: each.textContent, isFocusable: each.tabIndex >= 0 })),
    );
    expect(found.filter(({ text }) => text.includes(said))).toEqual([
      { text: said, isFocusable: false },
    ]);
  });
});

describe("on a small phone", () => {
  /** Those of these elements that are off the screen, or under something else. */
  const outOfSight = (page, selector) =>
    page.locator(selector).evaluateAll((all) => {
      if (!all.length) throw new Error("nothing to look at");
      return all.flatMap((element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        const isAt = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
        return isAt(top + 3) && isAt(bottom - 3) ? [] : element.textContent;
      });
    });

  const leastLabelPx = (page) =>
    page
      .locator(".tile:visible :is(b, .use)")
      .evaluateAll((all) =>
        Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))),
      );

  test("each player's board comes into sight beside the tray", async () => {
    const page = await open("/?seed=1", browser.SMALL_PHONE);
    await newGame(page, "Four players", "Person", "Person", "Computer", "Person");
    const seen = new Set();
    for (let turn = 0; turn < 4; turn++) {
      await click(page.locator("#tray"));
      const { seat, total, upright } = await stateOf(page);
      seen.add(seat);
      expect(await outOfSight(page, `#tray, #board-${seat} :is(.tile, .key)`)).toEqual([]);
      const standing = upright[seat - 1].map((number) => ({ tile: number }));
      for (const move of findMove(standing, total)) await click(tile(page, seat, move.tile));
    }
    expect([...seen]).toEqual([1, 2, 4]);
    expect(await leastLabelPx(page)).toBeGreaterThanOrEqual(12);
  });

  test("a map and its buttons are in sight together", async () => {
    const page = await open("/?seed=1", browser.SMALL_PHONE);
    await newGame(page, "The tiling");
    expect(await page.locator("#tray").isVisible()).toBe(false);
    expect(await browser.tipOf(page)).toBe("Throw with the button on the sheet.");
    await click(page.locator("#tiling-actions .main"));
    expect(await outOfSight(page, "#tiling-map, #tiling-actions button")).toEqual([]);
    expect(await leastLabelPx(page)).toBeGreaterThanOrEqual(12);
    await load(page, "game castle 1\nkey 1\nroll 1 2 3 4 6");
    expect(await outOfSight(page, "#castle :is(.map, .hand button, .actions button)")).toEqual([]);
  });
});
