// Party flow: the three screens that set a party up, and the start of a new or a saved one. It is loaded on first use.
// Takes the services and a source of seeds; gives screens to the navigator.

import { replayView } from '../../../core/match/replay';
import { firstCaptains, planParty, roundRecord } from '../../../core/party/plan';
import { inForce } from '../../../core/party/settings';
import { createRandom } from '../../../core/random';
import { done } from '../../../core/result';
import * as text from '../../../core/text';
import type { Device } from '../../input/actions';
import { Couch } from '../../party/couch';
import { Party } from '../../party/party';
import { MapPool } from '../../party/pool';
import { gameSetupScreen } from '../../screens/party/game-setup';
import { mapPoolScreen } from '../../screens/party/map-pool';
import { PlayerSetupScreen, type Guest } from '../../screens/party/player-setup';
import { ask } from '../../screens/splash/question';
import type { Services } from '../../services';
import { newId, type Seeds } from '../new-game';
import { PartyRounds } from './rounds';

export class PartyFlow {
  private readonly exits;

  constructor(
    private readonly services: Services,
    private readonly seeds: Seeds,
    private readonly goHome: () => void,
  ) {
    const { leaveQuestion: heading, leaveConsequence: consequence } = text.party;
    // Start is the first button that many people try, and must not throw everybody out.
    const escape = () =>
      ask(services, { heading, consequence, yes: text.pause.leave, act: () => services.navigator.popTo(1) });
    this.exits = { back: () => services.navigator.pop(), escape };
  }

  /** Opens Player setup above the lowest `depth` screens. */
  setUp(depth = this.services.navigator.depth, guests: Guest[] = []): void {
    const { services } = this;
    const proceed = (ready: readonly Guest[]) => this.gameSetup(ready);
    services.navigator.openAbove(depth, new PlayerSetupScreen(guests, { ...this.exits, proceed }, services));
  }

  resume(id: string): void {
    const { services, goHome } = this;
    const { navigator, saves, feedback } = services;
    navigator.wait(saves.open(id), (save) => {
      if (!save.ok) return feedback.refuse(text.saves.cannotLoad(save.message));
      const { record, earlier, party: note, draft, bookmark } = save.value;
      const views = [record, ...earlier].map((round) => replayView(round, 'public'));
      const [view, fault] = [views[0], views.find((round) => !round.ok)];
      if (fault || !view?.ok || !note) return feedback.refuse(text.saves.cannotLoad(fault?.message ?? ''));

      const party = new Party(
        { ...note, earlier, record, draft, bookmark },
        this.seeds.next(record.header.seeded),
        services,
      );
      const couch = new Couch(view.value.captains.flatMap(({ level }, seat) => (level ? [] : [[seat, null] as const])));
      const again = () => {
        const guests = guestsOn(couch, party);
        this.setUp(1, guests);
        if (guests.length) this.gameSetup(guests);
      };
      navigator.popTo(1);
      new PartyRounds(party, couch, { back: null, again, goHome }, services).begin({ isResumed: true });
    });
  }

  private gameSetup(guests: readonly Guest[]): void {
    const { services, exits } = this;
    const { navigator } = services;
    const pool = new MapPool(services);
    const depth = navigator.depth + 1;
    const start = () => this.start(guests, pool, () => navigator.popTo(depth));
    const proceed = () => navigator.push(mapPoolScreen(services, guests.length, pool, { ...exits, proceed: start }));
    navigator.push(gameSetupScreen(services, guests.length, pool, { ...exits, proceed }));
  }

  private start(guests: readonly Guest[], pool: MapPool, toGameSetup: () => void): void {
    const { services, seeds, goHome } = this;
    const { navigator, settings, pads, cabinet, feedback } = services;
    const paid = cabinet?.charge(guests.length) ?? done;
    if (!paid.ok) return feedback.refuse(paid.message);
    const seed = seeds.next();
    const people = guests.map(({ character }) => character);
    const maps = pool.chosen.map(({ rules }) => rules);
    const plan = planParty(people, inForce(settings.current.party, guests.length), maps, createRandom(seed, 'party'));
    const record = roundRecord(plan, 0, { id: newId(services), seeded: seeds.isFixed, seats: firstCaptains(plan) });
    const party = new Party(
      { plan, earlier: [], record, leftMs: null, draft: null, bookmark: services.saves.bookmark(record.header.id) },
      seed,
      services,
    );
    const couch = new Couch(guests.map(({ device }, seat) => [seat, pads.isPresent(device) ? device : null]));
    const again = () => {
      // A pad may have come back in another port.
      guests.forEach((guest, seat) => (guest.device = couch.at(seat) ?? guest.device));
      toGameSetup();
    };
    new PartyRounds(party, couch, { back: cabinet ? null : () => navigator.pop(), again, goHome }, services).begin({
      isResumed: false,
    });
  }
}

function guestsOn(couch: Couch, { plan }: Party): Guest[] {
  const guest = (device: Device | null | undefined, character: Guest['character']) =>
    device ? [{ character, device, isReady: false }] : [];
  return plan.characters.flatMap((character, seat) => guest(couch.at(seat), character));
}
