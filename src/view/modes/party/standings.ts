// Standings scene: the winner's name over a card for each captain, after a party's round or at its end.
// Takes the standings screen; draws it, with fireworks for the match.

import { at, range } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import type { StandingCard, StandingsScreen } from '../../../game/modes/party/standings';
import { cardArt, signArt } from '../../art/captains';
import { flatProjection, tiltedProjection } from '../../layout/projection';
import { centre, centred, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../../layout/rect';
import { writeIn, writeParagraph } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { characterColours, colours } from '../../theme';
import { drawBoard } from '../../widgets/board';
import { HEADLINE } from '../../widgets/dialog';
import { Fireworks } from '../../widgets/fireworks';
import { Particles } from '../../widgets/particles';
import { drawFinalFace, drawVerdict } from '../../widgets/result';
import { drawFace } from '../../widgets/portrait';
import { layOutCards } from './party-layout';

const SMALLEST_TILTED_CELL = 10;
const HEADS = { wide: [76, 38], tall: [40, 38], short: [34, 20] } as const;

export class StandingsScene extends ScreenScene<StandingsScreen> {
  private fireworks!: Fireworks;

  protected override open(): void {
    this.fireworks = new Fireworks(new Particles(this), createRandom('effects'));
  }

  protected draw(): void {
    const { painter } = this;
    const { name, heading, summary, cards } = this.screen;
    const { shape } = painter.display;
    const [titleHeight, summaryHeight] = HEADS[shape];
    const [title, rest] = cutTop(centred(inset(this.drawPrompts(), 8, 6), 1180, 760), titleHeight);
    const [line, body] = cutTop(rest, summaryHeight, shape === 'wide' ? 16 : 6);
    if (name === 'GameOver') this.fireworks.show(painter);
    painter.overlay();
    if (cards.filter((card) => card.hasWon).length < 2) drawVerdict(painter, heading, title);
    else writeParagraph(painter, heading.toUpperCase(), title, { ...HEADLINE, size: Math.floor(titleHeight * 0.75) });
    writeParagraph(painter, summary, line, { size: shape === 'wide' ? 26 : 14, align: 'centre', middle: true });
    layOutCards(body, shape, cards.length).forEach((box, seat) => this.drawCard(at(cards, seat), box));
  }

  private drawCard(card: StandingCard, box: Rect): void {
    const { painter } = this;
    const { character, hasWon, stats, board, awards } = card;
    const isRoomy = box.height > 380 && box.width > 180;
    const size = isRoomy ? 22 : 14;
    const [head, rest] = cutTop(inset(box, isRoomy ? 16 : 7), isRoomy ? 80 : 40, size / 3);
    const [figures, foot] = cutTop(rest, stats.length * size * (isRoomy ? 1.45 : 1.2), size / 3);
    painter.stamp(cardArt(box, character, hasWon), box);
    this.drawHead(card, head);
    tiles(figures, 1, stats.length).forEach((row, place) => {
      writeIn(painter, at(stats, place).label, row, { size, colour: colours.muted });
      writeIn(painter, at(stats, place).value, row, { size, font: 'display', align: 'right' });
    });
    if (board) {
      const isTilted = this.engine.settings.current.view === 'stage';
      const tilted = isTilted && tiltedProjection(foot, board.sea, { least: SMALLEST_TILTED_CELL, isLabelled: false });
      return void drawBoard(painter, board, tilted || flatProjection(foot, board.sea, false), hasWon);
    }

    const [portrait, honours] = cutBottom(foot, Math.min(foot.height, awards.length * size * 1.3));
    const expression = hasWon ? 'gloating' : 'beaten';
    if (portrait.height > 40)
      drawFinalFace(
        painter,
        { character, expression, hasWon },
        inset(portrait, portrait.width / 7, portrait.height / 8),
      );
    tiles(honours, 1, awards.length).forEach((row, place) =>
      writeIn(painter, at(awards, place), row, { size, font: 'display', colour: colours.sonar, align: 'centre' }),
    );
  }

  /** The face, crowned for a winner, with the name and a star for each round won. */
  private drawHead({ character, name, hasWon, roundsWon }: StandingCard, box: Rect): void {
    const { painter } = this;
    const [face, words] = cutLeft(box, box.height, 8);
    const [title, stars] = cutTop(words, box.height * 0.58);
    const star = Math.min(stars.height, stars.width / Math.max(1, roundsWon));
    drawFace(painter, { character, expression: 'calm' }, face, false);
    if (hasWon)
      painter.sprite(signArt('crown', box.height * 0.5), { x: centre(face).x, y: face.y - box.height * 0.08 });
    writeIn(painter, name, title, {
      size: Math.round(title.height * 0.8),
      font: 'display',
      colour: characterColours[character],
    });
    for (const round of range(roundsWon))
      painter.stamp(signArt('round', star), { x: stars.x + round * star, y: stars.y });
  }
}
