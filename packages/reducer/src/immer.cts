// What `#immer` is under Node. There immer's ES module reads `process.env` at every write to a list,
// which is a tenth of live play. Its CommonJS build reads it once.
import immer = require('immer');

const { freeze, Immer, isDraft, original } = immer;

export = { freeze, Immer, isDraft, original };
