// An unseen HTML copy of the canvas, made from the same screen model. Screen readers read it and pointers press it.
// Takes the current screen and where the scene drew its parts; gives valid ARIA, with the focus on the cursor.
import { text } from '../../core/text';
import { language } from '../../core/text/language';
import type { GameEngine } from '../../game/engine';
import { pressOf, type Button } from '../../game/input/actions';
import { buttonOf } from '../../game/input/prompt';
import { entryText, type Menu } from '../../game/shell/menu';
import type { ListOutline, Screen } from '../../game/shell/screen';
import type { Regions } from '../paint/regions';
import { bodyFamilies } from '../theme';
import { element, patchChildren, place, setAttribute, setStyle, setText } from './dom';
import { Field } from './field';
import { Grids } from './grids';
import './mirror.css';
import { Pointer } from './pointer';

const ghost = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Record<string, string> = {}) =>
  element(tag, { class: 'ghost', ...attributes });

/** A link may name a wider address than this page's. A click opens it at this one, which knows the player's seats. */
function ownLink() {
  const link = ghost('a', { target: '_blank', rel: 'noopener' });
  link.addEventListener('click', (event) => {
    event.preventDefault();
    open(location.pathname + new URL(link.getAttribute('href') ?? '').search, '_blank', 'noopener');
  });
  return link;
}

function selectableText() {
  const area = element('textarea', { readonly: '' });
  area.addEventListener('focus', () => area.select());
  return area;
}

export class Mirror {
  private readonly root = element('div', { class: 'mirror', role: 'application', 'aria-label': text.common.title });
  private readonly heading = ghost('h1');
  private readonly notes = ghost('div');
  private readonly links = element('div');
  private readonly selectables = element('div');
  private readonly menus = element('div');
  private readonly lists = ghost('div');
  private readonly buttons = element('div', { role: 'group' });
  private readonly hotspots = element('div', { 'aria-hidden': 'true' });
  private readonly status = ghost('div', { role: 'status', 'aria-atomic': 'false' });
  private readonly grids = new Grids();
  private readonly field: Field;
  private readonly pointer: Pointer;
  private focused: { readonly node: HTMLElement; readonly screen: Screen; readonly notes: readonly string[] } | null =
    null;

  constructor(
    parent: HTMLElement,
    private readonly engine: GameEngine,
  ) {
    this.field = new Field((value) =>
      engine.dispatch({ kind: 'text', value, device: engine.controls.lastDevice === 'touch' ? 'touch' : 'keyboard' }),
    );
    this.pointer = new Pointer(this.root, this.grids, (action) => engine.dispatch(action));
    this.root.append(
      this.heading,
      this.notes,
      this.links,
      this.grids.root,
      this.menus,
      this.lists,
      this.hotspots,
      this.field.root,
      this.selectables,
      this.buttons,
      this.status,
    );
    this.root.addEventListener('mousedown', () => this.regainFocus());
    setText(this.heading, engine.screen.outline().heading);
    parent.append(this.root);
  }

  /** Tells the size that the mirror and the canvas fill, now and at each change. A pinch zoom is no change. */
  watchSize(hear: (width: number, height: number) => void): void {
    const tell = () => hear(this.root.clientWidth, this.root.clientHeight);
    new ResizeObserver(tell).observe(this.root);
    tell();
  }

  /** The screen cannot be drawn yet. */
  wait(): void {
    setAttribute(document.body, 'data-busy', '');
  }

  update(regions: Regions, zoom: number): void {
    const { screen, isBusy, badges } = this.engine;
    const { heading, notes = [], link, selectable, menu, boards = [], lists = [] } = screen.outline();
    setAttribute(document.documentElement, 'lang', language().code);
    setStyle(this.root, { '--families': bodyFamilies() });
    setAttribute(this.buttons, 'aria-label', text.common.actions);
    setAttribute(document.body, 'data-screen', screen.name);
    setAttribute(document.body, 'data-busy', isBusy ? '' : null);
    setAttribute(this.root, 'aria-description', this.readoutKeys());
    setText(this.heading, heading);
    patchChildren(this.notes, notes, () => element('p'), setText);
    this.updateLink(link, regions, zoom);
    this.updateLists([{ label: text.common.badges, items: badges.map((badge) => badge.text) }, ...lists]);
    this.updatePointables(regions, zoom);
    this.updateStatus();

    const input = this.field.update(screen.field, regions.field, zoom);
    const entry = this.updateMenu(menu, heading, regions, zoom);
    const cell = this.grids.update(boards, regions, zoom);
    const copyable = this.updateSelectable(selectable, heading, regions, zoom);
    this.focus(input ?? copyable ?? cell ?? entry ?? this.heading, screen, notes);
  }

  /** Returns the current entry's element. */
  private updateMenu(menu: Menu | undefined, label: string, regions: Regions, zoom: number): HTMLElement | null {
    patchChildren(
      this.menus,
      menu ? [menu] : [],
      () => element('div', { role: 'menu' }),
      (list, { entries, index }) => {
        setAttribute(list, 'aria-label', label);
        patchChildren(
          list,
          entries,
          () => ghost('div', { role: 'menuitem' }),
          (node, entry, line) => {
            setText(node, entryText(entry));
            setAttribute(node, 'aria-current', line === index ? 'true' : null);
            place(node, regions.entries.get(entry.id), zoom);
            this.pointer.intents.set(node, { kind: 'entry', id: entry.id, gesture: 'tap' });
          },
        );
      },
    );
    return this.menus.querySelector('[aria-current]');
  }

  private readoutKeys(): string | null {
    const { controls } = this.engine;
    const label = (button: Button) => controls.keyLabel(button);
    return controls.stations[0]?.readFleets
      ? text.readouts.keys({ fleets: label('readFleets'), shots: label('readShots'), lines: label('readLines') })
      : null;
  }

  private updateLink(link: string | undefined, regions: Regions, zoom: number): void {
    patchChildren(this.links, link ? [link] : [], ownLink, (node, address) => {
      setText(node, address);
      setAttribute(node, 'href', address);
      place(node, regions.link, zoom);
    });
  }

  private updateSelectable(words: string | undefined, label: string, regions: Regions, zoom: number) {
    patchChildren(this.selectables, words ? [words] : [], selectableText, (node, lines) => {
      setText(node, lines);
      setAttribute(node, 'aria-label', label);
      place(node, regions.selectable, zoom);
    });
    return this.selectables.querySelector('textarea');
  }

  private updateLists(lists: readonly ListOutline[]): void {
    patchChildren(
      this.lists,
      lists.filter((list) => list.items.length),
      () => element('ul'),
      (list, { label, items }) => {
        setAttribute(list, 'aria-label', label);
        patchChildren(list, items, () => element('li'), setText);
      },
    );
  }

  private updatePointables({ prompts, hotspots }: Regions, zoom: number): void {
    const { screen, controls } = this.engine;
    const pressable = controls.present(screen.prompts()).flatMap((prompt) => {
      const button = buttonOf(prompt);
      return button ? [{ ...prompt, button }] : [];
    });
    patchChildren(
      this.buttons,
      pressable,
      () => ghost('button', { tabindex: '-1' }),
      (node, { button, label, glyph }) => {
        setText(node, label);
        setAttribute(node, 'aria-description', glyph || null);
        place(node, prompts.get(button), zoom);
        this.pointer.intents.set(node, pressOf(button));
      },
    );
    patchChildren(
      this.hotspots,
      hotspots,
      () => element('div', { class: 'ghost hotspot' }),
      (node, { box, intent }) => {
        place(node, box, zoom);
        this.pointer.intents.set(node, intent);
      },
    );
  }

  /** Lines are only ever added at the end and dropped at the start, so each is announced once. */
  private updateStatus(): void {
    const lines = this.engine.feedback.status;
    const idOf = (node: Element | null) => Number(node?.getAttribute('data-line') ?? NaN);
    while (idOf(this.status.firstElementChild) < (lines[0]?.id ?? Infinity)) this.status.firstElementChild?.remove();
    const newest = idOf(this.status.lastElementChild) || 0;
    for (const line of lines.filter(({ id }) => id > newest)) {
      setText(this.status.appendChild(element('p', { 'data-line': String(line.id) })), `${line.text} `);
    }
  }

  /** The focus moves only when the cursor or the screen does, so that Tab can still leave the game. */
  private focus(node: HTMLElement, screen: Screen, notes: readonly string[]): void {
    const previous = this.focused;
    if (previous?.node === node && previous.screen === screen) return;
    previous?.node.removeAttribute('aria-description');
    setAttribute(node, 'aria-description', this.describe(notes, previous?.screen !== screen) || null);
    node.tabIndex = 0;
    node.focus({ preventScroll: true });
    if (previous?.node !== node) previous?.node.removeAttribute('tabindex');
    this.focused = { node, screen, notes };
  }

  /** A click brings the keyboard back, from the page round an iframe too. */
  private regainFocus(): void {
    const node = this.focused?.node;
    if (document.hasFocus() && document.activeElement === node) return;
    window.focus();
    node?.focus({ preventScroll: true });
  }

  /** Read with whatever takes the focus: the notes that are new, and on arriving, what can be pressed. */
  private describe(notes: readonly string[], isArrival: boolean): string {
    const { screen, controls, feedback } = this.engine;
    const heard = [...feedback.status.map((line) => line.text), ...(isArrival ? [] : (this.focused?.notes ?? []))].join(
      ' ',
    );
    const keys = isArrival ? controls.present(screen.prompts()).filter(({ glyph }) => glyph) : [];
    return [
      ...notes.filter((note) => !heard.includes(note)),
      ...keys.map(({ glyph, label }) => text.readouts.prompt({ key: glyph, label })),
    ].join(' ');
  }
}
