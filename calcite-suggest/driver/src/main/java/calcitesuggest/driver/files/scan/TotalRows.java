package calcitesuggest.driver.files.scan;

import calcitesuggest.lexicon.Concept;
import calcitesuggest.sheets.totals.Aggregates;
import com.google.common.base.CharMatcher;
import java.util.BitSet;
import java.util.stream.Stream;

/** Tells the row of a total by its first cell, quickly enough to ask of millions: most cells start as no such word does. */
final class TotalRows {
    private static final int MAX_LENGTH = 40;

    /** A total may have one, for a footnote. A code has several. */
    private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

    /** The hashes of the first two letters of each word. */
    private static final BitSet STARTS = new BitSet();

    static {
        Stream.of(Concept.TOTAL, Concept.TOTAL_PREFIX, Concept.TOTAL_PHRASE)
                .flatMap(concept -> concept.entries().stream())
                .filter(entry -> entry.length() > 1)
                .forEach(entry -> STARTS.set(start(entry)));
    }

    private TotalRows() {}

    static boolean isOne(Records record) {
        if (record.startsWithDigit()) {
            return false;
        }
        String label = record.firstCell();
        boolean startsWithLetters =
                label.length() > 2 && Character.isLetter(label.charAt(0)) && Character.isLetter(label.charAt(1));
        return label.length() <= MAX_LENGTH
                && (!startsWithLetters || STARTS.get(start(label)))
                && DIGITS.indexIn(label) == DIGITS.lastIndexIn(label)
                && Aggregates.isPlainTotal(label);
    }

    private static int start(String text) {
        return (char) (Character.toLowerCase(text.charAt(0)) * 257 + Character.toLowerCase(text.charAt(1)));
    }
}
