// Choosing a language, and what does and does not change with it.
import { describe, expect, it } from 'vitest';
import { makeRecordFile } from '../../src/core/match/record-file';
import { makeMapFile } from '../../src/core/rules/map-file';
import { PRESETS } from '../../src/core/rules/presets';
import { text } from '../../src/core/text';
import { language } from '../../src/core/text/language';
import { makeScoreCsv } from '../../src/game/career/score-tables';
import { ENEMY, Headless } from '../support/headless';
import { speakIn } from '../support/languages';
import { wonIn } from '../support/records';

const open = (options) => Headless.start({ speed: 'instant', ...options });

async function pick(game, name) {
  await game.choose(text.languages.label, name);
  await game.ready();
}

describe('the language', () => {
  it.each([
    [['de-AT', 'en'], 'de'],
    [['nl', 'fr-CA'], 'fr'],
    [['pt-PT'], 'pt-BR'],
    [['zh-CN'], 'zh-Hans'],
    [['zh-TW', 'ja'], 'ja'],
    [['en-GB', 'ru'], 'en'],
    [['not a tag', 'sv'], 'en'],
  ])('of a browser that asks for %s is %s', async (languages, code) => {
    await open({ browser: { languages } });
    expect(language().code).toBe(code);
  });

  it('is the address’s for one visit, and otherwise the one chosen in Settings', async () => {
    const browser = { languages: ['fr'] };
    const game = await open({ browser, query: { lang: 'PT_br' } });
    const spoken = [language().code];
    await game.choose(text.welcome.settings);
    await pick(game, 'Русский');
    spoken.push(language().code);
    for (const query of [{ lang: 'de' }, {}, { lang: 'klingon' }]) {
      await open({ browser, query, storage: game.storage });
      spoken.push(language().code);
    }
    await pick(game, text.languages.auto);
    expect([...spoken, language().code]).toEqual(['pt-BR', 'ru', 'de', 'ru', 'ru', 'fr']);
  });

  it('that cannot be loaded says so, and is not stored', async () => {
    const game = await open({ browser: { isOffline: true } });
    await game.choose('Settings');
    await pick(game, 'Deutsch');
    expect([game.status, game.engine.settings.current.language]).toEqual([
      expect.stringContaining('could not be loaded'),
      null,
    ]);
    expect((await open({ browser: { isOffline: true, languages: ['de'] } })).status).toContain('could not be loaded');
  });

  it('of a cabinet is the operator’s, also after a restart', async () => {
    const game = await open({ kiosk: {} });
    await game.press('F2');
    await pick(game, 'Español');
    speakIn('en');
    await open({ kiosk: {}, storage: game.storage });
    expect(language().code).toBe('es');
  });

  it('changes in mid-battle: the pause, the log, the ships and the captains', async () => {
    const game = await open();
    await game.startSolo();
    await game.fireAt('A1');
    await game.press('Escape');
    await game.choose('Settings');
    await pick(game, '日本語');
    const seen = [];
    for (let screens = 0; screens < 3; screens++) {
      const { heading, notes, lists = [], menu } = game.outline;
      seen.push(heading, ...notes, ...lists.flatMap(({ label, items }) => [label, ...items]), ...game.glyphs);
      if (menu) seen.push(...game.entries);
      if (menu) await game.press('Backspace');
    }
    expect(game.screen).toBe('Battle');
    expect(seen.join(' ').match(/\b(Player|Easy|Carrier|[Mm]iss|Pause|Settings|Resume|turn|Save)\b/g)).toBe(null);
  });
});

it('a weapon and a scan are typed in the language, with or without accents, or in English', async () => {
  for (const typed of [() => `${text.battle.scan} B3`, () => 'scan b3']) {
    speakIn('en');
    const game = await open();
    await game.pickRules('Stealth');
    await game.startSolo();
    speakIn('ru');
    await game.press('KeyT');
    await game.type(typed());
    await game.ready();
    expect(game.board(text.board.enemy).scans).toHaveLength(1);
  }
  speakIn('en');
  const game = await open();
  await game.pickRules('Arsenal');
  await game.startSolo();
  speakIn('fr');
  await game.press('KeyT');
  for (const typed of ['fusée B3', 'FUSEE B3', 'flare B3']) {
    await game.type(typed);
    expect(game.status).toMatch(/^Fusée/);
  }
});

describe('what is kept and exported is the same in every language', () => {
  async function played(lang) {
    const game = await open({ query: { lang } });
    await game.press('Enter', 'Enter', 'Enter', 'Enter');
    await game.ready();
    await game.press('Enter');
    await game.ready();
    const { record } = (await game.engine.saves.open(game.engine.saves.running)).value;
    const file = makeRecordFile({ ...record, header: { ...record.header, id: '' } });
    return { game, kept: [record.header.seats, file.replace(/"(salt|fingerprint)": "\w+"/g, '')] };
  }

  it('a save, which then opens in another', async () => {
    const russian = await played('ru');
    expect(russian.kept).toEqual((await played('en')).kept);
    const again = await open({ storage: russian.game.storage });
    await again.choose('Continue');
    await again.ready();
    expect([again.outline.notes[0], again.squares(ENEMY, 'unknown').length]).toEqual([
      'Player 1 against Medium AI',
      99,
    ]);
  });

  it('a map, a record and the scores as CSV', async () => {
    const { engine } = await open();
    await engine.scores.enter(wonIn(20), 0);
    const files = () => [
      makeMapFile(PRESETS.arsenal),
      makeRecordFile(wonIn(20)),
      makeScoreCsv(engine.scores.tables, []),
    ];
    const english = files();
    speakIn('zh-Hans');
    expect([english[2], files()]).toEqual([expect.stringContaining('Classic'), english]);
  });
});
