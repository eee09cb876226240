// Draws a party round: the sea under fire large, and a card with a small sea for each captain.
import { at } from '../../../core/lists';
import type { PartyBattleScreen } from '../../../game/modes/party/battle';
import { flatProjection, tiltedProjection } from '../../layout/projection';
import { inset, right } from '../../layout/rect';
import { BattleScene } from '../../scenes/battle';
import { drawBoard } from '../../widgets/board';
import { drawField } from '../../widgets/field';
import { drawFleetPanel } from '../../widgets/fleet-panel';
import { drawBriefLog, drawMessage } from '../../widgets/log';
import type { Boards } from '../../beats/picture';
import { drawCrewCard, drawPartyBanner, drawSpeechStrip, holdsSpeech } from './crew';
import { layOutParty } from './party-layout';

export class PartyBattleScene extends BattleScene<PartyBattleScreen> {
  protected override drawSeas(): Boards {
    const { painter, screen, engine } = this;
    const { sides, crew } = screen;
    const target = at(sides, 0);
    const page = this.drawPrompts();
    const layout = layOutParty(page, painter.display.shape, crew.length);
    this.arsenalRoom = inset(page, 6, 2);
    this.logRoom = layout.openLog;
    const onTurn = crew.find((captain) => captain.isOnTurn) ?? at(crew, 0);
    const { log, fleet } = layout;
    const isWide = painter.display.shape === 'wide';
    // Where there is room the field leaves the banner and its clocks in sight.
    if (screen.field) drawField(painter, screen.field, isWide ? fleet : layout.banner);
    if (isWide || !screen.field) drawPartyBanner(painter, screen, onTurn, layout.banner);
    this.messageBox = log;
    if (screen.message && isWide && !screen.field) {
      // News takes the whole strip, in letters that carry across a room.
      drawMessage(painter, screen.message, { ...log, width: right(fleet) - log.x }, 34);
    } else {
      drawBriefLog(painter, screen.log, screen.message, log);
      if (!isWide || !screen.field) drawFleetPanel(painter, target.fleet, fleet);
    }

    const small = sides.map(({ seat, board }) => {
      const room = drawCrewCard(painter, at(crew, seat), screen.portraitOf(seat), at(layout.cards, seat));
      const tilted =
        engine.settings.current.view === 'stage' && tiltedProjection(room, board.sea, { least: 12, isLabelled: false });
      return [
        seat,
        drawBoard(painter, board, tilted || flatProjection(room, board.sea, false), seat === target.seat),
      ] as const;
    });
    const speaker = crew.map(({ seat }) => screen.portraitOf(seat)).find(({ line }) => line);
    const card = at(layout.cards, 0);
    if (speaker && !holdsSpeech(card) && !screen.message) drawSpeechStrip(painter, speaker, log);
    // Drawn last, the large sea is the one that the mirror and the shots take for that captain's.
    const large = painter.on('sea', () =>
      drawBoard(painter, target.board, this.project(target.board, layout.sea), true),
    );
    painter.scenery.horizon = layout.sea.y;
    return new Map([...small, [target.seat, large]]);
  }
}
