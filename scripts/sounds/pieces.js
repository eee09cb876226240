// Opens the studio in a browser's page, and lists what can be rendered there. The script and the tests share both.
import { build } from 'vite';

/** As a new player has them. */
const USUAL = { muted: false, effectsVolume: 80, musicVolume: 50 };
const FULL = { muted: false, effectsVolume: 100, musicVolume: 100 };

export const alone = (seconds, ...script) => ({ seconds, script: [[0, 'follow', 'silence', USUAL], ...script] });
export const background = (mood, seconds) => ({ seconds, script: [[0, 'follow', mood, USUAL]] });

/** More at once than a game ever plays, at full volume. */
const PILE_UP = {
  seconds: 4,
  script: [
    [0, 'follow', 'climax', FULL],
    ...[1, 1.1, 1.2].flatMap((at) =>
      ['hit', 'struck', 'sunk', 'shipLost', 'alarm', 'win'].map((cue) => [at, 'play', cue, { pan: 0.8 }]),
    ),
    [1, 'speak', { character: 'tusk', expression: 'gloating', syllables: 6 }],
  ],
};

/** From the last ship to the result, at the normal speed. */
const ENDING = {
  seconds: 16,
  script: [
    [0, 'follow', 'tension', USUAL],
    [2, 'follow', 'climax', USUAL],
    [2, 'play', 'alarm'],
    [6, 'follow', 'silence', USUAL],
    [6, 'play', 'lastShot'],
    [7.7, 'follow', 'sea', USUAL],
    [7.7, 'play', 'sunk'],
    [9.4, 'play', 'finale'],
    [11.7, 'play', 'win'],
  ],
};

export async function openStudio(page) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'scripts/sounds/studio.js', formats: ['iife'], name: 'studio' },
    },
  });
  await page.addScriptTag({ content: output[0].code });
  const { CUES, CHARACTERS, EXPRESSIONS, BATTLE_MOODS, MUSIC } = await page.evaluate(() => ({ ...window.studio }));
  const whole = ({ tune, stepSeconds }) => Math.round(tune.flat().length * stepSeconds);
  const named = (names, pieceOf) => Object.fromEntries(names.map((name) => [name, pieceOf(name)]));
  const line = (character) => (expression, place) => [place * 1.5, 'speak', { character, expression, syllables: 4 }];
  return {
    render: (piece) => page.evaluate((one) => window.studio.render(one), piece),
    effects: named(CUES, (cue) => alone(['win', 'loss'].includes(cue) ? 3.5 : 2.5, [0, 'play', cue])),
    voices: named(CHARACTERS, (character) => alone(7, ...EXPRESSIONS.map(line(character)))),
    backgrounds: {
      sea: background('sea', 30),
      menu: background('menu', whole(MUSIC.menu)),
      ...named(BATTLE_MOODS, (mood) => background(mood, whole(MUSIC.battle))),
    },
    scenes: { ending: ENDING, 'pile-up': PILE_UP },
  };
}
