"""Each year of DUC and TAC in the layout that NIST delivers, filled with invented text."""

import gzip

from tests.data_readers.writing import below, tarred

HUMANS = "ABCD"
PROSE = "Scores by topic and peer.\n\nColumn 1: topic\nColumn 4: peer\n2005 was the first year\n-----\n"


def story(id):
    if "_ENG_" in id:
        return f'<DOC id="{id}" type="story" >\n<TEXT>\n<P>\nThe story of {id}.\n</P>\n</TEXT>\n</DOC>\n'
    return f"<DOC>\n<DOCNO> {id} </DOCNO>\n<TEXT>\nThe story of {id}.\n</TEXT>\n</DOC>\n"


def stories(folder, ids):
    return {f"{folder}/{id}": story(id) for id in ids}


def summaries(stems, authors, suffix=""):
    return {f"{stem}.{who}{suffix}": f"{who} on {stem}.\nMore.\n" for stem in stems for who in authors}


def rouge(stems, peers):
    """The peers' folder holds the people too."""
    return below("ROUGE/models", summaries(stems, HUMANS)) | below(
        "ROUGE/peers", summaries(stems, [*peers, *HUMANS])
    )


def pyramid(stem, facts, pattern=True):
    """`facts` maps each content unit to the models that state it."""
    text, parts = "#4\n\n", {fact: [] for fact in facts}
    for model in HUMANS:
        text += f"-----\n {stem}.{model}\n-----\n\n"
        for fact, models in facts.items():
            for _ in range(models.count(model)):
                parts[fact].append(_contributor(fact, len(text)))
                text += f"{fact}.\n"
    regex = r"<startDocumentRegEx><![CDATA[[-]*\n D[0-9A-Z.-]*\n[-]*\n]]></startDocumentRegEx>" * pattern
    units = (
        f'<scu uid="{n}" label="{fact}">{"".join(parts[fact])}</scu>\n' for n, fact in enumerate(facts, 1)
    )
    return f"<pyramid>\n{regex}\n{_lines(text)}\n{''.join(units)}</pyramid>\n"


def annotation(stem, facts, stated, unmatched=0, pattern=True):
    units = "".join(
        f'<peerscu uid="{n}" label="({len(set(facts[fact]))}) {fact}">'
        f"{_contributor(fact, 0) * stated.count(fact)}</peerscu>\n"
        for n, fact in enumerate(facts, 1)
    )
    rest = (
        f'<peerscu uid="0" label="All non-matching SCUs go here">{_contributor("x", 0) * unmatched}</peerscu>'
    )
    return (
        '<?xml version="1.0"?>\n<!DOCTYPE peerAnnotation [\n <!ELEMENT pyramid (text,scu*)>\n]>\n'
        f"<peerAnnotation>\n{pyramid(stem, facts, pattern)}<annotation>\n{_lines('As annotated.')}\n"
        f"{units}{rest}\n</annotation>\n</peerAnnotation>\n"
    )


def _contributor(label, start):
    part = f'<part label="{label}" start="{start}" end="{start + len(label)}"/>'
    return f'<contributor label="{label}">{part}</contributor>'


def _lines(text):
    return "<text>" + "".join(f"<line>{line}</line>\n" for line in text.split("\n")) + "</text>"


FACTS = {"The dam broke": "ABCD", "Ten farms flooded": "ABB", "Aid came": "C"}


def duc_topic(id, extra=""):
    narrative = "<narr>\nWhat broke,\nand why?\n</narr>"
    return f"<topic>\n<num> {id} </num>\n<title> The dam </title>\n\n{narrative}\n\n{extra}\n</topic>\n\n"


def listed(tag, ids):
    return f"<{tag}>\n" + "\n".join(ids) + f"\n</{tag}>\n"


def tac_topics(topics, guided, suffix=""):
    """`topics` maps each id to its documents by set."""
    body = ""
    for id, sets in topics.items():
        body += f'<topic id = "{id}"' + ' category = "2"' * guided + ">\n<title> Café dam </title>\n"
        body += "<narrative>\n What broke?\n</narrative>\n" * (not guided)
        for name, ids in sets.items():
            documents = "".join(f'<doc id = "{document}{suffix}" />\n' for document in ids)
            body += f'<docset{name} id = "{id}-{name}">\n{documents}</docset{name}>\n'
        body += "</topic>\n"
    return (
        '<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE TACtaskdata [\n<!-- two sets -->\n'
        "<!ELEMENT TACtaskdata (topic+)>\n<!ATTLIST topic id ID #REQUIRED>\n]>\n"
        f'<TACtaskdata track="SUMMARIZATION"  dataset="TEST">\n{body}</TACtaskdata>\n'
    ).encode("latin-1")


def duc2004():
    news, people = ["NYT19981020.0001", "APW19981016.0240"], ["APW19990101.0007"]
    documents = (
        stories("tasks1and2/duc2004_tasks1and2_docs/docs/d30001t", news)
        | stories("tasks3and4/docs/d31001t", ["AFA19981103.0001"])
        | stories("task5/duc2004_task5_docs/docs/d132d", people)
        | {"task5/duc2004.task5.topicsets": PROSE + "\nd132d\tWho is Ada Vale?\n"}
    )
    results = {}
    for task, stem, suffixes in (
        (1, "D30001.P.10.T", [f".{id}" for id in news]),
        (2, "D30001.M.100.T", [""]),
        (5, "D132.M.100.D", [""]),
    ):
        for kind, authors in (("models", HUMANS), ("peers", ["2", "65"])):
            files = {k: v for suffix in suffixes for k, v in summaries([stem], authors, suffix).items()}
            results[f"ROUGE/duc2004.task{task}.ROUGE.{kind}.tar.gz"] = tarred(
                below(f"eval/{kind}/{task}", files)
            )
    see = "M 100 99 T A B 65 1 2 3 4 5 1 2 0.5 7 8 9 10 0.25 0.2 0.1\n"
    results["SEE/short.results.table2"] = f"{PROSE}D30001 {see}"
    results["SEE/short.results.table5"] = f"{PROSE}D132 {see}"
    results["Responsiveness/results.table.R"] = f"{PROSE}D132 D B 65 3\n"
    return {
        "DUC2004_Summarization_Documents.tgz": tarred(
            below("DUC2004_Summarization_Documents/duc2004_testdata", documents)
        ),
        "duc2004_results.tgz": tarred(below("duc2004_results", results)),
    }


def _nested(year, inner, files):
    top = f"{year}_Summarization_Documents"
    return {f"{top}.tgz": tarred({f"{top}/{inner}.tar.gz": tarred(files)})}


def _linguistic(topic):
    return PROSE + "".join(f"{topic} A B 24 {question} {6 - question}\n" for question in range(1, 6))


def duc2005():
    ids, stem = ["FT921-10162", "LA010590-0084"], "D301.M.250.I"
    results = rouge([stem], ["24"]) | below("ROUGE/extras", summaries([stem], "J"))
    results["responsiveness/responsiveness.table"] = f"{PROSE}D301 I B 24 4\n"
    results["linguistic_quality/linguistic_quality.table"] = _linguistic("D301")
    pans = {
        f"pans/114.{stem}.24.pan": annotation(stem, FACTS, ["The dam broke"], pattern=False),
        "processed_pans.txt": "301 24 0.9 0.4 7 1\n" * 2,
    }
    return _nested("DUC2005", "duc2005_docs", stories("duc2005_docs/d301i", ids)) | {
        "duc2005_topics.sgml": duc_topic(
            "d301i", listed("docs", ids) + "<granularity> specific </granularity>"
        ),
        "results.tar": tarred(below("results", results), "w"),
        "DUC2005.tar.gz": tarred(pans),
    }


def duc2006():
    ids, stem = ["XIE20000102.0003", "APW19990421.0284"], "D0601.M.250.A"
    results = rouge([stem], ["1", "24"]) | {
        "responsiveness/content.table": f"{PROSE}D0601 A B 24 4\n",
        "responsiveness/overall.table": f"{PROSE}D0601 A B 24 2\n",
        "linguistic_quality/linguistic_quality.table": _linguistic("D0601"),
        f"BE/peers/{stem}.24": "dam|broke|subj\n",
    }
    pyramids = {
        "allpyramids/D0601.pyr": pyramid(stem, FACTS),
        f"allpans/{stem}.1.pan": annotation(stem, FACTS, ["Aid came"]),
        "scoring/2006_modified_scores.txt": "D0601 01 0.25 3 0 x\n",
    }
    return _nested("DUC2006", "duc2006_docs", stories("duc2006_docs/D0601A", ids)) | {
        "duc2006_topics.sgml": duc_topic("D0601A"),
        "NISTeval.tar.gz": tarred(below("NISTeval", results)),
        "NISTeval2.tar.gz": tarred(below("NISTeval2", rouge([stem], ["1"]))),
        "DUC2006pyramiddata.tar.gz": tarred(pyramids),
    }


def duc2007(lists=True):
    sets = {name: [f"APW1999010{n}.0001"] for n, name in enumerate("ABC", 1)}
    documents = stories("main/D0703A", ["APW19990101.0001", "NYT19990505.0001"])
    for name, ids in sets.items():
        documents |= stories(f"update/D0703A/D0703A-{name}", ids)
    main = rouge(["D0703.M.250.A"], ["1", "24"]) | {"manual/content.table": f"{PROSE}D0703 A B 24 4\n"}
    update = rouge([f"D0703-{name}.M.100.A" for name in sets], ["35", "40"]) | {
        "Responsiveness/content.table": f"{PROSE}D0703-C A B 40 2\n",
        "Pyramid/scoring/2007_modified_scores.txt": "D0703-C 40 0.5 4 1\n",
    }
    update_lists = "".join(listed(f"docs-{name}", ids) for name, ids in sets.items())
    return _nested("DUC2007", "duc2007_testdocs", below("duc2007_testdocs", documents)) | {
        "duc2007_topics.sgml": duc_topic("D0703A"),
        "duc2007_UPDATEtopics.sgml": duc_topic("D0703A", update_lists * lists),
        "mainEval.tar.gz": tarred(below("mainEval", main)),
        "updateEval.tar.gz": tarred(below("updateEval", update)),
        "mainPyramidEval.tar.gz": tarred({"scoring/2007_modified_scores.txt": "D0703 24 0.3 5 0\n"}),
    }


def tac(year, topic_count=1, document_count=2, peers=("1", "17"), facts=FACTS):
    """2011 has no archive of documents: they are in `gigaword()`."""
    name, documents, results, topics = f"{'Guided' if year > 9 else 'Update'}Summ{year:02}", {}, {}, {}
    for number in range(1, topic_count + 1):
        topic = f"D{year:02}{number:02}"
        topics[f"{topic}A"] = sets = {
            letter: [f"AFP_ENG_2005{month:02}{day:02}.{number:04}" for day in range(document_count, 0, -1)]
            for month, letter in enumerate("AB", 1)
        }
        for letter, ids in sets.items():
            documents |= stories(f"{name}_test_docs_files/{topic}A/{topic}A-{letter}", ids)
            results |= _tac_results(f"{topic}-{letter}", peers, facts)
    for letter in "AB":
        rows = [f"{topic[:-1]}-{letter}" for topic in topics]
        table, extra = ("", "") if year == 8 else (f".{letter}", " 2")
        for kind, cells in (("peer", f"17 0.4 5 1 B{extra} 0.39 3 2"), ("model", f"A 11 B{extra} 0.7 5 4")):
            file = f"manual/manual.{kind}{table}"
            results[file] = results.get(file, "") + "".join(f"{row} {cells}\n" for row in rows)
    files = {
        f"{name}_test_topics.xml.txt": tac_topics(topics, year > 9, ".LDC2009T13" * (year == 11)),
        f"{name}_eval.tar.gz": tarred(below(f"{name}_eval", results)),
    }
    return files if year == 11 else files | _nested(f"TAC20{year:02}", f"{name}_test_docs_files", documents)


def _tac_results(topic, peers, facts):
    stem = f"{topic}.M.100.A"
    annotated = annotation(stem, facts, list(facts)[:1] * 2, unmatched=1)
    return (
        rouge([stem], peers)
        | below("manual/models", summaries([stem], HUMANS))
        | {f"manual/pyramids/{topic}-ABCD.pyr": pyramid(stem, facts)}
        | {f"manual/peers/{stem}.{peer}": annotated for peer in peers}
        | {f"BE/models/{stem}.A": "dam|broke|subj\n"}
    )


def gigaword():
    months = {month: [f"AFP_ENG_2005{month}{day:02}.0001" for day in (1, 2, 3)] for month in ("01", "02")}
    return {
        f"data/afp_eng/afp_eng_2005{month}.gz": gzip.compress("".join(map(story, ids)).encode())
        for month, ids in months.items()
    }
