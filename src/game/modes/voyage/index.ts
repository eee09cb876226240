// The voyage mode: an arcade run of seven battles for one player. The rest loads on first use.
import { shownName, text } from '../../../core/text';
import { whenLoaded } from '../../shell/later';
import { Preference } from '../../storage/preference';
import type { Mode, ModeContext } from '../mode';
import { PROGRESS_FORMAT } from './progress';
import type { VoyageFlow } from './voyage-flow';

export function voyageMode(context: ModeContext): Mode {
  const { services } = context;
  const progress = new Preference(services.store, PROGRESS_FORMAT);
  let flow: VoyageFlow | undefined;
  const load = () => import('./voyage-flow').then((part) => (flow ??= new part.VoyageFlow(context, progress)));
  const withFlow = (then: (loaded: VoyageFlow) => void) => whenLoaded(services, load(), then);
  return {
    headline: {
      id: 'voyage',
      place: 0,
      people: 1,
      usesRules: false,
      entry: () => ({ label: text.voyage.label, about: text.voyage.about }),
      caption: () => text.welcome.aboutVoyage,
      start: () => withFlow((loaded) => loaded.open()),
      challenge() {
        const [best] = services.scores.voyages.topTen;
        return best
          ? {
              dare: text.voyage.challenge.dare({ points: best.points }),
              holder: text.voyage.challenge.holder({ name: shownName(best.name) }),
            }
          : text.voyage.firstChallenge;
      },
      showcase: () =>
        load().then(
          (loaded) => loaded.showcase(),
          () => [],
        ),
    },
    claim: ({ voyage, header }) =>
      voyage
        ? {
            label: text.voyage.label,
            viewer: 0,
            resume: () => withFlow((loaded) => loaded.resume(header.id)),
          }
        : null,
    begin(address) {
      if (address.has('voyage')) withFlow((loaded) => loaded.followLink(address));
      return address.has('voyage');
    },
  };
}
