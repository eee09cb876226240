// The catalogue: every sentence that a player reads. Refusals reach players through `refuse`.
// Takes nothing; gives the topics, to be imported together as `text`.
export * from './career';
export * from './coach';
export * from './controls';
export { minutes } from './grammar';
export * from './cabinet';
export * from './logbook';
export * from './menus';
export * from './online';
export * from './party';
export * from './play';
export * from './rule-sets';
export { shipName } from './presets';
