import { wordSet } from '../../support/wordSet.js';

/** Elements that start and end a paragraph. */
export const BLOCK_ELEMENTS =
  wordSet(`address article aside blockquote body br button caption center dd details div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li link main meta nav ol option p pre section summary
  table tbody td tfoot th thead title tr ul`);

export const INLINE_ELEMENTS =
  wordSet(`a abbr b big cite code del em font i img ins kbd mark nowiki o:p q s small span strike strong
  sub sup time tt u wbr`);

/** Elements whose content is not the page's text. */
export const HIDDEN_ELEMENTS = wordSet('math nav noscript pre rp rt script select style svg template textarea xml');
