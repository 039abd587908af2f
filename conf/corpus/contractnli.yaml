about: ContractNLI as a search task, 61 dev and 123 test contracts with 17 hypotheses each
_target_: data_readers.contractnli.read
path: null
expected: {dev: {topics: 61, pairs: 86734}, test: {topics: 123, pairs: 171037}}
