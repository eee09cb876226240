// The screen that asks for confirmation before something that cannot be undone. It closes itself either way.
import { text } from '../../core/text';
import { MenuScreen } from './menu-screen';
import type { ShellNeeds } from './services';

export interface Question {
  readonly heading: string;
  readonly consequence: string;
  /** The deed, as the entry that agrees to it. */
  readonly yes: string;
  readonly act: () => void;
  /** The scene to ask in, if not the splash. */
  readonly scene?: string;
}

/** A class of its own, so that a scene can tell a question from its other screens. */
export class QuestionScreen extends MenuScreen {}

/** Opens the question over the current screen, on Cancel, so that one press too many destroys nothing. */
export function ask({ navigator, feedback }: ShellNeeds<'navigator' | 'feedback'>, question: () => Question): void {
  const back = () => navigator.pop();
  const agree = () => {
    const { act } = question();
    back();
    act();
  };
  const plan = () => {
    const { heading, consequence, yes, scene = 'Splash' } = question();
    const entries = () => [
      { id: 'yes', label: yes, choose: agree },
      { id: 'no', label: text.common.cancel, choose: back },
    ];
    return { name: scene, heading, notes: [consequence], entries, exits: { back }, isCareful: true };
  };
  const screen = new QuestionScreen(plan, feedback);
  screen.menu.select('no');
  navigator.push(screen);
  feedback.say(`${question().heading} ${question().consequence}`);
}
