// Every screen of every tour, in every language and in the pseudo-language, on a small phone and a desktop.
import { expect, it } from 'vitest';
import { faultsOnScreen, switchLanguage, watchLettering } from '../../scripts/languages/inspect';
import { languageCodes } from '../../scripts/languages/messages';
import { PSEUDO } from '../../scripts/languages/pseudo';
import { TOURS } from '../../scripts/tours';
import { useBrowser } from '../e2e/support/browser';
import { takeTour } from '../e2e/support/tours';

useBrowser();

const CODES = process.env.LANGUAGES?.split(',') ?? [...languageCodes(), PSEUDO];
const SIZES = {
  phone: { width: 360, height: 640, isMobile: true, hasTouch: true },
  desktop: { width: 1280, height: 720 },
};
/** What the tours type, links, and the command that checks a fingerprint. */
const TYPED = /http\S+|printf.*|\bsha\S+|\bCustom\b/;

it.each(Object.keys(TOURS).flatMap((tour) => Object.keys(SIZES).map((size) => [tour, size])))(
  'on the %s tour, on a %s, all text is whole, apart, drawn and translated',
  async (tour, size) => {
    const faults = [];
    const look = async (sight, visitor) => {
      if (!(await visitor.page.evaluate(() => 'lettering' in window))) await visitor.page.evaluate(watchLettering);
      for (const code of CODES) {
        await switchLanguage(visitor, code);
        const found = await faultsOnScreen(visitor, code, TYPED);
        faults.push(...found.map((fault) => `${sight}, ${code}: ${fault}`));
      }
      await switchLanguage(visitor, 'en');
    };
    await takeTour(tour, look, SIZES[size]);
    expect(faults).toEqual([]);
  },
);
