import { wordSet } from '../../../support/wordSet.js';

/** English words that carry grammar rather than meaning. Published lists add words such as `make` and `world`. */
export const ENGLISH_FUNCTION_WORDS = wordSet(`
  a an the this that these those some any no each every either neither both all another other such own same
  much many more most few fewer less least several enough
  i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself
  we us our ours ourselves they them their theirs themselves who whom whose which what whatever whoever whichever
  someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
  am is are was were be been being have has had having do does did doing
  can cannot could may might must shall should will would ought
  about above across after against along among around as at before behind below beside besides between beyond by
  despite down during except for from in into of off on onto out over per since than through throughout to toward
  towards under until up upon versus via vs with within without
  and or but nor so yet if because although though while whereas whether unless when whenever where wherever why how
  not never also only just even very too quite rather then there here now again ever still already always often
  however thus therefore else
  i'm i've i'd i'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'll we're we've we'd we'll
  they're they've they'd they'll that's there's here's what's who's where's when's why's how's let's
  isn't aren't wasn't weren't don't doesn't didn't haven't hasn't hadn't can't couldn't won't wouldn't shouldn't mustn't
`);
