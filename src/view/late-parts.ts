// All the drawing that Welcome's first frame can do without. It is a script of its own, fetched just after that frame.
export { ALL_SCENES } from './scenes';
export { drawSeascape } from './stage/seascape';
export { loadPictures } from './page/pictures';
