package calcitesuggest.match.likeness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the terms of two lists' names: words, pairs of neighbouring words, all words outside brackets together, and trigrams of letters. */
final class Terms {
    /** What {@link #spellings} holds for the terms that are no words. */
    private static final String OTHER = " ";

    private static final String WORD_PAIR = "";

    /** An odd multiplier gives packed letters and ids, whose halves are alike, well-spread hash codes. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final Map<Object, Integer> ids = new HashMap<>();
    private final Map<String, int[]> trigrams = new HashMap<>();
    private final List<String> spellings = new ArrayList<>();

    int size() {
        return spellings.size();
    }

    int word(String word) {
        return id(word, word);
    }

    /** The term for the first few of some words. */
    int core(int[] words, int count) {
        long hash = 1;
        for (int i = 0; i < count; i++) {
            hash = (hash + words[i] + 1) * SPREAD;
        }
        return id(hash, OTHER);
    }

    String spelling(int word) {
        return spellings.get(word);
    }

    boolean isWordPair(int term) {
        return spellings.get(term).equals(WORD_PAIR);
    }

    /** Distinct, and in rising order. */
    int[] termsOf(String[] words, int[] wordIds, int core) {
        int[] terms = new int
                [1 + Arrays.stream(words).mapToInt(word -> word.length() + 2).sum()];
        int size = 0;
        terms[size++] = core;
        for (int i = 0; i < words.length; i++) {
            terms[size++] = wordIds[i];
            if (i > 0) {
                long pair = (long) Math.min(wordIds[i - 1], wordIds[i]) << Integer.SIZE
                        | Math.max(wordIds[i - 1], wordIds[i]);
                terms[size++] = id(~pair * SPREAD, WORD_PAIR);
            }
            int[] own = trigrams.computeIfAbsent(words[i], this::trigramsOf);
            System.arraycopy(own, 0, terms, size, own.length);
            size += own.length;
        }
        Arrays.sort(terms, 0, size);
        int distinct = 0;
        for (int i = 0; i < size; i++) {
            if (i == 0 || terms[i] != terms[i - 1]) {
                terms[distinct++] = terms[i];
            }
        }
        return Arrays.copyOf(terms, distinct);
    }

    /** With a gap before the first letter and after the last. */
    private int[] trigramsOf(String word) {
        int[] ids = new int[word.length()];
        long window = word.charAt(0);
        for (int next = 1; next <= word.length(); next++) {
            window = (window & 0xFFFFFFFFL) << Character.SIZE | (next < word.length() ? word.charAt(next) : 0);
            ids[next - 1] = id(window * SPREAD, OTHER);
        }
        return ids;
    }

    private int id(Object key, String spelling) {
        Integer id = ids.get(key);
        if (id == null) {
            id = spellings.size();
            ids.put(key, id);
            spellings.add(spelling);
        }
        return id;
    }
}
