// The open arsenal: a card for each weapon, under what the current one does and gives away.
import { at, clamp } from '../../core/lists';
import { text } from '../../core/text';
import type { Arsenal, ArsenalCard } from '../../game/match/battle/arsenal';
import { arrowArt } from '../art/surfaces';
import { weaponArt } from '../art/weapons';
import { centre, centred, cutBottom, cutLeft, cutRight, cutTop, inset, tiles, type Rect } from '../layout/rect';
import { writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, TOUCH_SIZE } from '../theme';
import { CHARGE_COUNT_WIDTH, chargesWidth, drawChargeCount, drawCharges } from './charges';
import { drawPanel } from './panel';

const GAP = 5;
const WIDEST_CARD = 132;
/** A narrower card has no room for its name. */
const NAMED_CARD = 104;

function drawCard(painter: Painter, card: ArsenalCard, box: Rect, isCurrent: boolean, charges: number): void {
  const { id, label, weapon, cost, state } = card;
  const isNamed = box.width >= NAMED_CARD;
  const [upper, price] = cutBottom(inset(box, 3, 5), 16, 2);
  const [sign, name] = cutBottom(upper, isNamed ? 20 : 0);
  const size = Math.floor(Math.min(sign.width, sign.height));
  drawPanel(painter, box, isCurrent ? 'focus' : 'key');
  painter.stamp(weaponArt(weapon, size, state), centred(sign, size, size));
  if (isNamed)
    writeIn(painter, label, name, { size: 16, align: 'centre', colour: isCurrent ? colours.amber : colours.text });
  if (chargesWidth(16, cost) <= price.width) drawCharges(painter, charges, price, 'centre', cost);
  else drawChargeCount(painter, cost, centred(price, CHARGE_COUNT_WIDTH), state === 'ready');
  painter.regions.entries.set(id, box);
}

/** With more cards than fit, those round the current one show, between two arrows. */
function drawCards(painter: Painter, { cards, menu, charges }: Arsenal, row: Rect): void {
  const fitting = Math.floor((row.width + GAP) / (TOUCH_SIZE + GAP));
  const count = cards.length <= fitting ? cards.length : fitting - 2;
  const first = clamp(menu.index - (count >> 1), 0, cards.length - count);
  const places = count < cards.length ? fitting : count;
  const boxes = tiles(centred(row, places * (WIDEST_CARD + GAP)), places, 1, GAP);
  const ends =
    places > count
      ? ([
          ['left', boxes.shift(), first - 1],
          ['right', boxes.pop(), first + count],
        ] as const)
      : [];
  boxes.forEach((box, place) =>
    drawCard(painter, at(cards, first + place), box, first + place === menu.index, charges),
  );
  for (const [heading, box, next] of ends) {
    const card = cards[next];
    if (!box || !card) continue;
    painter.sprite(arrowArt(heading, 22, colours.text), centre(box));
    painter.regions.hotspots.push({ box, intent: { kind: 'entry', id: card.id, gesture: 'hover' } });
  }
}

/** It lies at the foot of the room, so that the sea being aimed at stays in sight. */
export function drawArsenal(painter: Painter, arsenal: Arsenal, room: Rect): void {
  const { current, charges } = arsenal;
  const isWide = room.width >= 560;
  const isRoomy = isWide && room.height >= 200 && painter.display.shape !== 'short';
  const box = cutBottom(centred(room, 720), Math.min(room.height, isRoomy ? 206 : isWide ? 150 : 184))[1];
  const inner = inset(box, isRoomy ? 14 : 8, 8);
  const [words, cards] = cutBottom(inner, isRoomy ? 104 : 66, 4);
  const [head, lines] = cutTop(words, isRoomy ? 30 : 24, 2);
  const [title, purse] = cutRight(head, chargesWidth(22), 6);
  painter.fill(inset(box, 3), colours.night);
  drawPanel(painter, box, 'tip');
  const width = writeIn(painter, current.label.toUpperCase(), title, {
    size: 22,
    font: 'display',
    colour: colours.amber,
  });
  if (isRoomy)
    writeIn(painter, text.arsenal.heading, cutLeft(title, width, 12)[1], {
      size: 15,
      colour: colours.muted,
      align: 'right',
    });
  drawCharges(painter, charges, centred(purse, purse.width, 22), 'right');
  const [does, snag] = cutTop(lines, lines.height / 2);
  const style = { size: isRoomy ? 17 : 14, middle: true };
  writeParagraph(painter, current.does, does, style);
  writeParagraph(painter, current.catch, snag, {
    ...style,
    colour: current.state === 'ready' ? colours.flash : colours.hitText,
  });
  drawCards(painter, arsenal, cards);
}
