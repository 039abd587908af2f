# What downloads.py can fetch, by its folder under TACBENCH_DATA. Checksums are SHA-256.

multiling2011:
  about: TAC 2011 MultiLing pilot
  url: http://multiling.iit.demokritos.gr/file/download/353
  counts: {"SourceTexts/*.english": 100, "Model Summaries/English/*": 30}

rte:
  about: RTE-1, 2 and 3 pairs, as NLTK ships them
  url: https://raw.githubusercontent.com/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/corpora/rte.zip
  sha256: 2f806ead4d53171601254747c3b7c97d758e63a6ef54e3c010a6d62885ab214a
  files:
    rte1_dev.xml: c57931072bcab794d4c1dc89e40ad297f9b7ca2029057cb4709eda75098d064b
    rte1_test.xml: 38756b2bd94668ff7e5466ff55a45915bb820c77daaf0cc3cf2f7b5a3531f40e
    rte2_dev.xml: c49d37e1f40bc9ab073e1355c908c952eb8fe0d0bccac2bc2789143a2c064ddf
    rte2_test.xml: 836c467c55ba2eeb7010799214b32e730400f5cf80bfb2a47da6d0f51c86261c
    rte3_dev.xml: c14ad6758b4e65acf9f8333be361b489562eca9df0c396409e7a6b4b78490937
    rte3_test.xml: a2ceb2383bf9f9039823faee393bb862febb78edcc73db3d5af5f69a4f72b5dd

rte3_3way:
  about: Three-way labels of the French RTE-3
  url: https://raw.githubusercontent.com/mskandalis/rte3-french/79574a5371a024b0ef9593df47d5f6710f5e16a0/
  files:
    RTE3-FR-dev-set-3class.xml: 0d60d87e2fb1e5888929bd8a64c295cbebd56d6427d8f44fd961af895d39db25
    RTE3-FR-test-gold-3class.xml: 8d79656eadc83f928f9a16b437783700fe3e6bf3590fdf033a84e463ea8537fd

contractnli:
  about: ContractNLI
  url: https://stanfordnlp.github.io/contract-nli/resources/contract-nli.zip
  files:
    dev.json: 310af7d661d2ab50ee3700169cef524c75f39fb296bbf5a515c229eb0f42e68e
    test.json: 460267b56052a2dc5aead98eb35eadef9e6734d5723d37b4a9790e410f812387

squality:
  about: SQuALITY 1.3
  url: https://raw.githubusercontent.com/nyu-mll/SQuALITY/dc08d4f574639d773bc64ef3ab3527043108fb4e/data/v1-3/txt/
  files:
    train.jsonl: 7d36b79a8fa42ee4b7203a83ab4816ff2b413d927938e3445d973d6918251832
    dev.jsonl: e9cbb1daff74b70a6cd15641ba2f602a925761759200a17c9225aca90018a42b
    test.jsonl: 5a485f30edebd16367427997ae82fac47bcd9ada9e7755c70a7d6569c0668c9c

verbocean:
  about: VerbOcean verb relations
  url: https://raw.githubusercontent.com/hltfbk/Excitement-Open-Platform/e3dac653decf08ea3f31d9ab8a34c3a46692f72e/core/src/main/resources/VerbOcean/
  files:
    verbocean.unrefined.2004-05-20.txt: 5eeeab2bf958040332b9fcc8c5021dcf676789cdb8ac633fd4b62f5969832a3d

ppdb:
  about: PPDB paraphrase word pairs
  url: https://raw.githubusercontent.com/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/misc/mwa_ppdb.zip
  sha256: 65f70300d720a280eb19899b222c94a630be5e378f01a658cc0a4bb50fa50b41
  files:
    ppdb-1.0-xxxl-lexical.extended.synonyms.uniquepairs: 151e008bd71aa3a5f33d827ccc7c87b7144fbf037c0947fe54ff774d37a79fdd

names:
  about: First names by gender
  url: https://raw.githubusercontent.com/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/corpora/names.zip
  sha256: 0eec7e958b34982662b8f05824ae64642dea097b08057ade65c252191c5fe7ca
  files:
    female.txt: 27aba6e427e906725302efc68a72d74d2fa3b9863700ed29664416cbd0ca508e
    male.txt: a574c9661396136cebebd64cb514c50b09358c793614a39680ce82962c32519f

realsumm:
  about: REALSumm summaries, content units and labels
  url: https://raw.githubusercontent.com/ZhangShiyue/Lite2-3Pyramid/cfa581a587d5441ee2d84e77c8602c83ec36ffd5/data/REALSumm/
  files:
    ids.txt: 86eacabff1aac7045c4b0681aabac152251d0b93a7214338cee3384c5c8a4533
    references.txt: 4e3a6671f93e63b657f8dafa5090507adb58cd77c36559bbd21a8cbd55455a41
    SCUs.txt: 203c2b4c13764a1962525bf3b564e2b67069ab0747c6b8a13923fa93a373d4cc
    labels/abs_bart_out.label: d2f7d5e9d979ee44ffff304e6576ec39fcbcde1c36e4ee79930e08ad1f8a5cff
    labels/abs_bottom_up_out.label: d7925f43495785d35253f305ef17bf33c3d5240e7ea891342f613ee517f58a6d
    labels/abs_fast_abs_rl_out_rerank.label: 9eacf4b7363da68170166fbf2210e8b79cdf92db420c4675399d7766b6f5d19b
    labels/abs_presumm_out_abs.label: dbae6540cfb288e30853749e245dc791f066bdd4bd1f86e4c2453a10ca290eef
    labels/abs_presumm_out_ext_abs.label: 09fb4c7b167dcb45c70ff4f876c68b6d6dd29dd12e28aaff59ffd473d1048163
    labels/abs_presumm_out_trans_abs.label: f74658f6c6b4fa270e6d7a5ce32b7fdc0f1152fb6bc8bd12edf5b20a3776789f
    labels/abs_ptr_generator_out_pointer_gen_cov.label: c8574190327c495895d968e5d51ee9c12272e01367c167a1589ae4a6d0d7c2d8
    labels/abs_semsim_out.label: 669856fbe02bfd3044e9cc064e3b80e183468654feffd98b2eb2763a3413c180
    labels/abs_t5_out_11B.label: 2d94cc9b2d00ab8e1fa2ed33bc2cfae6b1e9dc4aadd6b5526c6ec17ef10342b1
    labels/abs_t5_out_base.label: a6550fa4c72ba13500bd77b55bae7d4687ed76074a38e2f0373df7fc3fc10135
    labels/abs_t5_out_large.label: 063842c2072823d0d893484edf2553b60fcca5549cdfe5913131c1fab541ac9a
    labels/abs_two_stage_rl_out.label: 99ac9d1d8c803cc9600ced22d87953f276ecb1fe1ac413bbe46d1789f33c6405
    labels/abs_unilm_out_v1.label: d44d7db8d5946f55a6ebc5fae06f9e122286fc9871c54f44b001a5f6ee2c0ab8
    labels/abs_unilm_out_v2.label: e55369a4f5ca6122c7897fa7311f95ad5bc3e268c92698642f2c8442fb518210
    labels/ext_banditsumm_out.label: 743c4859210328d77e83e4dc55ba24dae9b795f40efacbf5b4e3e96025b69473
    labels/ext_bart_out.label: d2459bc7659a1871150281a64130fb41acc4eeaa69db1347e9b3d10a45e8f8bd
    labels/ext_heter_graph_out.label: 0efdb1512957edf31deaf2ec4a4239815320cf7033e2cab92d708987c082af9e
    labels/ext_matchsumm_out.label: e32660c8a23366cd960af2304beaa09d47701ce962a75beac4b16f1a0b69a828
    labels/ext_neusumm_out.label: 474c01e99518aad8139862d548874831c7e70c23cba20bef00b6ed4ef47420b1
    labels/ext_pnbert_out_bert_lstm_pn.label: 1939df9804fc908fdf0d9bfcdb901d56008d77c84c209014ae9caadbea198b3e
    labels/ext_pnbert_out_bert_lstm_pn_rl.label: bfca6394b67400ad2d4c4e75cea779adcaf4c1e9d0b83a7827ae4ce3ad84975a
    labels/ext_pnbert_out_bert_tf_pn.label: 45180e44d9bfbba27bed0cf5d4a668164aac7cb169cac2f8e7719bd9d5506799
    labels/ext_pnbert_out_bert_tf_sl.label: a888e15476636939d658cd6bddb84aeecf39a76a66536f8e5f9d3d1f66abfc21
    labels/ext_pnbert_out_lstm_pn_rl.label: c0d11c7e9f759ef3ec12fa5c08dce8f68da2eb061bab1de87d531e77dd188af7
    labels/ext_refresh_out.label: ed7133f8201db2e371a7cf73895325324d65e6871344cdf3560747aad18339c1
    summaries/abs_bart_out.summary: fbc88c7b3eefda8e2c006222ab239d1e4a7c211b40a2753ef81b8c80c2e89251
    summaries/abs_bottom_up_out.summary: 626c68bb92d4398edb045cb55eb1c20bdadc0ca448edf202bcf6ddf69fa00ef4
    summaries/abs_fast_abs_rl_out_rerank.summary: bf84596a784a8ca59626d30c9abe7df6a0b68b4df1774faddf51604fffcae966
    summaries/abs_presumm_out_abs.summary: a0b7f9190f7b98003c63363e22ad7808ff067943520271e5596312cbead69427
    summaries/abs_presumm_out_ext_abs.summary: af53cb4e13b41e67f814aac60f8afeae6e24995d2c7a3f56e4e270efc5a602c1
    summaries/abs_presumm_out_trans_abs.summary: d1a1ac60dd1ec8a3335cec1edff3b12496d7fd693fad8a780ccc43a19c66a15b
    summaries/abs_ptr_generator_out_pointer_gen_cov.summary: f10280ac9fb9c68a022f6f2203531278a1a265730697b833bc8c917274b0e6dc
    summaries/abs_semsim_out.summary: 898dfeacfd7afddc874a9cf76ea9a94d93916c6e3baf979142d06dac06a49621
    summaries/abs_t5_out_11B.summary: 59c634f7832c7a20a4e66dceef01094eb9b8646838fb2d3e69bd4d3028f476a0
    summaries/abs_t5_out_base.summary: 2a96d1fe469b6cf1155748ee52808cbe8f90ee89657ea75ef57449258f1b023e
    summaries/abs_t5_out_large.summary: f2426cca50fd1bd3d87521ba61d5bd0b391c30a5dd37a6a8af928124baf1a4e5
    summaries/abs_two_stage_rl_out.summary: d48e630c35469456747cd44bb408790c462f7a738ded6f4aa8daff2c61ec19b4
    summaries/abs_unilm_out_v1.summary: d32200f6599d2f85138704057ad2d5ad59d4d78e5ce9adc52d65e8ba51e95228
    summaries/abs_unilm_out_v2.summary: 99c6d6e884f45aa973abe8d64b79dc72d2493f2492878bdaec43a0205860a4c2
    summaries/ext_banditsumm_out.summary: b45aec3b919400113b69decb4f36f2c31ae9bf989bc2ff54feb44b7e77d79d73
    summaries/ext_bart_out.summary: 0bd6d21aca4c6b6a2cae3351a0a9cb3779bca4b3801f651167462e1474ec0f16
    summaries/ext_heter_graph_out.summary: db04f30bb13ae522836111e87b63f3d1e7a16981776b0b71e01780d5aee247a5
    summaries/ext_matchsumm_out.summary: 76c60bc142f148c9e36da10d9f823c297384e2e04f249a1632db86edbdc98355
    summaries/ext_neusumm_out.summary: 2d2ce3fd30f86f532943f4e7738ea969a3d30d759f01b123a2942784187a1c63
    summaries/ext_pnbert_out_bert_lstm_pn.summary: 7ea2dea81a4aac1a57596444bedc3e19f5b251c410766f55ee75d53ad8eebbc4
    summaries/ext_pnbert_out_bert_lstm_pn_rl.summary: 983dfa13e54fb6e06a86c2b75764f800150325bc0a85875b344b9cc0660b4431
    summaries/ext_pnbert_out_bert_tf_pn.summary: 996f2fd3aee696fd859fddb5deb8b40ac70d6767a4a9bf1a2ea76307c5abbc06
    summaries/ext_pnbert_out_bert_tf_sl.summary: 2f14f3311af825b0d60a4c368293a50767fbdd92a90540878f8bf3c14023facd
    summaries/ext_pnbert_out_lstm_pn_rl.summary: 50d859f756ff23fff8b355d1b2e68a8ebeb3671ae0aabc0c7fa34a4252b381f2
    summaries/ext_refresh_out.summary: 7f906f81d1e4c84344254d3fc6db0da86a53e893489165a0d19c60cc13002c03

wice:
  about: WiCE claims with the pages that they cite
  url: https://raw.githubusercontent.com/ryokamoi/wice/ddeb6c183665e2a20c5f03c5aa07f03888b9870f/data/entailment_retrieval/claim/
  files:
    dev.jsonl: 67531ca79bde4c81d3752fb69d9cb0d3d6763de5c3028f548b83ef053a6f8042
    test.jsonl: 4c91b9e9590cfcd8f8a0f7288b5ff315af8ade946d7bf26f50fbd671bb86dbe8

propsegment:
  about: PropSegmEnt's dev clusters and their ratings
  url: https://raw.githubusercontent.com/google-research-datasets/PropSegmEnt/d5172f956e331540524dae21f0a41c9de906ac08/v1/
  files:
    document_clusters.dev.json: e38c927afbad4b9b39be7a41fd7d068ce361af7aef043718387735f306c71840
    relationships.dev.json: b7910bc6ab29d1d1e5f6946d570ef46cda41d2ad202416fbb3597a7ce30e0472

summedits:
  about: SummEdits summaries in four domains
  url: https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/
  files:
    summedits_qmsumm.json: 011e2b70ba291d1a75d14526fcacb156f70cb6ed66b375143768389b6db67bff
    summedits_sales_call.json: 81381ad89c8e3dd8450ee6355f847e8b76cbb134e126d5568a79a33334bb1fef
    summedits_sales_email.json: 8267fffdd318e513bde0f7efbd9226f908f1a5a2944f783902fdd0d6b0b8ccef
    summedits_scitldr.json: b4d359277bafa11587505f0332797266b69c316c713db17376f0d99413e4b350

qags:
  about: QAGS summaries with crowd votes
  url: https://raw.githubusercontent.com/W4ngatang/qags/47798e9b63344e2d3fb4df2def6edc18e9402d30/data/
  files:
    mturk_cnndm.jsonl: 5a6e20201f2c5d5d2489865137987c5d68d04c5b4e84662f99bb03862bb3a575
    mturk_xsum.jsonl: 1fb9af32ba64b0df54b26e12456b0b0324a519a85348c1f7b268899ad6269a15

summeval:
  about: SummEval summaries with experts' ratings
  url: https://raw.githubusercontent.com/DAMO-NLP-SG/LLM_summeval/bd7dde15817a88940c17574973ff03e750356daa/model_output_annotations/
  files:
    M10_outputs_annotations.jsonl: 97fcbe959263a1194c12ec68de0779d121aa0d8b626355406dad332d97cdb647
    M11_outputs_annotations.jsonl: 316d600477d1ddcc734a2e0495414befa7f9561fe272e16a007bf1adadd9dd85
    M12_outputs_annotations.jsonl: 41e1fabd1326f4e6dbfaee5df74abbd3f93abb4aa70d80b06201ba64518a61a8
    M13_outputs_annotations.jsonl: 6e54a047c75810271ce2ffe67351d0739f71976ef634583e5ab3564594d988de
    M14_outputs_annotations.jsonl: f340a99d998602c1f7a044c0cc8d7115a3ed6ffe940c1c5174eb35da6a051b40
    M15_outputs_annotations.jsonl: 853c9d61f904bfdfa43fea7c22a2b7b54460484a47cff8fcc127c6434d1ed6d0
    M17_outputs_annotations.jsonl: 9186137414e04595b3974a191c0cc590508087bc9ccd3f9edca891539308e75d
    M20_outputs_annotations.jsonl: b8a7d20201445c37b0351b587d5918fbe5501910f088bb752d14adcf86e272a6
    M22_outputs_annotations.jsonl: 055c5ca4e051b95697a85332a2d43bd4cc49a7b20db44297fded88edec4db3b3
    M23_outputs_annotations.jsonl: a6c765629284a22731ceda3bf0bf2316dc60371a0d9def141ba7f4b688dbdd60
    M8_outputs_annotations.jsonl: 42fc0beefc741046a45d6b0b275f53d4a8dacf6d8fad61018dd2749cf6cae55f
    M9_outputs_annotations.jsonl: d535fd61bc458e738d4bbeeb9b99306e6c5305f8895bd7d9e7cc919d4092b1ff
