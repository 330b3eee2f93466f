import type { Heard, Scanner } from "../scanner";

const enum Limit {
  /** Packets remembered before all are forgotten, so that a crowd cannot fill the memory. */
  Remembered = 40,
  AddressLength = 17,
}

const enum Name {
  StaticAddress = " random",
  DeviceInformation = "180a",
}

/**
 * Espruino works off queued adverts in one run, which no timer task cuts into. So `attend` is called
 * between them, and the filtering is done here: Espruino's own filters would hide a crowd's run.
 */
export function createScanner(attend: () => void): Scanner {
  // A resting Pixels die repeats itself five times a second, so what a repeat needs is declared
  // here and first: Espruino finds a global only after searching every other scope.
  let repeats: Record<string, string> = {};
  /** The addresses and companies to be heard. */
  let wanted: Record<string, boolean> = {};
  let isSearching = false;
  const textOf = E.toString;
  const Bytes = Uint8Array;
  let remembered = 0;
  let gists: Record<string, string> = {};
  let tellingBytes: number | undefined;
  let listener: (heard: Heard) => boolean;

  /** True if its repeats can be dropped. */
  function offer(packet: EspruinoPacket, key: string, gist: string): boolean {
    const data = new Bytes(packet.data);
    let end = 0;
    while (data[end]) end += data[end] + 1;
    // Espruino believes each field's length byte, and fills a cut field from whatever lies beyond.
    if (end > data.length || packet.id.substr(Limit.AddressLength) !== Name.StaticAddress)
      return true;
    gists[key] = gist;
    const information = packet.serviceData && packet.serviceData[Name.DeviceInformation];
    attend();
    return listener({
      address: packet.id.substr(0, Limit.AddressLength),
      payload: packet.manufacturerData && new Bytes(packet.manufacturerData),
      company: packet.manufacturer,
      information: information && new Bytes(information),
      strengthDbm: packet.rssi,
    });
  }

  function pass(packet: EspruinoPacket, key: string, text: string): void {
    if (repeats[key] === text) return;
    const gist =
      tellingBytes &&
      packet.manufacturerData &&
      textOf(packet.manufacturerData).substr(0, tellingBytes);
    if (gist && gist === gists[key] && repeats[key]) return void (repeats[key] = text);
    if (!(key in repeats) && ++remembered > Limit.Remembered) {
      repeats = {};
      gists = {};
      remembered = 1;
    }
    text = offer(packet, key, gist || "") ? text : "";
    repeats[key] = text;
    attend();
  }

  const isSought = (packet: EspruinoPacket): unknown =>
    wanted[packet.manufacturer as number] || packet.serviceData?.[Name.DeviceInformation];

  /** It must give nothing back: Espruino never frees a scan callback's result. */
  const onPacket = (packet: EspruinoPacket): void => (
    attend(),
    (wanted[packet.id] || (isSearching && isSought(packet))) &&
    repeats[packet.id] !== textOf(packet.data)
      ? pass(packet, packet.manufacturerData ? packet.id : "+" + packet.id, textOf(packet.data))
      : undefined
  );

  function stop(): void {
    NRF.setScan();
    wanted = {};
    isSearching = false;
    repeats = {};
    gists = {};
    remembered = 0;
  }

  return {
    hearAgain: (address) => void (repeats[address + Name.StaticAddress] = ""),
    start(request, onHeard) {
      stop();
      listener = onHeard;
      tellingBytes = request.tellingBytes;
      request.addresses.forEach((address) => (wanted[address + Name.StaticAddress] = true));
      request.companies.forEach((company) => (isSearching = wanted[company] = true));
      NRF.setScan(onPacket, { active: request.wantsResponses });
    },
    stop,
  };
}
