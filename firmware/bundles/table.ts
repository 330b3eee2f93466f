// The table's program, on Jolt.js.
import { createChance } from "../../hal/espruino/chance";
import { createClock } from "../../hal/espruino/clock";
import { createSpeaker } from "../../hal/espruino/dfplayer";
import { createFiles } from "../../hal/espruino/files";
import { createFlash } from "../../hal/espruino/flash";
import { createI2cPorts } from "../../hal/espruino/i2c";
import { createMotors } from "../../hal/espruino/motors";
import { createSwitches } from "../../hal/espruino/pca9555";
import { createScreen } from "../../hal/espruino/ssd1306";
import { createSupply } from "../../hal/espruino/supply";
import { createSystem } from "../../hal/espruino/system";
import { FileName } from "../kernel/files";
import { runTable } from "../program";

const files = createFiles();
const supply = createSupply();
const clock = createClock();
const i2c = createI2cPorts();

runTable({
  clock,
  switches: createSwitches(i2c.readPanel),
  speaker: createSpeaker(),
  motors: createMotors(supply),
  screen: createScreen(i2c, clock, files.text(FileName.Font)),
  chance: createChance(),
  system: createSystem(),
  flash: createFlash(),
  files,
  supply,
});
