_target_: tacbench.systems.Llm
about: A language model behind an OpenAI-compatible server, for entailment and summaries
switches: [logprobs]
base_url: null
model: null
revision: null
api_key_env: auto
system_prompt: ""
prompt: |-
  Text: {text}

  Hypothesis: {hypothesis}

  Does the hypothesis follow from the text? {choices}
answers: ["Yes", "No", Unknown]
summary_prompt: |-
  {history}{documents}

  Summarize the above in {language}, in at most {length}. {query}Reply with the summary alone, as plain text.
query_prompt: "The summary must address this: {query}\n"
history_prompt: "The reader already knows these earlier documents, so leave out what they say.\n\n{documents}\n\nThese are the new documents.\n\n"
max_input_words: null
shots: 0
seed: 0
logprobs: true
own_labels: true
temperature: 0.0
max_tokens: 1024
extra_body: null
concurrency: 8
timeout: 120.0
retries: 7
threshold: null
retrieval:
  _target_: tacbench.systems.TopK
  k: 3
  focused: true
