UNWIND $keys AS key
MATCH (word:LexigraphWord {network: $network, key: toInteger(key)})
USING INDEX SEEK word:LexigraphWord(network, key)
CALL (word) {
  MATCH (word)-[edge:SIMILAR_TO {run: $id}]->(other:LexigraphWord)
  WHERE edge.rank <= $depth AND other.network = word.network
  // A word has no more such edges than that, so its others need not be looked at.
  WITH other, edge LIMIT toInteger($depth)
  WITH other, edge ORDER BY edge.rank
  RETURN collect(other.key) AS others, collect(edge.score) AS scores
}
WITH collect({key: key, others: others, scores: scores}) AS words
// Looked at last: if the run is still open, none of its edges had been deleted.
RETURN words, EXISTS { (:LexigraphOwner {job: $job}) } AS whole
