// One voyage as it stands and as it is saved: its choices and its battles. Each move and each choice is written at once.
import { at } from '../../../core/lists';
import type { GameRecord } from '../../../core/rules/record';
import type { Voyage } from '../../../core/voyage/voyage';
import type { Draft } from '../../career/drafts';
import { SaveWriter } from '../../career/save-writer';
import type { Bookmark } from '../../career/saves';
import type { Needs } from '../../career/services';

export class VoyageSave {
  readonly writer: SaveWriter;
  /** A move that is begun and not yet given. */
  draft: Draft | null = null;

  constructor(
    public voyage: Voyage,
    /** The last is under way, or the latest to be over. */
    public battles: readonly GameRecord[],
    bookmark: Bookmark,
    services: Needs<'saves' | 'feedback' | 'scheduler'>,
  ) {
    const write = (wasInterrupted: boolean) => {
      const { battle, draft } = this;
      const turn = at(battle.header.seats, 0).name;
      const note = { savedAt: services.scheduler.date(), turn, wasInterrupted, draft, voyage: this.voyage.log };
      return services.saves.write(battle, note, bookmark, this.battles.slice(0, -1));
    };
    this.writer = new SaveWriter(bookmark, write, services);
  }

  get battle(): GameRecord {
    return at(this.battles, this.battles.length - 1);
  }

  update(change: Partial<Pick<VoyageSave, 'voyage' | 'battles' | 'draft'>>): void {
    Object.assign(this, change);
    this.writer.saveSoon();
  }
}
