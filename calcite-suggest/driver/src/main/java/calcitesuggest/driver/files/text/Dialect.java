package calcitesuggest.driver.files.text;

import java.io.Serializable;
import java.util.stream.Stream;

/**
 * How the fields of a text file are parted and quoted.
 *
 * @param delimiter a space stands for any run of spaces
 * @param quote NO_QUOTE where quotation marks are ordinary characters
 */
record Dialect(String delimiter, char quote, Quirk quirk) implements Serializable {
    /** A noncharacter, so no text holds it. */
    static final char NO_QUOTE = '\uffff';

    /** Another noncharacter, for a file of one column. */
    static final String NO_DELIMITER = "\ufffe";

    /** How a file departs from RFC 4180. */
    enum Quirk {
        NONE(""),
        PADDED(", spaces around fields"),
        BACKSLASH(", quotes escaped by a backslash"),
        STRAY_QUOTES(", some quotes not doubled");

        private final String description;

        Quirk(String description) {
            this.description = description;
        }
    }

    boolean isSpaceSeparated() {
        return delimiter.equals(" ");
    }

    boolean isPlain() {
        return quirk == Quirk.NONE && quote == '"' && delimiter.length() == 1 && ",;|\t".contains(delimiter);
    }

    /** This dialect, then the same with each other quirk of quoting. */
    Stream<Dialect> withOtherQuirks() {
        return Stream.of(quirk, Quirk.BACKSLASH, Quirk.PADDED, Quirk.STRAY_QUOTES)
                .distinct()
                .map(other -> new Dialect(delimiter, quote, other));
    }

    String describe() {
        String parted = delimiter.equals("\t") ? "tab" : isSpaceSeparated() ? "spaces" : "'" + delimiter + "'";
        return (delimiter.equals(NO_DELIMITER) ? "no delimiter" : "delimiter " + parted)
                + (quote == NO_QUOTE ? ", no quotes" : ", quote " + quote)
                + quirk.description;
    }
}
