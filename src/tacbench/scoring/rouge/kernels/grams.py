"""Counts the n-grams and skip-bigrams that a summary shares with a reference.

Each row of `spans` is a pair: where its summary starts and ends in `words`, then its reference.
"""

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel
from tacbench.scoring.rouge.kernels.words import Texts

NONE = -1


def ngram_counts(texts: Texts, spans: Array, longest: int, ns: list[int]) -> Array:
    """For each pair and each n, the clipped hits and the sizes of both texts. An n of 0 is left unfilled."""
    results, hits = np.empty((len(spans), len(ns), 3)), np.empty(max(1, *ns), np.int64)
    grams, table = np.empty((4, longest + 1), np.int64), np.empty((2, 8 * longest + 8), np.int64)
    counts = np.zeros(texts.vocabulary_size, np.int32)
    _ngram_counts(texts.words, spans, np.array(ns), counts, grams, table, hits, results)
    return results


def skip_bigram_hits(texts: Texts, spans: Array, longest: int, reach: int) -> Array:
    """Clipped hits among the ordered pairs of words that are at most `reach` places apart."""
    hits, links = np.zeros(len(spans), np.int64), np.empty((2, longest), np.int64)
    latest = np.full((2, texts.vocabulary_size), NONE, np.int64)
    _skip_bigram_hits(
        texts.words, spans, reach, latest, links, np.zeros(texts.vocabulary_size, np.int64), hits
    )
    return hits


@kernel
def _ngram_counts(
    words: Array,
    spans: Array,
    ns: Array,
    counts: Array,
    grams: Array,
    table: Array,
    hits: Array,
    results: Array,
) -> None:
    for pair in range(len(spans)):
        peer, model = words[spans[pair, 0] : spans[pair, 1]], words[spans[pair, 2] : spans[pair, 3]]
        hits[:] = 0
        _ngram_hits(peer, model, counts, grams, table, hits)
        for column in range(len(ns)):
            n = ns[column]
            if n:
                results[pair, column, 0] = hits[n - 1]
                results[pair, column, 1] = (len(peer) >= n) * (len(peer) - n + 1)
                results[pair, column, 2] = (len(model) >= n) * (len(model) - n + 1)


@helper
def _ngram_hits(peer: Array, model: Array, counts: Array, grams: Array, table: Array, hits: Array) -> None:
    """Only the n-grams that extend a shared shorter one are looked at. A gram's number is its slot."""
    places, numbers, model_places, model_numbers = grams[0], grams[1], grams[2], grams[3]
    keys, unspent = table[0], table[1]
    size, hits[0] = _shared_words(peer, model, counts, places, numbers)
    if len(hits) == 1:
        return
    model_size, _ = _shared_words(model, peer, counts, model_places, model_numbers)
    for n in range(1, len(hits)):
        last_slot = 3
        while last_slot < 4 * model_size:
            last_slot = 2 * last_slot + 1
        for slot in range(last_slot + 1):
            keys[slot], unspent[slot] = NONE, 0
        model_size = _extend(model_places, model_numbers, model_size)
        size = _extend(places, numbers, size)
        if not size or not model_size:
            break
        for at in range(model_size):
            slot = _find(keys, last_slot, model_numbers[at])
            keys[slot], model_numbers[at] = model_numbers[at], slot
            unspent[slot] += 1
        kept = found = 0
        for at in range(size):
            slot = _find(keys, last_slot, numbers[at])
            places[kept], numbers[kept] = places[at], slot
            kept += keys[slot] != NONE
            found += unspent[slot] > 0
            unspent[slot] -= 1
        size, hits[n] = kept, found


@helper
def _shared_words(text: Array, other: Array, counts: Array, places: Array, numbers: Array) -> tuple[int, int]:
    """Lists the words of `text` that `other` has. Returns how many they are, and how many after clipping."""
    for word in other:
        counts[np.uint32(word)] += 1
    size = clipped = 0
    for place in range(len(text)):
        places[size], numbers[size] = place, text[place]
        size += counts[np.uint32(text[place])] > 0
    for at in range(size):
        clipped += counts[numbers[at]] > 0
        counts[numbers[at]] -= 1
    for word in other:
        counts[np.uint32(word)] = 0
    return size, clipped


@helper
def _extend(places: Array, numbers: Array, size: int) -> int:
    """Joins the listed grams that start side by side into keys of grams one word longer."""
    kept = 0
    for at in range(size - 1):
        adjacent = places[at + 1] == places[at] + 1
        places[kept], numbers[kept] = places[at], numbers[at] << 32 | numbers[at + 1]
        kept += adjacent
    return kept


@helper
def _find(keys: Array, last_slot: int, key: int) -> int:
    slot = (key * 0x2545F4914F6CDD1D >> 32) & last_slot
    while (keys[slot] != key) & (keys[slot] != NONE):
        slot = (slot + 1) & last_slot
    return slot


@kernel
def _skip_bigram_hits(
    words: Array, spans: Array, reach: int, latest: Array, links: Array, counts: Array, hits: Array
) -> None:
    """Takes one first word at a time and counts what follows it, so that no pair is ever stored."""
    for pair in range(len(spans)):
        peer, model = words[spans[pair, 0] : spans[pair, 1]], words[spans[pair, 2] : spans[pair, 3]]
        _link(peer, latest[0], links[0])
        _link(model, latest[1], links[1])
        for word in model:
            in_peer, in_model = latest[0, word], latest[1, word]
            latest[1, word] = NONE
            if in_peer != NONE and in_model != NONE:
                _add_followers(model, in_model, links[1], reach, counts, np.int64(1))
                hits[pair] += _add_followers(peer, in_peer, links[0], reach, counts, np.int64(-1))
                _add_followers(model, in_model, links[1], reach, counts, np.int64(-1))
        for word in peer:
            latest[0, word] = NONE


@helper
def _link(text: Array, latest: Array, links: Array) -> None:
    """Chains each place to the previous one that has the same word."""
    for place in range(len(text)):
        links[place], latest[text[place]] = latest[text[place]], place


@helper
def _add_followers(text: Array, place: int, links: Array, reach: int, counts: Array, change: int) -> int:
    """Changes the count of each word within reach of a chain's places, never below 0. Returns how often."""
    changed = 0
    while place != NONE:
        for word in text[place + 1 : place + 1 + reach]:
            allowed = counts[np.uint32(word)] + change >= 0
            counts[np.uint32(word)] += change * allowed
            changed += allowed
        place = links[place]
    return changed
