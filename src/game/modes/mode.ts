// What a mode adds to the game's menus: ways to start, saved games and links. `index.ts` lists the modes.
import type { RuleSet } from '../../core/rules/rule-set';
import type { Viewer } from '../../core/rules/view';
import type { SaveHead } from '../career/save-format';
import type { Services } from '../career/services';
import type { Seeds } from '../match/new-game';
import type { Badge } from '../shell/feedback';
import type { Entry } from '../shell/menu';
import type { Exits } from '../shell/menu-screen';
import type { Screen } from '../shell/screen';
import type { SavedGame } from './saved-game';

/** What a cabinet's title calls out. */
export interface Challenge {
  readonly dare: string;
  readonly holder: string;
}

/** A main game. It stands on the title screen at home, and leads a cabinet's menu and its Attract. */
export interface Headline extends Offer {
  readonly start: () => void;
  /** A few words under its name on the title screen. */
  readonly caption: () => string;
  readonly challenge: () => Challenge;
  /** Screens to look at. None if they cannot be loaded. */
  readonly showcase: () => Promise<Screen[]>;
}

/** A way to start a game, as PlayerSelect lists it. */
export interface Offer {
  /** An operator withholds offers by this. */
  readonly id: string;
  /** Its place in the list, from the top. */
  readonly place: number;
  /** How many people must pay for it. */
  readonly people: number | 'each';
  /** It is played under the rules chosen beside it, which must then be playable. */
  readonly usesRules: boolean;
  /** How it reads now. */
  readonly entry: () => Omit<Entry, 'id' | 'choose'>;
  readonly start: (rules: RuleSet) => void;
}

/** How a save of a mode's own is listed, previewed and resumed. */
export interface SaveClaim {
  readonly label: string;
  readonly viewer: Viewer;
  readonly resume: () => void;
}

/** A mode leaves out the parts that it has no use for. */
export interface Mode {
  /** Called each time that PlayerSelect opens. */
  offers?(): Offer[];
  readonly headline?: Headline;
  /** For the title screen at home, after the headlines. */
  titleEntries?(): Entry[];
  /** `null` for another mode's save. */
  claim?(head: SaveHead): SaveClaim | null;
  /** The games that it keeps by itself, as of the last `refresh`. */
  savedGames?(): SavedGame[];
  refresh?(): Promise<void>;
  /** For the title screen. */
  badges?(): Badge[];
  /**
   * The title screen has first come up. Returns whether the mode opens something, as the address may ask it to,
   * or `recovering`: the game that was running when a fault reloaded the page.
   */
  begin?(address: URLSearchParams, recovering?: string): boolean;
}

export interface ModeContext {
  readonly services: Services;
  readonly seeds: Seeds;
  /** Of any menu above the title screen. */
  readonly exits: Exits;
  readonly goHome: () => void;
  /** Starts any mode's offer, by its id. */
  readonly start: (id: string, rules: RuleSet) => void;
}
