// Pad keyboard: a grid of letters for typing with a pad, in several alphabets or in a code's few symbols.
// Takes a text field and what Done means; gives a menu of keys that type into the field.
import { at } from '../../core/lists';
import { characters } from '../../core/names';
import { text } from '../../core/text';
import type { Feedback } from './feedback';
import { Menu, type Entry } from './menu';
import type { TextField } from './text-field';

const SYMBOLS_PER_ROW = 10;
const LETTERS_PER_ROW = 12;
/** 45 characters each, which with Space, Delete and Done fill four rows. */
export const ALPHABETS = [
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
    private readonly symbols?: readonly string[],
  ) {
    this.menu = new Menu(() => this.keys(), feedback, symbols ? SYMBOLS_PER_ROW : LETTERS_PER_ROW);
    if (!symbols) this.menu.select('done');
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
  private get letters(): string[] {
    const isUpper = /(^| )$/.test(this.field().kept) !== this.isCaseFlipped;
    return at(ALPHABETS, this.alphabet).map((letter) => (isUpper ? letter.toUpperCase() : letter));
  }

  private keys(): Entry[] {
    const field = this.field();
    const type = (letter: string) => () => field.set(field.kept + letter);
    return [
      ...(this.symbols ?? this.letters).map((label, place) => ({ id: `key-${place}`, label, choose: type(label) })),
      { id: 'space', label: text.nameEntry.space, choose: type(' ') },
      { id: 'erase', label: text.nameEntry.eraseKey, choose: () => this.erase() },
      { id: 'done', label: text.nameEntry.doneKey, choose: this.done },
    ];
  }
}
