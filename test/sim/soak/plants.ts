// Bugs to plant in the flashed program. Each is put where the program meets Espruino, whose names
// no edit and no minifier can change.
import { CastleFile } from "../../../firmware/games/castle/files";
import { Combination } from "../../../firmware/core/castle/dice";
import { At } from "../../../firmware/core/castle/sheet";
import { Header, TilingFile } from "../../../firmware/core/tiling/sheet";
import { stringToBytes } from "../../../formats/image";
import { image } from "../../support/rigs";

/** `wrap(owner, name, (real, ...args) => …)` puts a function in the place of one of Espruino's. */
const WRAP = `const wrap = (owner, name, bug) => {
  const real = owner[name];
  owner[name] = (...args) => bug(real, ...args);
};`;

export const planted = (code) => ({
  ...image,
  ".bootcde": Uint8Array.from([...stringToBytes(`{${WRAP}${code}}`), ...image[".bootcde"]]),
});

/** The firmware reads these bytes of a file wrongly, while the soak reads them rightly. */
const misreading = (file, from, count, change) => `
  wrap(require("Storage"), "read", (read, name, ...part) => name !== "${file}" ? read(name, ...part) :
    read(name).replace(/[^]/g, (byte, at) =>
      at < ${from} || at >= ${from + count} ? byte : String.fromCharCode((${change})(byte.charCodeAt(0)))));`;

/** Only some fault brings these out. Each has the checks that may be the first to see it. */
export const HIDDEN_BUGS = {
  "a save is skipped while a phone is talking": [
    ["lost", "illegal"],
    `let isBusy = false, skipped;
     wrap(require("Storage"), "read", (read, ...args) => [skipped || read(...args), (skipped = undefined)][0]);
     Bluetooth.on("data", () => (isBusy = true));
     wrap(require("Flash"), "write", (write, bytes, address) => (isBusy ? ((skipped = bytes), (isBusy = false)) : write(bytes, address)));`,
  ],
  "a torn record is believed": [
    ["lost", "illegal"],
    `wrap(E, "CRC32", (crc, bytes) => bytes.length === 124 && bytes.buffer.byteLength > 4096
       ? new Int32Array(bytes.buffer)[bytes.byteOffset / 4 - 1] : crc(bytes));`,
  ],
  "a failed read is taken for tiles that are all up": [
    ["illegal", "misjudged"],
    `wrap(I2C1, "readReg", (read, ...args) => { try { return read(...args); } catch { return [255, 255]; } });`,
  ],
  "garbage from the phone throws": [
    ["exception"],
    `Bluetooth.on("data", (text) => text.includes("\\xff") && JSON.parse(text));`,
  ],
  "each request from the phone leaves timers": [
    ["unbounded"],
    `Bluetooth.on("data", () => [1, 2, 3].map(() => setInterval(() => {}, 60000)));`,
  ],
  "the speech module's errors queue up for ever": [
    ["unbounded"],
    `const errors = [];
     Serial1.on("data", (text) => text.includes("\\x06\\x40") && errors.push(...text.repeat(4)));`,
  ],
  "a board that has been unplugged is never read again": [
    ["stuck", "misjudged"],
    `const seen = {};
     wrap(I2C1, "readReg", (read, address, ...args) => {
       if (seen[address] === "gone") throw new Error("gone");
       try { const bytes = read(address, ...args); seen[address] = "here"; return bytes; }
       catch (error) { if (seen[address]) seen[address] = "gone"; throw error; }
     });`,
  ],
};

/** The table plays on, and keeps the rules, but a player misses something. Each has its detail. */
export const SILENT_BUGS = {
  "every second Roll press is ignored": [
    "input 12 of board",
    `const ROLL = 16, wasDown = {};
     let presses = 0;
     wrap(I2C1, "readReg", (read, address, ...args) => {
       const [high, low] = read(address, ...args);
       const isDown = !(high & ROLL);
       // Bounce is no new press.
       if (isDown && getTime() - (wasDown[address] ?? -1) > 0.1) presses++;
       if (isDown) wasDown[address] = getTime();
       return [presses % 2 ? high : high | ROLL, low];
     });`,
  ],
  "motors never start": ["felt at no seat", `wrap(Jolt, "setDriverMode", () => {});`],
  "stopping one motor stops them all": [
    "felt at no seat",
    `const write = analogWrite;
     analogWrite = (pin, duty) => (duty ? write(pin, duty) : digitalWrite(pin, 0));`,
  ],
  "the screen is never switched on": [
    "the screen is dark",
    `const off = (part) => (typeof part === "string" ? part.replace("\\xaf", "\\xae") : part);
     wrap(I2C1, "writeTo", (write, ...args) => write(...args.map(off)));`,
  ],
  "the screen stops changing": [
    "does not show what was last drawn",
    `let writes = 0;
     wrap(I2C1, "writeTo", (write, ...args) => ++writes > 100 || write(...args));`,
  ],
  "every seventh word is lost": [
    "not heard whole",
    `let commands = 0;
     wrap(Serial1, "write", (write, ...data) =>
       ++commands % 7 ? write(...data) : write("\\x7e\\xff\\x06\\x0f\\0\\x01\\x01\\xef"));`,
  ],
};

/** Careful play of the right game shows these. Each has its check, its detail and that game. */
export const PLAIN_BUGS = {
  "the page in use is erased": [
    "lost",
    "the newest record was destroyed",
    "game teams",
    `let last;
     wrap(require("Flash"), "write", (write, bytes, address) => write(bytes, (last = address)));
     wrap(require("Flash"), "erasePage", (erase, address) => erase(last || address));`,
  ],
  "the dice are read one pip off": [
    "illegal",
    "a roll that the dice and the rules do not give",
    "game solitaire\nroll 2 2",
    `wrap(E, "hwRand", (random) => random() ^ 1);`,
  ],
  "tiles 3 and 4 are swapped": [
    "illegal",
    "while tile 3 of seat 1 was wrong",
    "game solitaire\nroll 1 2\nflip 4",
    `wrap(I2C1, "readReg", (read, ...args) => {
       const [high, low] = read(...args);
       return [high, (low & ~12) | ((low & 4) << 1) | ((low & 8) >> 1)];
     });`,
  ],
  "the buttons are dead": [
    "silent",
    "was not answered",
    "game tiling",
    `wrap(I2C1, "readReg", (read, ...args) => [255, read(...args)[1]]);`,
  ],
  "the tiles are dead": [
    "misjudged",
    "to go",
    "game solitaire",
    `wrap(I2C1, "readReg", (read, address, ...args) => {
       const [high, low] = read(address, ...args);
       return address === 0x20 ? [high | 15, 255] : [high, low];
     });`,
  ],
  "a motor is never stopped": [
    "unbounded",
    "motor",
    "game solitaire",
    `const write = analogWrite;
     digitalWrite = () => {};
     analogWrite = (pin, duty, options) => duty && write(pin, duty, options);`,
  ],
  "a fight earns a point too many": [
    "illegal",
    "no action and no throw",
    "game castle",
    misreading(CastleFile.Sheet, At.Points, Combination.Count, "(points) => points + 1"),
  ],
  "a piece may start anywhere": [
    "illegal",
    "touches nothing",
    "game tiling",
    // The red squares of the first three rows.
    misreading(
      TilingFile.Sheet,
      Header.Masks + 8 * (image[TilingFile.Sheet][Header.Height] + 2) + 4,
      9,
      "() => 255",
    ),
  ],
};
