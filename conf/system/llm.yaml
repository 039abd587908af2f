_target_: tacbench.systems.Llm
about: A language model behind an OpenAI-compatible server, for entailment and summaries
