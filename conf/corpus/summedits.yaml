about: SummEdits, 2,030 edited summaries; corpus.domain= is scitldr, qmsumm, sales_call or sales_email
_target_: data_readers.summedits.read
path: null
domain: null
task: pairs
expected: true
