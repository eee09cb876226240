// The colours, type and measures of the whole game.
// Lengths are in layout units, which are never smaller than a CSS pixel on a phone.
import { language } from '../core/text/language';

import type { Sky } from '../game/shell/screen';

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
  waterLight: '#1570a0',
  waterDark: '#0e4f80',
  grid: '#7fc4dc',
  text: '#eaf4fb',
  muted: '#aecbdf',
  amber: '#ffc247',
  amberPanel: '#26261f',
  cursor: '#3d9bff',
  spent: '#b4b8bc',
  miss: '#ffffff',
  hit: '#ff4038',
  hitText: '#ff8f82',
  wreck: '#a31616',
  hull: '#46708c',
  sonar: '#52e6b4',
  /** What a muzzle flash has given away. */
  flash: '#ff9df0',
  paper: '#fff8e7',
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

/** Gold, silver and bronze. */
export const medalColours = [colours.amber, '#d5dfe6', '#e09a62'] as const;

export const fire = {
  core: '#fff6d6',
  bright: '#ffd257',
  flame: '#ff7a1a',
  ember: '#c2280f',
  smoke: '#2b3038',
  soot: '#15161d',
};

export const shipColours = {
  hull: '#6a7f98',
  boot: '#7d1f26',
  steel: '#b7c8d9',
  dark: '#333f4f',
  teak: '#9a8262',
  deck: '#566676',
  tarmac: '#48515d',
  line: '#f3d36b',
  window: '#ffe39a',
  wood: '#8a5a2b',
  sail: '#f6ecd4',
  stealth: '#4a34b8',
  wreck: '#8e1216',
  foam: '#9fe0ff',
};

export interface SkyColours {
  /** From overhead down to the horizon. */
  readonly air: readonly string[];
  /** From the horizon to the near edge. */
  readonly water: readonly string[];
  readonly cloud: string;
  /** What the crests reflect, and what the moon's path does. */
  readonly crest: string;
  readonly light: string;
}

export const skies = {
  clear: {
    air: ['#04081d', '#0b1440', '#232a6b', '#6b4488', '#d1707f'],
    water: ['#2c4f8f', '#123c6e', '#0b3159', '#072443', '#04152b'],
    cloud: '#5a4f96',
    crest: '#63b4ee',
    light: '#fff0c4',
  },
  overcast: {
    air: ['#070b1c', '#121b3a', '#283560', '#5c5078', '#d98f68'],
    water: ['#39507e', '#143a66', '#0c2f55', '#08233f', '#041327'],
    cloud: '#6a6590',
    crest: '#7cb4e2',
    light: '#ffe2bd',
  },
  rain: {
    air: ['#040818', '#0a1638', '#152a5e', '#2b4590', '#6f7fd0'],
    water: ['#27478f', '#0f356e', '#092b5b', '#062043', '#031129'],
    cloud: '#3a4c8c',
    crest: '#6fb0ff',
    light: '#d6e4ff',
  },
  dawn: {
    air: ['#120f3a', '#33206a', '#7a2f7d', '#dc5568', '#ffb066'],
    water: ['#7a4677', '#2f3670', '#192d5c', '#0e2045', '#07132b'],
    cloud: '#e0758a',
    crest: '#b29be0',
    light: '#ffc98a',
  },
  aurora: {
    air: ['#020714', '#05122b', '#082344', '#0c3f58', '#1f7f76'],
    water: ['#146066', '#0a3f59', '#07304d', '#05223b', '#031324'],
    cloud: '#3ff0b0',
    crest: '#5fe0cf',
    light: '#d8fff0',
  },
} as const satisfies Record<Sky, SkyColours>;

/** The font that comes with a language, and the letters that any language may need for a name. */
export const familyOf = (code: string): string => `nightfleet-${code}`;
export const EXTRA_FAMILY = 'nightfleet-extra';
/** A family that the page lacks would be looked for among the system's, which is slow. */
export function bodyFamilies(): string {
  const { code, facts } = language();
  return ['Oxanium', ...(facts.font ? [familyOf(code)] : []), EXTRA_FAMILY, 'sans-serif'].join();
}

export const fonts = {
  display: (size: number) => `400 ${size}px "Russo One", ${bodyFamilies()}`,
  body: (size: number) => `600 ${size}px ${bodyFamilies()}`,
};

/** How strongly a sea's grid shows. */
export const GRID_ALPHA = 0.26;
/** The sea shows through a panel. */
export const PANEL_ALPHA = 0.86;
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
  splash: 750,
  blast: 520,
  callout: 1000,
  afterglow: 1100,
  shake: 170,
  bob: 3400,
  beacon: 9000,
  warmUp: 600,
  glide: 420,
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

/** So much of the way from one colour to another, and then so much brighter. */
export function mixed(from: string, to: string, share: number, brightness = 1): string {
  const channel = (at: number) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16)) as [number, number];
    return Math.min(255, Math.round((a + (b - a) * share) * brightness))
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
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
