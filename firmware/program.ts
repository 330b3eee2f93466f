// The table's program: the kernel, with these games and these apps.
import type { Hal } from "../hal/hal";
// First, so that it lies early in the file. A failed read's stack trace costs 1.5 ms for each KiB
// ahead of each caller, and most callers are the kernel's.
import { boot } from "./kernel/boot";
import { createMenu } from "./apps/menu/menu";
import { mainPage } from "./apps/menu/pages";
import { radioItem, startRadio } from "./apps/radio/socket";
import { createApi } from "./console";
import { Owner } from "./contract";
import { GAMES } from "./games/list";

export function runTable(hal: Hal): void {
  boot(hal, {
    games: GAMES,
    createMenu: (host) => createMenu(host, mainPage(host, GAMES, radioItem(host))),
    startApps(host, trustsSaved) {
      hal.system.expose(createApi(host, GAMES));
      if (trustsSaved) startRadio(host);
      // Nobody can have connected yet, so this need not hold up the greeting's text.
      if (hal.files.has("dw.phone"))
        host.steps.job(() => host.load(["phone"], host, () => {}), Owner.Table);
    },
  });
}
