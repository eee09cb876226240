// Party flow: the three screens that set a party up, and the start of a new or a saved one. It is loaded on first use.
// Takes the services and a source of seeds; gives screens to the navigator.

import { replayView } from '../../../core/match/replay';
import { firstCaptains, planParty, roundRecord } from '../../../core/party/plan';
import { inForce } from '../../../core/party/settings';
import { createRandom } from '../../../core/random';
import { text } from '../../../core/text';
import type { Services } from '../../career/services';
import { isCommitment, isPad, isPointer } from '../../input/actions';
import { placeOf, SeatMap } from '../../input/seat-map';
import { newId, type Seeds } from '../../match/new-game';
import { ask } from '../../shell/question';
import type { Screen } from '../../shell/screen';
import type { ModeContext } from '../mode';
import { gameSetupScreen } from './game-setup';
import { mapPoolScreen } from './map-pool';
import { Party } from './party';
import { PlayerSetupScreen, type Guest } from './player-setup';
import { MapPool } from './pool';
import { PartyRounds } from './rounds';

export class PartyFlow {
  private readonly services: Services;
  private readonly seeds: Seeds;
  private readonly goHome: () => void;
  private readonly exits;

  constructor({ services, seeds, goHome }: ModeContext) {
    [this.services, this.seeds, this.goHome] = [services, seeds, goHome];
    // Start is the first button that many people try, and must not throw everybody out.
    const escape = () =>
      ask(services, () => ({
        heading: text.party.leaveQuestion,
        consequence: text.party.leaveConsequence,
        yes: text.pause.leave,
        act: () => services.navigator.popTo(1),
      }));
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
      if (!save.ok) return feedback.refuse(text.saves.cannotLoad({ reason: save.message }));
      const { record, earlier, party: note, draft, bookmark, seating } = save.value;
      const views = [record, ...earlier].map((round) => replayView(round, 'public'));
      const [view, fault] = [views[0], views.find((round) => !round.ok)];
      if (fault || !view?.ok || !note) return feedback.refuse(text.saves.cannotLoad({ reason: fault?.message ?? '' }));

      const people = view.value.captains.flatMap(({ level }, seat) => (level ? [] : [[seat, null] as const]));
      const seats = new SeatMap(services.pads, seating, people);
      const party = new Party(
        { ...note, earlier, record, draft, bookmark, seats },
        this.seeds.next(record.header.seeded),
        services,
      );
      const again = () => {
        const guests = guestsOf(party);
        this.setUp(1, guests);
        if (guests.length) this.gameSetup(guests);
      };
      navigator.popTo(1);
      new PartyRounds(party, { back: null, again, goHome }, services).begin({ isResumed: true });
    });
  }

  private gameSetup(guests: readonly Guest[]): void {
    const { services, exits } = this;
    const { navigator } = services;
    const pool = new MapPool(services);
    const depth = navigator.depth + 1;
    const start = () => this.start(guests, pool, () => navigator.popTo(depth));
    const open = (screen: Screen) => navigator.push(this.openToLatecomers(screen, guests, depth - 1));
    const proceed = () => open(mapPoolScreen(services, guests.length, pool, { ...exits, proceed: start }));
    open(gameSetupScreen(services, guests.length, pool, { ...exits, proceed }));
  }

  /** Where there are two stations, a press at the empty one joins, in Player setup, which lies at this depth. */
  private openToLatecomers(screen: Screen, guests: readonly Guest[], depth: number): Screen {
    const { navigator, controls } = this.services;
    screen.admits = (action) => {
      const atStations = guests.filter(({ device }) => !isPad(device) && !isPointer(device));
      const isLate =
        controls.stations.length > 1 &&
        !isPointer(action.device) &&
        atStations.length > 0 &&
        !guests.some(({ device }) => placeOf(device) === action.device);
      if (!isLate || !isCommitment(action)) return true;
      navigator.popTo(depth);
      navigator.top.handle(action);
      return false;
    };
    return screen;
  }

  private start(guests: readonly Guest[], pool: MapPool, toGameSetup: () => void): void {
    const { services, seeds, goHome } = this;
    const { navigator, settings, pads, venue, feedback } = services;
    const paid = venue.charge(guests.length);
    if (!paid.ok) return feedback.refuse(paid.message);
    const seed = seeds.next();
    const people = guests.map(({ character }) => character);
    const maps = pool.chosen.map(({ rules }) => rules);
    const plan = planParty(people, inForce(settings.current.party, guests.length), maps, createRandom(seed, 'party'));
    const record = roundRecord(plan, 0, { id: newId(services), seeded: seeds.isFixed, seats: firstCaptains(plan) });
    const seats = new SeatMap(
      pads,
      guests.map(({ device, model }) => ({ device, model })),
      guests.map((guest, seat) => [seat, pads.isPresent(guest) ? guest.device : null]),
    );
    const party = new Party(
      {
        plan,
        earlier: [],
        record,
        leftMs: null,
        draft: null,
        bookmark: services.saves.bookmark(record.header.id),
        seats,
      },
      seed,
      services,
    );
    const again = () => {
      // A pad may have come back in another port.
      guests.forEach((guest, seat) => Object.assign(guest, seats.seating[seat]));
      toGameSetup();
    };
    new PartyRounds(party, { back: venue.countsGames ? null : () => navigator.pop(), again, goHome }, services).begin({
      isResumed: false,
    });
  }
}

function guestsOf({ plan, seats }: Party): Guest[] {
  return plan.characters.flatMap((character, seat) => {
    const known = seats.at(seat) !== undefined && seats.seating[seat];
    return known ? [{ character, ...known, isReady: false }] : [];
  });
}
