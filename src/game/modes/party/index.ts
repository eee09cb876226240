// The party mode: two to four people and bots at this screen, over several rounds. The rest loads on first use.
import { text } from '../../../core/text';
import { whenLoaded } from '../../shell/later';
import type { Mode, ModeContext } from '../mode';
import type { PartyFlow } from './party-flow';

export function partyMode(context: ModeContext): Mode {
  const withFlow = (then: (flow: PartyFlow) => void) =>
    whenLoaded(context.services, import('./party-flow'), (part) => then(new part.PartyFlow(context)));
  const entry = () => ({ label: text.playerSelect.party, about: text.playerSelect.about.party });
  return {
    offers: () => [
      { id: 'party', place: 5, people: 'each', usesRules: false, entry, start: () => withFlow((flow) => flow.setUp()) },
    ],
    claim: ({ party, header }) =>
      party
        ? {
            label: text.party.save({ round: party.round + 1, rounds: party.plan.maps.length }),
            viewer: 'public',
            resume: () => withFlow((flow) => flow.resume(header.id)),
          }
        : null,
  };
}
