import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { deployFleet } from '../../src/core/ai/levels';
import { cellsOf } from '../../src/core/rules/layout';
import { PRESETS } from '../../src/core/rules/presets';
import { host, inStep, playOn, watch, Wire } from '../support/wire';

const keyOf = ({ x, y, vertical }) => `${x} ${y} ${vertical}`;
const partsOf = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(partsOf)] : [];

/** Every berth anywhere in these messages, under whatever name. */
const berthsIn = (messages) =>
  new Set(
    partsOf(messages)
      .filter((part) => 'vertical' in part)
      .map(keyOf),
  );

it.each(['classic', 'stealth', 'sea-battle'])('in %s no message, log or file gives a secret away', async (preset) => {
  const rules = PRESETS[preset];
  const server = await host();
  let [ann, bob] = [await Wire.to(server), await Wire.to(server)];
  const { code } = await ann.invite({ rules });
  let watcher = await watch(server, code);
  const heard = [[], [], []];
  async function rejoin() {
    await inStep(ann, bob, watcher);
    const wires = [ann, bob, watcher];
    for (const [viewer, wire] of wires.entries()) {
      await wire.must('look', { code, token: wire === watcher ? null : wire.token });
      await wire.must('pulse');
      heard[viewer].push(...wire.heard);
    }
    [ann, bob, watcher] = await Promise.all(wires.map((wire) => wire.reload(server)));
  }

  await bob.join(code);
  await inStep(ann, bob);
  const [drafts, fleets] = [0, 1].map(() => [0, 1].map(() => deployFleet('easy', rules, ann.random)));
  for (const wire of [ann, bob]) await wire.must('draft', { game: wire.game.id, layout: drafts[wire.seat] });
  await rejoin();
  for (const seat of [0, 1]) {
    await [ann, bob][seat].place(fleets[seat]);
    await rejoin();
  }
  await playOn([ann, bob], 36);
  await rejoin();
  await rejoin();

  const { view } = watcher.game;
  const wrecks = fleets.flatMap((fleet, seat) =>
    fleet.filter((berth, ship) => {
      const { marks } = view.captains[seat].sea;
      return cellsOf(berth, rules.fleet[ship].length).every(({ x, y }) => marks[y * rules.sea.width + x] === 'sunk');
    }),
  );
  expect([view.phase, wrecks.length > 0]).toEqual(['battle', true]);
  for (const [viewer, messages] of heard.entries()) {
    const known = [...wrecks, ...(drafts[viewer] ?? []), ...(fleets[viewer] ?? [])];
    expect(berthsIn(messages)).toEqual(new Set(known.map(keyOf)));
    const rivalsHits = partsOf(messages).filter(({ outcome, target }) => outcome === 'hit' && target !== viewer);
    expect(new Set(rivalsHits.map(({ ship }) => ship))).toEqual(new Set([null]));
  }

  await server.close();
  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), 'latin1'));
  for (const { token } of [ann, bob]) expect(JSON.stringify([heard, server.logs, files]).includes(token)).toBe(false);
  expect(JSON.stringify(heard)).not.toMatch(/[0-9a-f]{32}/);
  expect(JSON.stringify(server.logs)).not.toMatch(new RegExp(`vertical|${code}`));
});
