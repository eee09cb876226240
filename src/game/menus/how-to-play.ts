// How to play: the game in a few pictures.
// Takes page turns; gives the current page.
import { at, wrap } from '../../core/lists';
import { text } from '../../core/text';
import { STEPS, type Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Feedback } from '../shell/feedback';
import { takeExit, type Exits } from '../shell/menu-screen';
import { Screen, type Outline } from '../shell/screen';
import { illustrations } from './illustrations';

const PAGES = ['hide', 'fire', 'follow', 'win'] as const;

export class HowToPlayScreen extends Screen {
  readonly name = 'HowToPlay';
  index = 0;

  constructor(
    private readonly exits: Exits,
    private readonly feedback: Feedback,
  ) {
    super();
  }

  get pages() {
    return PAGES.map((page) => ({ ...text.howToPlay[page], picture: illustrations[page] }));
  }

  private get isLastPage(): boolean {
    return this.index === PAGES.length - 1;
  }

  outline(): Outline {
    const { title, body } = at(this.pages, this.index);
    return {
      heading: text.howToPlay.heading,
      notes: [text.howToPlay.page({ page: this.index + 1, pages: PAGES.length }), title, body],
    };
  }

  prompts(): Prompt[] {
    return [
      { button: 'leftRight', label: text.howToPlay.turnPage },
      { button: 'confirm', label: this.isLastPage ? text.common.done : text.howToPlay.next },
      { button: 'back', label: text.common.back },
    ];
  }

  override show(): void {
    this.readOut();
  }

  protected override press(button: Button): void {
    if (takeExit(button === 'confirm' && this.isLastPage ? 'back' : button, this.exits, this.feedback)) return;
    const step = button === 'confirm' ? 1 : STEPS[button]?.x;
    if (!step) return;
    this.index = wrap(this.index + step, PAGES.length);
    this.feedback.cue('move');
    this.readOut();
  }

  private readOut(): void {
    const { title, body } = at(this.pages, this.index);
    this.feedback.clearStatus();
    this.feedback.say(`${title}. ${body}`);
  }
}
