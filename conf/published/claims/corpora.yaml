# What each corpus is. A claim names its tasks and the shapes that it needs, and is tested on every corpus that has them.
# Of corpora that hold the same `items`, only one counts: the paper's own, or else the first here.
#
# short_texts    a text is a sentence or a paragraph, not a whole document
# whole_support  an entailing text supports all of the hypothesis by itself
# three_labels   contradiction is told from unknown
# justified      the sentences that make a hypothesis old are marked
# text_lengths   each text is tagged as short or long
# length_limit   there are documents to summarize, references, and a stated length
# updates        some summaries are for a reader who knows the earlier documents
# granularity    each topic is tagged as general or specific
# entrants       other systems' summaries come with it
# grades         people have scored those

rte1: &rte {task: pairs, shape: [short_texts, whole_support]}
rte2: *rte
rte3: {task: pairs, shape: [short_texts, whole_support, text_lengths]}
rte3_3way: {task: pairs, shape: [short_texts, whole_support, text_lengths, three_labels], items: rte3}
rte4: {<<: *rte, settings: {ways: 2}}
rte5: {<<: *rte, settings: {ways: 2}}
rte4_3way: {task: pairs, shape: [short_texts, whole_support, three_labels], config: rte4, items: rte4}
rte5_3way: {task: pairs, shape: [short_texts, whole_support, three_labels], config: rte5, items: rte5}
qags_cnndm: &documents {task: pairs, shape: [whole_support]}
qags_xsum: *documents
summedits: *documents
wice: *documents

rte5_search: &search {task: search, shape: [short_texts, whole_support]}
rte6: *search
rte7: *search
propsegment: *search
contractnli: {task: search, shape: [short_texts]}  # several spans are the evidence together
wice search: {task: search, shape: [short_texts], config: wice, settings: {task: search}, items: wice}

rte6_novelty: {task: novelty, shape: [short_texts, whole_support, justified], items: rte6}
rte7_novelty: {task: novelty, shape: [short_texts, whole_support, justified], items: rte7}
realsumm: {task: novelty, shape: [short_texts]}  # a summary's sentences state a unit together

duc2004: &nist {task: summarization, shape: [length_limit, entrants]}
duc2005: {task: summarization, shape: [length_limit, entrants, grades, granularity]}
duc2006: &graded {task: summarization, shape: [length_limit, entrants, grades]}
duc2007: *graded
duc2007_update: {task: summarization, shape: [length_limit, entrants, grades, updates], items: duc2007}
tac2008: &updates {task: summarization, shape: [length_limit, entrants, grades, updates]}
tac2009: *updates
tac2010: *updates
tac2011: *updates
mse2006: *nist
multiling2011: *graded
multiling2011_update: {task: summarization, shape: [length_limit, updates], items: multiling2011}
squality: {task: summarization, shape: [length_limit]}
summeval: {task: summarization, shape: [entrants, grades]}
realsumm summaries:
  {task: summarization, shape: [entrants, grades], config: realsumm, settings: {task: summarization}, items: realsumm}
