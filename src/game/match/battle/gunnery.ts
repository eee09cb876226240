// An aiming screen for a captain whose ships may carry weapons: it opens the arsenal, arms, turns and disarms.
import { at, cycle } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import { makeCoord } from '../../../core/rules/coordinates';
import { HEADINGS } from '../../../core/rules/moves';
import type { CaptainView } from '../../../core/rules/view';
import { describeAim } from '../../../core/rules/weapon-text';
import { isArmed, rowOf } from '../../../core/rules/weapons';
import { shipName, text, weaponName } from '../../../core/text';
import type { Action, Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { BoardPicture } from '../../shell/board-picture';
import type { Outline } from '../../shell/screen';
import type { Beat } from '../timeline';
import { AimingScreen } from './aiming';
import { Arsenal, comingFlash, describeGiveaway, previewOf, type ArsenalCard } from './arsenal';
import type { AimedWeapon } from './orders';

export abstract class GunneryScreen extends AimingScreen {
  private opened: { readonly arsenal: Arsenal; readonly seat: Seat } | null = null;

  /** It closes by itself when the turn passes to another captain at this screen, or the game ends. */
  override get arsenal(): Arsenal | null {
    return this.opened?.seat === this.seat && this.view.phase === 'battle' ? this.opened.arsenal : null;
  }

  /** The captain is choosing or aiming something, so that a tip would be in the way. */
  protected get isChoosing(): boolean {
    return this.arsenal !== null || this.orders.isArmed;
  }

  /** Whether the arsenal can be opened now. */
  protected get mayArm(): boolean {
    return this.view.phase === 'battle';
  }

  private get own(): CaptainView {
    return at(this.view.captains, this.seat);
  }

  private get hasWeapons(): boolean {
    return isArmed(this.own.forces.fleet);
  }

  /** The one under the arsenal's cursor, or armed, or laid. */
  private get weaponInHand(): AimedWeapon | null {
    const { from, weapon, state } = this.arsenal?.current ?? {};
    if (!weapon) return this.orders.armed ?? this.orders.laid;
    if (weapon === 'scan' || typeof from !== 'number' || state === 'sunk') return null;
    return { from, weapon, cell: this.aim.cursor, heading: HEADINGS[0] };
  }

  override outline(): Outline {
    const { arsenal } = this;
    return { ...super.outline(), ...(arsenal && { menu: arsenal.menu }) };
  }

  override prompts(): Prompt[] {
    const { arsenal } = this;
    if (arsenal) return [...arsenal.menu.prompts(), { button: 'back', label: text.arsenal.close }];
    // Disarming takes the place of these two, or a phone's bar would grow and move the sea under the finger.
    const isCrowded = this.orders.isArmed && !this.field;
    return super.prompts().filter(({ button }) => !isCrowded || (button !== 'type' && button !== 'clear'));
  }

  override handle(action: Action): void {
    const { arsenal } = this;
    if (!arsenal) return super.handle(action);
    const button = action.kind === 'button' ? action.button : null;
    if (
      button === 'back' ||
      button === 'rotate' ||
      button === 'pause' ||
      (action.kind === 'cell' && action.gesture === 'tap')
    ) {
      this.opened = null;
      this.services.feedback.cue('back');
    } else if (button) arsenal.menu.press(button);
    else if (action.kind === 'entry') arsenal.menu.point(action);
    else if (action.kind === 'scroll') arsenal.menu.scroll(action.step);
  }

  protected override movePrompts(): Prompt[] {
    if (!this.hasWeapons) return super.movePrompts();
    const { armed, isArmed: hasArmed } = this.orders;
    const open: Prompt = { button: 'rotate', label: text.arsenal.heading, isDim: !this.own.charges };
    if (!hasArmed) return [...super.movePrompts().filter(({ button }) => button === 'back'), open];
    const canTurn = armed && rowOf(armed.weapon).headings.length > 1;
    return [{ button: 'back', label: text.arsenal.disarm }, canTurn ? { ...open, label: text.arsenal.turn } : open];
  }

  protected override get otherMove(): string | null {
    const weapon = this.own.forces.fleet.find((ship) => ship.weapon)?.weapon;
    return weapon ? weaponName(weapon) : super.otherMove;
  }

  protected override aimedSea(label: string): BoardPicture {
    const picture = super.aimedSea(label);
    if (!this.hasWeapons || this.view.phase !== 'battle') return picture;
    const { cursor: _cursor, ...unaimed } = picture;
    const { arsenal, weaponInHand, aim } = this;
    const isScanning = (arsenal ? arsenal.current.from : aim.armed) === 'scan';
    return {
      // The focus is in the arsenal while that is open.
      ...(arsenal ? { ...unaimed, lookAt: aim.cursor } : picture),
      ...(!isScanning && { scanPreview: [] }),
      weaponPreview: weaponInHand ? previewOf(weaponInHand, at(this.view.captains, this.rival)) : undefined,
    };
  }

  protected override watchedSea(seat: Seat, label: string): BoardPicture {
    const picture = super.watchedSea(seat, label);
    const aimed = seat === this.seat ? this.weaponInHand : null;
    const flash = aimed && comingFlash(this.own, aimed.from);
    if (!aimed) return picture;
    const ship = shipName(at(this.own.forces.fleet, aimed.from));
    // Several ships may have one name, so the one that would fire is lit.
    const { berth } = at(this.own.sea.ships, aimed.from);
    const ships = picture.ships.map((other) => (other.berth === berth ? { ...other, selected: true } : other));
    if (!flash) return { ...picture, ships };
    return {
      ...picture,
      ships,
      flashes: [...(picture.flashes ?? []), { ship, weapon: aimed.weapon, area: flash.area, isComing: true }],
    };
  }

  protected override press(button: Button): void {
    const { armed, isArmed: hasArmed } = this.orders;
    if (button === 'back' && hasArmed && !this.field) this.disarm();
    else if (button !== 'rotate' || !this.hasWeapons) super.press(button);
    else if (armed && rowOf(armed.weapon).headings.length > 1) this.turnWeapon(armed);
    else this.openArsenal();
  }

  protected override onOrderBegun(): void {
    const { armed, laid } = this.orders;
    if (armed) return this.announce(armed);
    if (laid)
      this.advise(
        `${text.arsenal.laid({ weapon: weaponName(laid.weapon), place: describeAim(laid.weapon, laid) })} ${describeGiveaway(this.own, laid.from)}`,
        'armed',
      );
    super.onOrderBegun();
  }

  protected override onLaunch(volley: Beat): void {
    super.onLaunch(volley);
    if (volley.reports[0]?.seat !== this.seat) return;
    this.opened = null;
    if (this.message?.cause === 'armed') this.message = null;
  }

  protected override onImpact(volley: Beat): void {
    super.onImpact(volley);
    const { charges } = this.own;
    if (
      charges !== at(this.playback.before.captains, this.seat).charges &&
      at(this.view.captains, this.seat).level === null
    )
      this.services.feedback.say(text.arsenal.earned({ count: charges }));
    if (this.message?.cause === 'armed' && !this.orders.isArmed) this.message = null;
  }

  /** For a captain who has asked for hints. */
  protected adviceOn(_armed: AimedWeapon): string | null {
    return null;
  }

  protected announce(armed: AimedWeapon): void {
    const giveaway = describeGiveaway(this.own, armed.from);
    this.services.feedback.cue('arm');
    this.advise(
      `${this.adviceOn(armed) ?? text.arsenal.armed({ weapon: weaponName(armed.weapon) })} ${giveaway}`,
      'armed',
    );
    this.sayCover(armed);
  }

  private sayCover(armed: AimedWeapon): void {
    const { cells } = previewOf(armed, at(this.view.captains, this.rival));
    this.services.feedback.say(
      cells.map(makeCoord).length > 9
        ? text.arsenal.coversRange({
            first: at(cells.map(makeCoord), 0),
            last: at(cells.map(makeCoord), cells.map(makeCoord).length - 1),
          })
        : text.arsenal.covers({ squares: cells.map(makeCoord) }),
    );
  }

  private openArsenal(): void {
    const { feedback } = this.services;
    if (this.isBusy) this.skip();
    if (!this.mayArm) return;
    const arsenal = new Arsenal(
      () => this.own,
      (from) => this.arm(from),
      feedback,
    );
    this.opened = { arsenal, seat: this.seat };
    this.message = this.aim.armed = null;
    feedback.cue('confirm');
    feedback.say(`${text.arsenal.heading}. ${text.arsenal.earned({ count: arsenal.charges })}`);
  }

  private arm(from: ArsenalCard['from']): void {
    const armed = from === 'scan' ? null : this.orders.arm(from);
    if (armed && !armed.ok) return this.refuse(armed.message);
    this.opened = null;
    if (armed) return this.onOrderBegun();
    this.aim.armed = 'scan';
    this.advise(`${text.arsenal.armed({ weapon: text.battle.scan })} ${text.arsenal.scanDoes}`, 'armed');
  }

  private turnWeapon(armed: AimedWeapon): void {
    const heading = cycle(rowOf(armed.weapon).headings, armed.heading, 1);
    this.aim.armed = { from: armed.from, heading };
    this.services.feedback.cue('rotate');
    this.services.feedback.say(text.arsenal.turned({ heading: text.arsenal.headings[heading] }));
    this.sayCover({ ...armed, heading });
  }

  private disarm(): void {
    this.message = this.aim.armed = null;
    this.services.feedback.cue('back');
    this.services.feedback.say(text.arsenal.disarmed);
  }
}
