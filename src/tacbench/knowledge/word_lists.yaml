# WordNet has no class of jobs; a job is a kind of one of these.
jobs:
  [adjudicator, athlete, businessperson, communicator, creator, defender, engineer, entertainer, expert,
   intellectual, leader, negotiator, professional, representative, ruler, scientist, spokesperson, worker]
# Words that an acronym may leave out
minor: [a, an, and, at, de, for, in, of, "on", the, to]
# Words of a template that are not part of its phrase
fillers: [a, an, are, be, by, is, of, the, was, were]
