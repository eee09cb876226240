// The tones that the recipes give for music, effects and voices, with no audio context.
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { createRandom } from '../../src/core/random';
import { CHARACTERS } from '../../src/core/rules/characters';
import { TIMELINE } from '../../src/game/match/timeline';
import { BATTLE_MOODS } from '../../src/game/shell/screen';
import { PACES } from '../../src/game/shell/settings';
import { tonesOfEffect } from '../../src/view/audio/effects';
import { Music } from '../../src/view/audio/music';
import { pitchOf } from '../../src/view/audio/notes';
import { EFFECTS, MUSIC } from '../../src/view/audio/recipes';
import { tonesOfSpeech } from '../../src/view/audio/speech';

const steady = { vary: () => 1 };
const endOf = (tones) => Math.max(...tones.map(({ delay, seconds }) => delay + seconds));

function perform(theme, layer = 0) {
  const music = Object.assign(new Music(steady, null, theme), { layer });
  return { music, take: (steps) => range(steps).map(() => music.next().tones) };
}

describe.each(['menu', 'battle'])('the %s music', (name) => {
  const theme = MUSIC[name];
  const steps = theme.tune.flat().length;

  it('runs for 90 s before it repeats', () => {
    const played = perform(theme)
      .take(steps * 2)
      .map((tones) => JSON.stringify(tones));
    const period = range(steps + 1).find((gap) => gap && range(steps).every((at) => played[at] === played[at + gap]));
    expect(period * theme.stepSeconds).toBeGreaterThanOrEqual(90);
  });

  it('has whole bars, and a tune that opens each on a note of its chord', () => {
    const bars = [theme.tune, ...theme.parts.map((part) => part.bars ?? [])].flat();
    expect(new Set(bars.map((bar) => bar.length))).toEqual(new Set([6]));
    expect(theme.harmony).toHaveLength(theme.tune.length);
    const letter = (note) => note.slice(0, -1);
    const clashes = theme.tune.filter(
      ([note], bar) =>
        !'.-'.includes(note) && !MUSIC.chords[theme.harmony[bar]].split(' ').map(letter).includes(letter(note)),
    );
    expect(clashes).toEqual([]);
  });
});

describe('the layers of the battle music', () => {
  it('each add to the one before', () => {
    const counts = BATTLE_MOODS.map((_, layer) => perform(MUSIC.battle, layer).take(480).flat().length);
    for (const layer of range(counts.length - 1)) expect(counts[layer + 1]).toBeGreaterThan(counts[layer]);
  });

  it('come in on the next bar, and the tune goes on', () => {
    const [thin, full] = [0, 4].map((layer) => perform(MUSIC.battle, layer).take(18));
    const { music, take } = perform(MUSIC.battle);
    take(8);
    music.layer = 4;
    expect(take(10)).toEqual([...thin.slice(8, 12), ...full.slice(12)]);
  });

  it('go on from the same phrase after a pause', () => {
    const { music, take } = perform(MUSIC.battle);
    const before = take(30);
    music.stop();
    expect(take(6)).toEqual(before.slice(24));
  });
});

describe('effects', () => {
  it('are each their own, and layered', () => {
    const all = Object.values(EFFECTS).map((effect) => tonesOfEffect(effect, {}, steady));
    expect(new Set(all.map((tones) => JSON.stringify(tones))).size).toBe(all.length);
    expect(Math.min(...all.map((tones) => tones.length))).toBeGreaterThan(1);
  });

  it.each(['normal', 'fast'])('of long beats fit them at the %s speed', (speed) => {
    for (const { cue, cueAgainstYou = cue, length } of Object.values(TIMELINE).filter((row) => row.length !== 'impact'))
      for (const name of [cue, cueAgainstYou]) {
        const ms = PACES[speed][length];
        const share = endOf(tonesOfEffect(EFFECTS[name], { ms }, steady)) / (ms / 1000);
        expect(share, name).toBeGreaterThan(0.6);
        expect(share, name).toBeLessThan(name === 'lastShot' ? 0.8 : 1.15);
      }
  });

  it('climb with each hit in a row, and stop climbing before they shriek', () => {
    const bell = (climb) => tonesOfEffect(EFFECTS.hit, { climb }, steady)[EFFECTS.hit.tones.length].hz;
    const expected = ['D5', 'F5', 'G5', 'A5', 'G6'].map((note) => expect.closeTo(pitchOf(note)));
    expect([0, 1, 2, 3, 50].map(bell)).toEqual(expected);
  });
});

it.each(CHARACTERS)('%s gloats upwards, cries out and falls when hurt, and trails off when beaten', (character) => {
  const [calm, gloating, hurt, beaten] = ['calm', 'gloating', 'hurt', 'beaten'].map((expression) => {
    const tones = tonesOfSpeech({ character, expression, syllables: 40 }, createRandom(1));
    return { first: tones[1].hz, last: tones.at(-1).toHz, seconds: endOf(tones) };
  });
  expect(gloating.last).toBeGreaterThan(gloating.first);
  expect(hurt.first).toBeGreaterThan(Math.max(calm.first, hurt.last) * 1.5);
  expect(beaten.last).toBeLessThan(calm.last);
  expect(beaten.seconds).toBeGreaterThan(calm.seconds);
  expect(beaten.seconds).toBeLessThan(2.2);
});
