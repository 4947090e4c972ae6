package calcitesuggest.match.likeness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the terms of two lists' names: words, pairs of neighbouring words, and trigrams of letters. */
final class Terms {
    /** What {@link #spellings} holds for the terms that are no words. */
    private static final String TRIGRAM = " ";

    private static final String WORD_PAIR = "";

    /** An odd multiplier gives packed letters and ids, whose halves are alike, well-spread hash codes. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final Map<Object, Integer> ids = new HashMap<>();
    private final List<String> spellings = new ArrayList<>();

    int size() {
        return spellings.size();
    }

    int word(String word) {
        return id(word, word);
    }

    String spelling(int word) {
        return spellings.get(word);
    }

    boolean isWordPair(int term) {
        return spellings.get(term).equals(WORD_PAIR);
    }

    /** Distinct, and in rising order. */
    int[] termsOf(String[] words, int[] wordIds) {
        int[] terms =
                new int[Arrays.stream(words).mapToInt(word -> word.length() + 2).sum()];
        int size = 0;
        for (int i = 0; i < words.length; i++) {
            terms[size++] = wordIds[i];
            if (i > 0) {
                long pair = (long) Math.min(wordIds[i - 1], wordIds[i]) << Integer.SIZE
                        | Math.max(wordIds[i - 1], wordIds[i]);
                terms[size++] = id(~pair * SPREAD, WORD_PAIR);
            }
            String word = words[i];
            long window = word.charAt(0);
            for (int next = 1; next <= word.length(); next++) {
                window = (window & 0xFFFFFFFFL) << Character.SIZE | (next < word.length() ? word.charAt(next) : 0);
                terms[size++] = id(window * SPREAD, TRIGRAM);
            }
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
