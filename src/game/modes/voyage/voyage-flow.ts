// The ways into a voyage: from the title screen, from the harbour, from a save and from a link.
import { refuse } from '../../../core/result';
import { text } from '../../../core/text';
import type { Terms } from '../../../core/voyage/log';
import { replayVoyage } from '../../../core/voyage/proof';
import { setSail } from '../../../core/voyage/voyage';
import { newId } from '../../match/new-game';
import type { Screen } from '../../shell/screen';
import type { ModeContext } from '../mode';
import { ChartScreen } from './chart';
import { harbourScreen } from './harbour';
import { termsIn, tidySeed } from './link';
import type { Progress } from './progress';
import { TopTenScreen } from './top-ten';
import { VoyageRun, type RunPlan } from './voyage-run';

const SEED_BYTES = 5;

export class VoyageFlow {
  constructor(
    private readonly context: ModeContext,
    private readonly progress: Progress,
  ) {}

  /** A first voyage, and every one on a cabinet, goes straight to its chart. */
  open(): void {
    const { services, exits } = this.context;
    const { navigator, saves, venue } = services;
    if (!venue.has('history')) return this.start(this.freshTerms());
    const loading = this.loadProgress().then(() => saves.entry(this.progress.current.latest));
    navigator.wait(loading, (save) => {
      const { latest } = this.progress.current;
      if (!latest) return this.start(this.freshTerms());
      const ways = {
        resume: save?.head.ok && saves.ids.includes(latest) ? () => this.resume(latest) : null,
        sail: (seed?: string) => this.start({ ...this.freshTerms(), ...(seed && { seed, isSeeded: true }) }),
        exits,
      };
      navigator.push(harbourScreen(services, this.progress, ways));
    });
  }

  followLink(address: URLSearchParams): void {
    const { navigator, feedback, site } = this.context.services;
    const terms = termsIn(address);
    // A reload must find the voyage's save, and not begin it again.
    site.remember(null);
    if (!terms.ok) return feedback.refuse(terms.message);
    const { value } = terms;
    if (value) navigator.wait(this.loadProgress(), () => this.start(value));
    else this.open();
  }

  resume(id: string): void {
    const { saves, navigator, feedback } = this.context.services;
    navigator.wait(Promise.all([saves.open(id), this.loadProgress()]), ([save]) => {
      if (!save.ok) return feedback.refuse(text.saves.cannotLoad({ reason: save.message }));
      const { voyage: log, record, earlier, bookmark, draft } = save.value;
      const battles = [...earlier, record];
      const voyage = log ? replayVoyage(log, battles) : refuse('damaged');
      if (!voyage.ok) return feedback.refuse(text.saves.cannotLoad({ reason: voyage.message }));
      this.run({ voyage: voyage.value, battles, bookmark, draft, depth: 1 });
    });
  }

  /** A chart, and the top ten if there is one. */
  showcase(): Screen[] {
    const { scores, feedback } = this.context.services;
    const nowhere = () => {};
    const chart = new ChartScreen(setSail(this.freshTerms(false)), [], { choose: nowhere, back: nowhere }, feedback);
    const { topTen } = scores.voyages;
    return topTen.length ? [chart, new TopTenScreen({ scores: topTen, leave: nowhere }, feedback)] : [chart];
  }

  private async loadProgress(): Promise<void> {
    if (this.context.services.venue.has('history')) await this.progress.load();
  }

  private freshTerms(isSeeded = this.context.seeds.isFixed): Terms {
    const { seeds, services } = this.context;
    const { rank, captain } = this.progress.current;
    return {
      seed: isSeeded ? tidySeed(seeds.next()) : services.platform.randomHex(SEED_BYTES),
      isSeeded,
      rank,
      captain,
    };
  }

  private start(terms: Terms, depth = this.context.services.navigator.depth): void {
    const { services } = this.context;
    this.run({
      voyage: setSail(terms),
      battles: [],
      bookmark: services.saves.bookmark(newId(services)),
      draft: null,
      depth,
    });
  }

  private run(plan: Pick<RunPlan, 'voyage' | 'battles' | 'bookmark' | 'draft' | 'depth'>): void {
    const { services, goHome } = this.context;
    // The harbour below would still offer the voyage that has ended.
    const again = () => this.start(this.freshTerms(), 1);
    new VoyageRun({ ...plan, progress: this.progress, again, goHome }, services).begin();
  }
}
