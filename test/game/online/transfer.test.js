// A private link moves a seat to another browser, once.
import { expect, it } from 'vitest';
import { OWN } from '../../support/headless';
import { hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

async function withLink() {
  const logs = [];
  const server = await hostServer({ log: (line) => logs.push(line) });
  const { ann, bo } = await invited(server);
  const [first, second] = await inBattle(ann, bo);
  const fleet = first.cells(OWN);
  await first.press('Escape');
  expect(JSON.stringify([first.outline, first.entries])).not.toContain(first.site.memory.token);
  await first.choose('Move to another device', 'Copy the link');
  await first.shows('Link copied');
  return { server, logs, first, second, fleet, link: first.clipboard };
}

it('moves the seat when asked to, sends the old browser away, and is then dead', async () => {
  const { server, logs, first, second, fleet, link } = await withLink();
  const { token } = first.site.memory;
  const { search, hash: seatLink } = new URL(link);
  expect([search, seatLink.includes(token), first.status.includes(token)]).toEqual(['', true, false]);

  const phone = await OnlinePage.open(server, { seatLink });
  expect([phone.outline.heading, await phone.tickets()]).toEqual(['Move your seat here?', []]);
  await phone.choose('Play here');
  await phone.until(() => phone.isOnTurn);
  expect(phone.cells(OWN)).toEqual(fleet);
  await first.shows('Your seat has moved');
  expect([first.screen, first.site.memory, await first.storedTicket()]).toEqual(['Welcome', null, undefined]);
  await phone.fireAt('C3');
  await second.shows('C3');

  expect((await OnlinePage.open(server, { seatLink })).status).toContain('has been used');
  await server.restart();
  const again = await OnlinePage.open(server, { seatLink, storage: phone.storage, isBusy: true });
  await again.shows('Enemy turn');
  expect(JSON.stringify(logs)).not.toContain(token);
});

it('can be pasted as a code, and a browser that was away learns of it on its return', async () => {
  const { server, first, link } = await withLink();
  await first.goOffline();
  const phone = await OnlinePage.open(server);
  await phone.lobby('Enter a code');
  await phone.type(`${link}).`);
  await phone.choose('Play here');
  await phone.until(() => phone.isOnTurn);
  first.comeOnline();
  await first.shows('Your seat has moved');
});

it('changes nothing in the browser that made it, or when it is cut short', async () => {
  const { server, first, link } = await withLink();
  const tab = await OnlinePage.open(server, { seatLink: link, storage: first.storage });
  expect([tab.outline.heading, tab.site.memory]).toEqual(['Your turn', first.site.memory]);
  const other = await OnlinePage.open(server, { seatLink: link.slice(0, -1) });
  expect(other.status).toBe('That private link is not whole. Copy all of it again.');
});
