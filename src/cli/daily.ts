// nightfleet daily: prints a day's sea.
import { Command } from '@commander-js/extra-typings';
import { localDate, parseDate } from '../core/daily/dates';
import { dailyRecord, dailyRules, QUARRY } from '../core/daily/record';
import { makeDailySea } from '../core/daily/sea';
import { at } from '../core/lists';
import { replayView } from '../core/match/replay';
import { unwrap } from '../core/result';
import { coordAt, makeCoord } from '../core/rules/coordinates';
import { mooredShips } from '../core/rules/layout';
import { makeLayout } from '../core/rules/layout-text';
import { makeTextBoard } from '../core/rules/text-board';
import { mistake } from './flags';

function dateNamed(typed: string): string {
  const date = parseDate(typed);
  if (!date) throw mistake('--date', 'a date like 2027-01-31', typed);
  return date;
}

export const daily = new Command('daily')
  .description('print a day’s sea')
  .option('--date <YYYY-MM-DD>', 'which day (default: today)', dateNamed)
  .option('--reveal', 'also show the fleet')
  .option('--json', 'print JSON');

daily.action(({ date = localDate(Date.now()), reveal = false, json }) => {
  const made = makeDailySea(date);
  const { side, fleet, counts } = made;
  const rules = dailyRules(made);
  const { marks } = at(unwrap(replayView(dailyRecord(made), 'public')).captains, QUARRY).sea;
  const layout = reveal ? makeLayout(made.layout, rules) : undefined;
  if (json) {
    const opening = made.opening.map((square) => ({
      square: makeCoord(coordAt(square, rules.sea)),
      outcome: marks[square] === 'miss' ? 'miss' : 'hit',
    }));
    return console.log(JSON.stringify({ date, width: side, height: side, fleet, ...counts, opening, layout }));
  }
  console.log(`${date}: ships of ${fleet.join(', ')}. They do not touch.`);
  console.log(
    makeTextBoard({ sea: rules.sea, marks, counts, ships: mooredShips(rules.fleet, made.layout) }, { reveal }),
  );
  if (layout) console.log(layout);
});
