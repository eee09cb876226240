// How the cost of a hard move and of loading a save grow with the sea and the record.
import { chooseMove } from '../../src/core/ai/levels';
import { replayView } from '../../src/core/match/replay';
import { createRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { unsealSave } from '../../src/game/career/save-format';
import { median, recordOn, saveOf } from './games';

const SIDES = [10, 30, 100];
const SHARE_FIRED = 0.35;
const ROUNDS = 9;
const ROUND_MS = 120;
/** How far above proportional a ratio may lie and still be noise. */
const TOLERANCE = 1.25;

function millisecondsOf(task) {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < ROUND_MS; runs++) task();
  return (performance.now() - start) / runs;
}

/** The cases take turns, so that a busy moment of the machine costs them all alike. */
function perUnit(name, cases) {
  const rounds = Array.from({ length: ROUNDS }, () => cases.map(({ task }) => millisecondsOf(task)));
  const costs = cases.map((_, index) => median(rounds.map((round) => round[index])));
  return cases.slice(1).map(({ label, units }, index) => ({
    name: `${name}, ${label}`,
    ms: costs[index + 1],
    baselineMs: costs[0],
    ratio: costs[index + 1] / costs[0],
    limit: (units / cases[0].units) * TOLERANCE,
  }));
}

export function measureGrowth() {
  const random = createRandom('aim');
  const games = SIDES.map((side) => ({ side, record: recordOn(side, SHARE_FIRED) }));
  const moves = games.map(({ side, record }) => {
    const view = unwrap(replayView(record, 0));
    return { label: `${side}×${side}`, units: side * side, task: () => chooseMove('hard', view, 0, random) };
  });
  const loads = games.map(({ record }) => {
    const save = saveOf(record);
    return {
      label: `${record.entries.length} moves`,
      units: record.entries.length,
      task: () => unwrap(replayView(unwrap(unsealSave(save)).record, 0)),
    };
  });
  return [...perUnit('Hard move', moves), ...perUnit('Loading a save', loads)];
}
