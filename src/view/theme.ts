// The colours, type and measures of the whole game.
// Lengths are in layout units, which are never smaller than a CSS pixel on a phone.

export const colours = {
  night: '#06101d',
  dusk: '#0d2540',
  deep: '#091a2e',
  abyss: '#040b15',
  panel: '#081827',
  panelTop: '#0b1f32',
  panelEdge: '#22485f',
  key: '#16334a',
  keyTop: '#1c405c',
  keyEdge: '#4a7896',
  waterLight: '#11485c',
  waterDark: '#0a2c44',
  grid: '#7fc4dc',
  text: '#eaf4fb',
  muted: '#93b4ca',
  amber: '#ffc247',
  amberPanel: '#26261f',
  cursor: '#3d9bff',
  spent: '#9a9fa4',
  miss: '#ffffff',
  hit: '#ff4038',
  hitText: '#ff8f82',
  wreck: '#a31616',
  hull: '#46708c',
  sonar: '#52e6b4',
  sand: '#d8c28a',
  grass: '#3f7d4e',
} as const;

export const characterColours = {
  inky: '#c79bff',
  tusk: '#f0ad72',
  finn: '#6cc0ff',
  pinch: '#ff8575',
  pip: '#ffe14d',
  bosun: '#ffa3cf',
  rivet: '#d5dfe6',
  lily: '#6fdc6a',
} as const;

export const fonts = {
  display: (size: number) => `400 ${size}px "Russo One", sans-serif`,
  body: (size: number) => `600 ${size}px Oxanium, sans-serif`,
};

/** How strongly a sea's grid shows. */
export const GRID_ALPHA = 0.2;
export const SMALLEST_TEXT = 14;
/** The least size of anything that a finger must hit, other than a square of the sea. */
export const TOUCH_SIZE = 44;
/** The least size of a square that is aimed at. */
export const SMALLEST_CELL = 24;

/** Lengths of effects that only decorate, in milliseconds. Those that the game waits for are its `PACES`. */
export const timings = {
  swell: 5200,
  pulse: 1500,
  ripple: 900,
  flash: 260,
  sinking: 1300,
  shake: 170,
  radar: 6000,
  warmUp: 500,
};

/** A theme colour with transparency. */
export function faded(colour: string, alpha: number): string {
  return (
    colour +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

const BLACK = '#000000';
const WHITE = '#ffffff';

/** The high-contrast theme: what each colour is replaced with. */
export const HIGH_CONTRAST: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    (
      [
        'night',
        'dusk',
        'deep',
        'abyss',
        'panel',
        'panelTop',
        'key',
        'keyTop',
        'amberPanel',
        'waterLight',
        'waterDark',
      ] as const
    ).map((name) => [colours[name], BLACK]),
  ),
  ...Object.fromEntries((['text', 'muted', 'keyEdge'] as const).map((name) => [colours[name], WHITE])),
  [colours.panelEdge]: '#b4b4b4',
  [colours.hull]: '#c8c8c8',
  [colours.amber]: '#ffe600',
  [colours.cursor]: '#4fc3ff',
  [colours.hitText]: '#ffb3ab',
  [colours.wreck]: '#ff1f1f',
  [faded(colours.grid, GRID_ALPHA)]: '#8c8c8c',
};
