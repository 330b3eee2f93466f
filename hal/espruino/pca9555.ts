import { Panel, Pin } from "../pins";
import { Recovery, type Switches } from "../switches";

const enum Power {
  UpMs = 10,
  OffMs = Recovery.Ms - 2 * UpMs,
}

/** The expanders power up as inputs with pull-ups, so a replugged one needs no set-up. */
export function createSwitches(read: Switches["read"]): Switches {
  const powerUp = (): void => Jolt.Q0.setPower(true);
  let silentPanels = 0;

  function callRoll(): void {
    "ram";
    for (let panel = 0; panel < Panel.Count; panel++) {
      if (read(panel) < 0 && read(panel) < 0) silentPanels |= 1 << panel;
    }
  }

  pinMode(Pin.PanelInterrupt, "input_pullup");
  powerUp();
  setTimeout(callRoll, Power.UpMs);

  return {
    read,
    mayBeFitted: (panel) => !((silentPanels >> panel) & 1),
    lineLevel: digitalRead.bind(undefined, Pin.PanelInterrupt),
    // One watch for good: one made inside a watch's callback would be handed the same edge again.
    onSignal(listener) {
      setWatch(listener, Pin.PanelInterrupt, { repeat: true, edge: "falling", debounce: 0 });
    },
    recoverBus() {
      // Cutting the port's ground resets every chip on it, whatever state that chip is stuck in.
      Jolt.Q0.setPower(false);
      setTimeout(powerUp, Power.OffMs);
    },
    onMenuButton(listener) {
      setWatch(listener, Pin.MenuButton, { repeat: true, edge: "rising", debounce: 25 });
    },
  };
}
