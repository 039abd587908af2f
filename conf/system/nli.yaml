_target_: tacbench.systems.Nli
about: A pretrained NLI model from Hugging Face, zero-shot (needs the extra [nli])
kind: entailment
switches: [context]
variants:
  tuned: {own_labels: false}
model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
context: true
precision: auto
device: auto
revision: null
labels: null
own_labels: true
threshold: null
retrieval:
  _target_: tacbench.systems.TopK
  k: 3
  focused: true
