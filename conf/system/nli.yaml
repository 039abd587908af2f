_target_: tacbench.systems.Nli
about: A pretrained NLI model from Hugging Face, zero-shot (needs the extra [nli])
kind: entailment
