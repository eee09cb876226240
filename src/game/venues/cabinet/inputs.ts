// Cabinet inputs: the operator's input test, and the list in which switches are wired to other keys.
// Takes the wiring; gives screens that hear physical keys and pad buttons.

import { buttonFor, ESSENTIAL_BUTTONS } from '../../../core/controls/bindings';
import { BINDABLE_KEYS, keyName } from '../../../core/controls/control-names';
import { refuse } from '../../../core/result';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { Action, RawAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { CaptureScreen } from '../../menus/controls/capture';
import { askToReset } from '../../menus/controls/controls';
import { Menu, type Entry } from '../../shell/menu';
import { DOUBLE_PRESS_MS, Screen, type Outline } from '../../shell/screen';
import { keyswitchFor, rewired, STATION_JOBS, switchFor, USUAL_WIRING, type Wiring } from './wiring';

type Services = Needs<'controls' | 'feedback' | 'navigator' | 'scheduler'>;

const PATIENCE_SECONDS = 10;
const PRESSES_LISTED = 8;

const controlOf = ({ control, pad }: RawAction) => (pad ? `pad ${control}` : control);

function switchName(name: string): string {
  const [job, station] = name.split(' ');
  const button = STATION_JOBS.find((known) => known === job);
  return text.operator.job({
    station,
    action: button ? text.controls.actions[button] : job === 'coin' ? text.operator.coin : text.operator.service,
  });
}

/** Hears physical controls, and closes itself after a quiet spell. */
abstract class ListeningScreen extends Screen {
  readonly name = 'Operator';
  override readonly isListening = true;
  override readonly takesEveryKey = true;
  private readonly patience: Timer;

  constructor(protected readonly services: Services) {
    super();
    this.patience = new Timer(services.scheduler);
  }

  prompts(): Prompt[] {
    return [];
  }

  override show(): void {
    this.patience.set(PATIENCE_SECONDS * 1000, () => this.services.navigator.pop());
  }

  override hide(): void {
    this.patience.cancel();
  }

  override handle(action: Action): void {
    if (action.kind !== 'raw') return;
    this.show();
    this.hear(action);
  }

  protected abstract hear(action: RawAction): void;
}

export class InputTestScreen extends ListeningScreen {
  private presses: readonly string[] = [];
  private readonly menu = new Menu(
    () =>
      (this.presses.length ? this.presses : [text.controls.pressNow]).map((label, place) => ({
        id: String(place),
        label,
      })),
    this.services.feedback,
  );

  constructor(
    private readonly wiring: Wiring,
    services: Services,
  ) {
    super(services);
  }

  outline(): Outline {
    return {
      heading: text.operator.inputTest.label,
      notes: [text.operator.testing({ count: PATIENCE_SECONDS })],
      menu: this.menu,
    };
  }

  protected hear(action: RawAction): void {
    const { controls, feedback, navigator } = this.services;
    const control = controlOf(action);
    if (keyswitchFor(this.wiring, control) === 'service') return navigator.pop();
    const name = switchFor(this.wiring, control);
    const button = action.pad && buttonFor(controls.mapFor(action.pad), action.control);
    const line = text.operator.pressed({
      control: keyName(control),
      job: name ? switchName(name) : button ? text.controls.actions[button] : undefined,
    });
    this.presses = [line, ...this.presses].slice(0, PRESSES_LISTED);
    feedback.cue('move');
    feedback.say(line);
  }
}

class WireScreen extends ListeningScreen {
  private readonly openedAt = this.services.scheduler.now();
  private readonly menu = new Menu(
    () => [{ id: this.wired, label: switchName(this.wired), value: text.controls.pressNow }],
    this.services.feedback,
  );

  constructor(
    private readonly wired: string,
    private readonly take: (control: string) => void,
    services: Services,
  ) {
    super(services);
  }

  outline(): Outline {
    const notes = [
      text.controls.pressFor({ action: switchName(this.wired) }),
      text.controls.orWait({ seconds: PATIENCE_SECONDS }),
    ];
    return { heading: text.operator.wiring.label, notes, menu: this.menu };
  }

  protected hear(action: RawAction): void {
    const { feedback, navigator, scheduler } = this.services;
    if (scheduler.now() - this.openedAt < DOUBLE_PRESS_MS) return;
    if (action.pad && !/^(coin|service)/.test(this.wired)) return feedback.refuse(text.operator.keysOnly);
    if (!action.pad && !BINDABLE_KEYS.includes(action.control)) return feedback.refuse(refuse('reserved-key').message);
    navigator.pop();
    this.take(controlOf(action));
  }
}

export function wiringEntries(
  wiring: Wiring,
  rewire: (change: (wiring: Wiring) => Wiring) => void,
  services: Services,
): Entry[] {
  const { navigator, feedback } = services;
  const wire = (name: string) =>
    navigator.push(new WireScreen(name, (control) => rewire((present) => rewired(present, name, control)), services));
  const padActions = () => ESSENTIAL_BUTTONS.map((id) => ({ id, label: text.controls.actions[id] }));
  return [
    ...Object.keys(USUAL_WIRING).map((name) => ({
      id: name,
      label: switchName(name),
      value: keyName(wiring[name] ?? ''),
      choose: () => wire(name),
    })),
    {
      id: 'pad',
      ...text.controls.mapPad,
      choose: () => navigator.push(new CaptureScreen(ESSENTIAL_BUTTONS, new Menu(padActions, feedback), services)),
    },
    { id: 'reset', ...text.controls.reset, choose: () => askToReset(services, () => rewire(() => USUAL_WIRING)) },
  ];
}
