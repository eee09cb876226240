// The catalogue of every sentence that a player reads, imported as `text`. Refusals reach players through `refuse`.
export * from './career';
export * from './coach';
export * from './controls';
export * from './daily-title';
export { minutes } from './grammar';
export * from './cabinet';
export * from './logbook';
export * from './medals';
export * from './menus';
export * from './online';
export * from './party';
export * from './play';
export * from './rivals';
export * from './rule-sets';
export * from './weapons';
export { shipName } from './presets';
