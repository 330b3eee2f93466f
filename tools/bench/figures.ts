// Works out each budget's figure from sessions timed on the real interpreter.
import type { Image } from "../../formats/image";
import { failure } from "../errors";
import { storageBytes } from "../storage-size";
import type { BudgetKey } from "./budgets";
import { measureDebounceMs } from "./debounce";
import { phoneRecording } from "./phone";
import { RADIO_IDLE_SECONDS, radioRecording } from "./radio";
import { type Cost, type Measured, percentile, type Span, variablesIn } from "./recording";
import { type Marks, marksOf, unitsIn } from "./spans";
import { loadBenches, TOOL_GAMES } from "../games";
import type { Bench, Budgeted } from "../games/game";

function sessionsOf(benches: Bench[]): Bench["sessions"] {
  const withPhone = benches.flatMap((bench) => bench.withPhone);
  return {
    ...Object.fromEntries(benches.flatMap((bench) => Object.entries(bench.sessions))),
    radio: radioRecording,
    phone: (image) => phoneRecording(image, withPhone),
  };
}

const SPEECH = "Serial1.write";
const PRINT = "console.log";
const MOTOR = "analogWrite";
const WATCHDOG = "E.enableWatchdog";

/** The JSON line of `bench`. */
export interface Figures extends Record<BudgetKey, number> {
  interpreter: string;
  /** Whether its variables are as many and as large as a Jolt.js's. */
  isSizedLikeTheBoard: boolean;
  moveCheckBaseline: { mean: number; worst: number };
  /** As `verdict`, but to the speech module alone. */
  verdictSpoken: number;
  /** All the work from a switch's first edge to the first output, debouncing included. */
  verdictFromFirstEdge: number;
  /** As `idlePerSecond`, by what is on the air. */
  idleWithRadio: Record<string, number>;
  longestCallbackIn: Record<string, number>;
  variablesIn: Record<string, number>;
  /** Time for which I2C would block the processor, on top of the units. */
  busMs: { idlePerSecond: number; perAction: number; boot: number };
}

const most = (values: number[]): number => percentile(values, 100);

function spansOf({ spans }: Measured, kind: string): Span[] {
  return spans.filter((span) => span.kind === kind);
}

/** Power-on comes before any game. It lasts until the table is built, and has started its watchdog. */
export function callbacksInPlay(costs: Cost[]): Cost[] {
  let isStarting = false;
  return costs.filter(({ event }) => {
    const isInPlay = !(isStarting ||= event.kind === "boot") && event.kind !== "probe";
    if (event.calls.some(({ name }) => name === WATCHDOG)) isStarting = false;
    return isInPlay;
  });
}

const longestCallback = ({ costs }: Measured): number =>
  most(callbacksInPlay(costs).map(({ units }) => units));

/** The marks of each span of this kind. Each must have one of `outputs`. */
function marksIn(measured: Measured, kind: string, outputs: string[]): Marks[] {
  return spansOf(measured, kind).map((span) => {
    const marks = marksOf(span, measured.costs, outputs);
    if (!marks) throw failure(`the firmware gave no answer to "${span.label}"`);
    return marks;
  });
}

const latency = ({ lastRead, output }: Marks): number => output - lastRead;

/** Speech starts before the move is looked up, so this runs on until the last word is queued. */
const slowestHint = (coach: Measured, kind: string): number =>
  most(marksIn(coach, kind, [PRINT]).map((marks) => marks.outputsCallback - marks.lastRead));

export async function measureFigures(
  image: Image,
  runs: number,
  onPart: (name: string) => void,
): Promise<Figures> {
  const benches = await loadBenches();
  const { idleSeconds, measureMoveCheck, measureGrowth } = benches[0].budgeted as Budgeted;
  const sessions: Record<string, Measured> = {};
  const longestCallbackIn: Record<string, number> = {};
  for (const [name, record] of Object.entries(sessionsOf(benches))) {
    onPart(name);
    sessions[name] = await record(image).measure(runs);
    longestCallbackIn[name] = longestCallback(sessions[name]);
  }
  onPart("move check");
  const moveCheck = await measureMoveCheck(image);
  onPart("200 games");
  const variableGrowth = await measureGrowth(image);

  const { play, table, coach, radio } = sessions;
  const { version, memoryBefore } = play.playback;
  const actions = spansOf(play, "verdict");
  const verdicts = marksIn(play, "verdict", [SPEECH, MOTOR]);
  const [idle] = spansOf(table, "idle");
  const [resume] = spansOf(table, "resume");
  return {
    moveCheck: moveCheck.worst,
    verdict: percentile(verdicts.map(latency), 99),
    debounceMs: measureDebounceMs(image),
    longestCallback: most(Object.values(longestCallbackIn)),
    idlePerSecond: unitsIn(idle, table.costs) / idleSeconds,
    hint: slowestHint(coach, "hint"),
    teamHint: slowestHint(coach, "teamHint"),
    boot: marksIn(table, "resume", [PRINT])[0].output,
    variables: most([...variablesIn(play), ...variablesIn(table)]),
    variableGrowth,
    storageBytes: storageBytes(image),
    interpreter: version,
    isSizedLikeTheBoard: memoryBefore.total === 12_000 && memoryBefore.blocksize === 14,
    moveCheckBaseline: { mean: moveCheck.baselineMean, worst: moveCheck.baselineWorst },
    verdictSpoken: percentile(marksIn(play, "verdict", [SPEECH]).map(latency), 99),
    verdictFromFirstEdge: percentile(
      verdicts.map(({ output }) => output),
      50,
    ),
    idleWithRadio: Object.fromEntries(
      spansOf(radio, "radio idle").map((span) => [
        span.label,
        unitsIn(span, radio.costs) / RADIO_IDLE_SECONDS,
      ]),
    ),
    longestCallbackIn,
    variablesIn: Object.fromEntries(
      TOOL_GAMES.filter(({ name }) => name in sessions).map(({ name }) => [
        name,
        most(variablesIn(sessions[name])),
      ]),
    ),
    busMs: {
      idlePerSecond: idle.busMs / idleSeconds,
      perAction: percentile(
        actions.map(({ busMs }) => busMs),
        50,
      ),
      boot: resume.busMs,
    },
  };
}
