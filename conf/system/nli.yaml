_target_: tacbench.systems.Nli
about: A pretrained NLI model from Hugging Face, zero-shot (needs the extra [nli])
kind: entailment
notes:
  - "The default NLI model's training data (ANLI) may hold RTE-5 texts."
switches: [context]
model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli  # a name on the hub, or a folder
context: true  # a list item gets its lead-in, and an opening pronoun its antecedent's sentence
precision: auto  # bfloat16 where the processor has it, else float32
device: cpu
threshold: null
retrieval:
  _target_: tacbench.systems.TopK
  k: 3
  focused: true
