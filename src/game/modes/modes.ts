// All the modes as one, for the menus: their offers in order, and their saved games in one list.
import { replayView } from '../../core/match/replay';
import { refuse, type Result } from '../../core/result';
import { rulesName } from '../../core/rules/naming';
import type { RuleSet } from '../../core/rules/rule-set';
import type { View } from '../../core/rules/view';
import { perLanguage } from '../../core/text';
import type { SaveEntry } from '../career/saves';
import type { Services } from '../career/services';
import { Seeds } from '../match/new-game';
import type { Badge } from '../shell/feedback';
import type { Entry } from '../shell/menu';
import type { Exits } from '../shell/menu-screen';
import { MODES } from './index';
import type { Headline, Mode, Offer } from './mode';
import { savedDetail, unreadableGame, type SavedGame } from './saved-game';

export class Modes {
  /** Of any menu above the title screen. */
  readonly exits: Exits;
  private readonly all: readonly Mode[];

  constructor(
    private readonly services: Services,
    seed: string | undefined,
    goHome: () => void,
  ) {
    const { navigator } = services;
    const exits = { back: () => navigator.pop(), escape: () => navigator.popTo(1) };
    const start = (id: string, rules: RuleSet) =>
      this.offers()
        .find((offer) => offer.id === id)
        ?.start(rules);
    const context = { services, seeds: new Seeds(services, seed), exits, goHome, start };
    this.exits = exits;
    this.all = MODES.map((create) => create(context));
  }

  get badges(): Badge[] {
    return this.all.flatMap((mode) => mode.badges?.() ?? []);
  }

  get headlines(): Headline[] {
    return this.all.flatMap((mode) => mode.headline ?? []);
  }

  get titleEntries(): Entry[] {
    return this.all.flatMap((mode) => mode.titleEntries?.() ?? []);
  }

  offers(): Offer[] {
    return this.all.flatMap((mode) => mode.offers?.() ?? []).sort((a, b) => a.place - b.place);
  }

  async refresh(): Promise<void> {
    await Promise.all(this.all.map(async (mode) => mode.refresh?.()));
  }

  /** Returns whether a mode has opened something. */
  begin(address: URLSearchParams, recovering?: string): boolean {
    return this.all.some((mode) => mode.begin?.(address, recovering));
  }

  /** These saves and the games that modes keep by themselves, newest first. */
  savedGames(saves: readonly SaveEntry[]): SavedGame[] {
    return [
      ...saves.map((save) => this.savedGame(save)),
      ...this.all.flatMap((mode) => mode.savedGames?.() ?? []),
    ].sort((a, b) => b.savedAt - a.savedAt);
  }

  savedGame({ id, head, isOnlyInMemory }: SaveEntry): SavedGame {
    const { saves } = this.services;
    const remove = () => saves.remove(id);
    if (!head.ok) return unreadableGame(id, head, remove);
    const claims = perLanguage(() => this.all.flatMap((mode) => mode.claim?.(head.value) ?? []));
    const [claim] = claims();
    if (!claim) return unreadableGame(id, refuse('newer-version'), remove);
    const { header, savedAt, wasInterrupted } = head.value;
    const preview = async (): Promise<Result<View>> => {
      const opened = await saves.open(id);
      return opened.ok ? replayView(opened.value.record, claim.viewer) : opened;
    };
    const detail = perLanguage(() => savedDetail(savedAt, rulesName(header.rules), isOnlyInMemory));
    return {
      id,
      get label() {
        return (claims()[0] ?? claim).label;
      },
      get detail() {
        return detail();
      },
      savedAt,
      wasInterrupted,
      preview,
      resume: claim.resume,
      remove,
    };
  }
}
