// For each word, the edges that leave it and, if asked for, those that reach it.
// Most edges have the same few counts, and the driver takes time for each value, so equal ones are sent once.
UNWIND $keys AS key
MATCH (word:LexigraphWord {network: $network, key: toInteger(key)})
USING INDEX SEEK word:LexigraphWord(network, key)
CALL (word) {
  MATCH (word)-[edge:CO_OCCURS {space: $id}]->(other:LexigraphWord)
  WHERE other.network = word.network
  WITH coalesce(edge.byDistance, [edge.relation, edge.count]) AS tally, collect(other.key) AS others
  RETURN collect([tally, others]) AS outgoing
}
CALL (word) {
  WITH word WHERE $incoming
  MATCH (word)<-[edge:CO_OCCURS {space: $id}]-(other:LexigraphWord)
  WHERE other.network = word.network
  WITH coalesce(edge.byDistance, [edge.relation, edge.count]) AS tally, collect(other.key) AS others
  RETURN collect([tally, others]) AS incoming
}
WITH collect({key: key, outgoing: outgoing, incoming: incoming}) AS words
// Looked at last: if the space is still open, none of its edges had been deleted.
RETURN words, EXISTS { (:LexigraphOwner {job: $job}) } AS whole
