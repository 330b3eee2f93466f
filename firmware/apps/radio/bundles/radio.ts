import { createScanner } from "../../../../hal/espruino/scanner";
import { createRadioDice } from "../radio-dice";
import type { RadioDice } from "../socket";
import type { AppHost } from "../../../contract";

export const create = (host: AppHost): RadioDice =>
  createRadioDice(host, createScanner(host.attend));
