_target_: data_readers.nist.corpus.read
path: null  # a folder with NIST's archives, as delivered or unpacked
dev: null  # the year to tune on, such as tac2009
dev_path: null
source: null  # an LDC corpus that holds the documents, such as Gigaword
max_words: null  # null: the task's own limit
humans: false  # true: people's summaries, with their manual scores, are among the submitted runs
assessments: true  # false: leave the manual scores and the pyramids unread
expected: true  # null: accept a copy with other topics, or fewer documents or references
