import { Bus, Pin } from "../pins";
import { Reading, type Switches } from "../switches";

/**
 * Espruino 2v29 drives only one hardware I2C bus on this chip: I2C2 silently does nothing. Software
 * I2C cannot tell that a device is absent. So the one bus is moved to whichever port needs it.
 *
 * The switches are read in the middle of other code, so each move shares one statement with its
 * transfer. And a device that does not answer throws, which takes 2 ms from code in RAM, but up to
 * 50 ms more for each caller that is read from a file: Espruino counts lines for a stack trace.
 */
export interface I2cPorts {
  readPanel: Switches["read"];
  /** False if there is no answer, as for the next. */
  writeScreen(commands: EspruinoBytes): boolean;
  /** Sends each page from `page` up to `end`, behind its header, and calls `before` ahead of each. */
  writePages(
    headers: string[],
    pages: Uint8Array[],
    page: number,
    end: number,
    before: () => void,
  ): boolean;
  /** Undefined if there is no answer. */
  readScreenStatus(): number | undefined;
}

export const enum Control {
  Commands = 0x00,
  Data = 0x40,
  OneCommand = 0x80,
}

const enum Expander {
  /**
   * A read of two bytes from here gives port 1, then port 0. Starting at port 0 would leave the
   * pointer at 0x00, where a read of any other chip on the bus clears this one's interrupt.
   */
  InputPort1 = 0x01,
}

export function createI2cPorts(): I2cPorts {
  const bus = I2C1;
  let port = {};
  const panels = { sda: Pin.PanelSda, scl: Pin.PanelScl, bitrate: Bus.PanelBitrate };
  const screen = { sda: Pin.ScreenSda, scl: Pin.ScreenScl, bitrate: Bus.ScreenBitrate };

  return {
    readPanel(panel, bytes?: Uint8Array) {
      "ram";
      try {
        return (
          port === panels || bus.setup((port = panels)),
          (bytes = bus.readReg(Bus.FirstPanelAddress + panel, Expander.InputPort1, 2)),
          ((bytes[0] << 8) | bytes[1]) ^ 0xffff
        );
      } catch {
        return Reading.NoAnswer;
      }
    },
    writeScreen(commands) {
      "ram";
      try {
        return (
          port === screen || bus.setup((port = screen)),
          bus.writeTo(Bus.ScreenAddress, Control.Commands, commands),
          true
        );
      } catch {
        return false;
      }
    },
    writePages(headers, pages, page, end, before) {
      "ram";
      try {
        for (; page < end; page++) {
          before();
          bus.writeTo(
            (port === screen || bus.setup((port = screen)), Bus.ScreenAddress),
            headers[page],
            pages[page],
          );
        }
        return true;
      } catch {
        return false;
      }
    },
    readScreenStatus() {
      "ram";
      try {
        return (
          port === screen || bus.setup((port = screen)),
          bus.readReg(Bus.ScreenAddress, Control.Commands, 1)[0]
        );
      } catch {
        return undefined;
      }
    },
  };
}
