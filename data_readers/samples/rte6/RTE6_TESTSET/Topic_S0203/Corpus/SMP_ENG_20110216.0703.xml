<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20110216.0703" type="story">
  <HEADLINE>Merrow settles Dolvex suits</HEADLINE>
  <DATELINE>BOSTON, Feb. 16</DATELINE>
  <TEXT>
    <S s_id="1">Merrow agreed on Wednesday to pay $950 million to settle the lawsuits that patients filed against it.</S>
    <S s_id="2">The company makes Dolvex, a painkiller connected with 27 deaths.</S>
    <S s_id="3">Its board fired Sandoval in December.</S>
    <S s_id="4">The DSA is still investigating Merrow, but has not fined it.</S>
    <S s_id="5">Merrow's stock, which plunged after the recall of Dolvex, gained 4 percent.</S>
    <S s_id="6">Sandoval, who was dismissed as president two months ago, could not be reached.</S>
    <S s_id="7">The $950 million settlement is the largest in the company's history.</S>
  </TEXT>
</DOC>
