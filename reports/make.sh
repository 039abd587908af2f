#!/bin/sh
# Makes the reference tables. It needs the open corpora, and the extra [nli] for the entailment leaderboard.
set -eu
cd "$(dirname "$0")/.."

report() {
    name=$1
    shift
    tacbench "$@" "out=reports/reference/$name"
}

report demo_entailment run experiment=demo_entailment
report demo_summarization run experiment=demo_summarization

report pkutm_rte_rte3 run system=pkutm_rte corpus=rte3 ablate=true
report pkutm_rte_contractnli run system=pkutm_rte corpus=contractnli ablate=true
report pkutm_rte_realsumm run system=pkutm_rte corpus=realsumm
report uaic_rte3 run system=uaic corpus=rte3 ablate=true
report uaic_rte3_3way run system=uaic corpus=rte3_3way ablate=true
report pkutm_summ_multiling2011 run -m system=pkutm_summ corpus=multiling2011 system.similarity=cosine,asymmetric
report updates run corpus=multiling2011_update 'systems=[pkutm_summ,ictgrasper,coverage]'
report reproduce reproduce all

report correlate_realsumm correlate corpus=realsumm
report correlate_multiling2011 correlate corpus=multiling2011 'also=[head_modifier]' --exclude ID10

# A store of their own, so that every row is timed now, with the parses cached by the runs above.
store=$(mktemp -d)
trap 'rm -r "$store"' EXIT
for board in entailment summarization languages; do
    report "leaderboard_$board" run "experiment=leaderboard_$board" "runs_dir=$store"
done
