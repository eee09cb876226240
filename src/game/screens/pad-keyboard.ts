// Pad keyboard: a grid of letters for typing with a pad, in several alphabets.
// Takes a text field and what Done means; gives a menu of keys that type into the field.
import { at } from '../../core/lists';
import { characters } from '../../core/names';
import * as text from '../../core/text';
import type { Feedback } from '../feedback';
import { Menu, type Entry } from './menu';
import type { TextField } from './text-field';

const KEYS_PER_ROW = 12;
/** 45 characters each, which with Space, Delete and Done fill four rows. */
const ALPHABETS = [
  "abcdefghijklmnopqrstuvwxyz0123456789-_.,'!?&#",
  'àáâãäåæąçćčďèéêëęěğìíîïłñńòóôõöøőřśšùúûüůýźżž',
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓ',
  'αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋς0123456789-',
  'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン',
].map((alphabet) => Array.from(alphabet));

export class PadKeyboard {
  readonly menu: Menu;
  private alphabet = 0;
  private isCaseFlipped = false;

  constructor(
    private readonly field: () => TextField,
    private readonly done: () => void,
    feedback: Feedback,
  ) {
    this.menu = new Menu(() => this.keys(), feedback, KEYS_PER_ROW);
    this.menu.select('done');
  }

  nextAlphabet(): void {
    this.alphabet = (this.alphabet + 1) % ALPHABETS.length;
  }

  flipCase(): void {
    this.isCaseFlipped = !this.isCaseFlipped;
  }

  erase(): void {
    this.field().set(characters(this.field().kept).slice(0, -1).join(''));
  }

  /** Each word starts with a capital by itself. */
  private keys(): Entry[] {
    const field = this.field();
    const isUpper = /(^| )$/.test(field.kept) !== this.isCaseFlipped;
    const type = (letter: string) => () => field.set(field.kept + letter);
    const letters = at(ALPHABETS, this.alphabet).map((letter) => (isUpper ? letter.toUpperCase() : letter));
    return [
      ...letters.map((letter, place) => ({ id: `key-${place}`, label: letter, choose: type(letter) })),
      { id: 'space', label: text.nameEntry.space, choose: type(' ') },
      { id: 'erase', label: text.nameEntry.eraseKey, choose: () => this.erase() },
      { id: 'done', label: text.nameEntry.doneKey, choose: this.done },
    ];
  }
}
