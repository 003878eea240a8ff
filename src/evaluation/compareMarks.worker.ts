import { compareMarks, type Contrast } from './compareMarks.js';

export default (args: Parameters<typeof compareMarks>): Contrast => compareMarks(...args);
