// DOM helpers: the mirror's nodes are patched and never rebuilt, so focus stays put and nothing is announced twice.
// Takes elements and what they should hold; changes only what differs.
import type { Rect } from '../layout/rect';

/** A new element with these attributes. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** What each element was last given. The browser's translation may since have rewritten or wrapped it. */
const written = new WeakMap<Element, string>();

/** Always as text: a player's name is never markup. */
export function setText(node: Element, words: string): void {
  if (written.get(node) === words) return;
  written.set(node, words);
  const { firstChild } = node;
  if (firstChild instanceof Text && !firstChild.nextSibling) firstChild.data = words;
  else node.textContent = words;
}

/** `null` removes the attribute. */
export function setAttribute(node: Element, name: string, value: string | null): void {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Lays an element over a box of the canvas. Without one, it is there for screen readers only. */
export function place(node: HTMLElement, box: Rect | null | undefined, zoom: number): void {
  const px = (units: number) => `${Math.round(units * zoom * 100) / 100}px`;
  setStyle(
    node,
    box
      ? { left: px(box.x), top: px(box.y), width: px(box.width), height: px(box.height) }
      : { left: '', top: '', width: '', height: '' },
  );
}

/** The browser rewords some values, so each is compared with what was last set. */
const styles = new WeakMap<HTMLElement, Record<string, string>>();

export function setStyle(node: HTMLElement, style: Record<string, string>): void {
  const before = styles.get(node) ?? {};
  for (const [name, value] of Object.entries(style)) if (before[name] !== value) node.style.setProperty(name, value);
  styles.set(node, Object.assign(before, style));
}

/** Gives a parent one child per item, reusing those that it has. */
export function patchChildren<Item>(
  parent: Element,
  items: readonly Item[],
  create: () => HTMLElement,
  update: (child: HTMLElement, item: Item, index: number) => void,
): void {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) =>
    update((parent.children[index] ?? parent.appendChild(create())) as HTMLElement, item, index),
  );
}
