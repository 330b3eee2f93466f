// Scanning, on the table, and everything that the die uses on a Puck.js.

interface EspruinoPacket {
  /** The address, a space, and its type. */
  id: string;
  rssi: number;
  data: ArrayBuffer;
  /** These two are only in what `setScan` hands over. */
  manufacturer?: number;
  serviceData?: Record<string, ArrayBuffer | undefined>;
}

interface EspruinoRadio {
  /** With no arguments it stops. A scan that is running keeps its old `active`. */
  setScan(listener?: (packet: EspruinoPacket) => void, options?: { active: boolean }): void;
  setAdvertising(
    services: object,
    options: {
      manufacturer: number;
      manufacturerData: Uint8Array;
      interval: number;
      connectable: boolean;
      scannable: boolean;
      showName: boolean;
      name: string;
    },
  ): void;
  /** Stops advertising, and drops any connection. */
  sleep(): void;
  wake(): void;
  getSecurityStatus(): { connected: boolean };
}

interface EspruinoUtilities {
  toString(this: void, data: ArrayBuffer): string;
  getBattery(): number;
}

interface EspruinoAxes {
  x: number;
  y: number;
  z: number;
}

declare const Puck: {
  accelOn(samplesPerSecond: number): void;
  accelWr(register: number, value: number): void;
  on(event: "accel", listener: (sample: { acc: EspruinoAxes; gyro: EspruinoAxes }) => void): void;
};
