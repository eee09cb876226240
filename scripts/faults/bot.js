// A bot that plays one online game through any trouble: it reconnects, and repeats a request until it is answered.
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { rulesOf } from '../../src/core/rules/view';
import { chooseMove, deployFleet } from '../../src/core/ai/levels';
import { patchView } from '../../src/core/protocol/view-patch';
import { pick } from '../../src/core/random';
import { connect } from '../load/processes';

const RETRY_MS = 150;
const PATIENCE_MS = 5000;
const PULSE_MS = 1000;
/** The share of requests after which the bot's connection is cut, before the answer can come. */
const CUT_SHARE = 0.02;

export class Bot {
  token = randomBytes(16).toString('hex');
  /** Each move that the server has acknowledged, with the number that it gave. */
  acknowledged = [];
  problems = [];
  code = null;
  game = null;
  socket = null;
  wake = () => {};

  /** `run` has the servers, the counters, the randomness and `isOver`. */
  constructor(number, run) {
    Object.assign(this, { number, run });
  }

  async enter(name, payload) {
    do this.code = (await this.insist(name, { token: this.token, name: `Bot ${this.number}`, ...payload })).code;
    while (!this.code && (await this.news()));
    return this.code;
  }

  async play() {
    await this.attend();
    while (!this.game?.record) {
      const command = this.decide();
      if (command) await this.move(command);
      else if ((await this.news()) === 'none') await this.checkPulse();
    }
    this.socket.close();
  }

  decide() {
    const { seat, game, run } = this;
    if (game?.view.phase === 'battle' && game.view.turn === seat)
      return chooseMove('medium', game.view, seat, run.random);
    if (game?.view.phase !== 'placing' || game.view.captains[seat].afloat) return null;
    return { kind: 'place', seat, layout: deployFleet('easy', rulesOf(game.view, seat), run.random) };
  }

  async move(command) {
    const { number } = await this.insist('move', { game: this.game.id, after: this.game.number, command }, true);
    this.acknowledged.push({ number, command });
    this.run.moves++;
    if (this.game.number < number) throw new Error(`Move ${number} was acknowledged before its news.`);
  }

  async checkPulse() {
    const { number } = await this.insist('pulse', {}, true);
    if (number > (this.game?.number ?? 0)) throw new Error(`The news of move ${number} never came.`);
  }

  attend() {
    return this.insist('attend', { code: this.code, token: this.token });
  }

  news() {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PULSE_MS, 'none');
      this.wake = (what = 'some') => (clearTimeout(timer), resolve(what));
    });
  }

  /** Any refusal but `store-down` is a failure of the run. */
  async insist(name, payload, needsSeat = false) {
    for (; !this.run.isOver; await pause(RETRY_MS)) {
      if (!this.socket?.connected && !(await this.reconnect())) continue;
      if (needsSeat && !this.isAttending) await this.attend();
      const answer = await this.ask(name, payload);
      if (answer?.ok) return answer.value;
      if (answer && answer.code !== 'store-down') throw new Error(`${name} was refused: ${answer.code}.`);
      this.run.repeats++;
    }
    throw new Error(`The game did not end: ${name} was never answered.`);
  }

  ask(name, payload) {
    const { socket, run } = this;
    return new Promise((resolve) => {
      socket.timeout(PATIENCE_MS).emit(name, payload, (error, answer) => {
        if (error) socket.close();
        if (answer?.ok && name === 'attend') this.take(answer.value);
        resolve(answer);
      });
      if (run.random() >= CUT_SHARE) return;
      run.cuts++;
      setImmediate(() => socket.io.engine.transport.ws?.terminate());
    });
  }

  take({ seat, game }) {
    if (game?.number < this.game?.number) this.problems.push(`The game went back to move ${game.number}.`);
    Object.assign(this, { seat, game, isAttending: true });
    this.wake();
  }

  advance({ number, ...change }) {
    if (number !== this.game.number + 1) this.problems.push(`News of move ${number} came after ${this.game.number}.`);
    else this.game = { ...this.game, number, view: patchView(this.game.view, change) };
    this.wake();
  }

  reconnect() {
    this.socket?.close();
    this.isAttending = false;
    const { url } = pick(this.run.servers, this.run.random);
    if (!url) return false;
    this.socket = connect(url, this.number)
      .on('snapshot', (snapshot) => this.take(snapshot))
      .on('turn', (turn) => this.advance(turn))
      .on('matched', () => this.wake())
      .on('disconnect', () => this.wake('none'));
    return new Promise((resolve) => {
      for (const event of ['connect', 'connect_error', 'disconnect'])
        this.socket.on(event, () => resolve(event === 'connect'));
    });
  }
}
