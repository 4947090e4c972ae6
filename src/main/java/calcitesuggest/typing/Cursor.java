package calcitesuggest.typing;

import java.text.Normalizer;

/** A position in one cell's characters. It is reused from cell to cell. */
final class Cursor {
    private static final char END = 0;
    private static final char FULL_WIDTH_FORMS = '\uff00';

    char[] chars = {};
    int start;
    int at;
    int end;
    /** Whether no space was left out, and no East Asian full-width digit replaced. */
    boolean isAsWritten;

    /** Moves to the start of a cell, leaving out the spaces around it. */
    void reset(char[] cell, int from, int to) {
        chars = cell;
        start = from;
        end = to;
        while (start < end && isSpace(cell[start])) {
            start++;
        }
        while (start < end && isSpace(cell[end - 1])) {
            end--;
        }
        at = start;
        isAsWritten = end - start == to - from;
        if (start < end && cell[start] >= FULL_WIDTH_FORMS) {
            chars = Normalizer.normalize(text(), Normalizer.Form.NFKC).toCharArray();
            start = 0;
            at = 0;
            end = chars.length;
            isAsWritten = false;
        }
    }

    void reset(String cell) {
        reset(cell.toCharArray(), 0, cell.length());
    }

    static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00a0' && Character.isSpaceChar(c));
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    boolean atEnd() {
        return at == end;
    }

    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return at + ahead < end ? chars[at + ahead] : END;
    }

    boolean take(char expected) {
        boolean found = at < end && chars[at] == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** Passes over a lower-case word, in any letter case, if it comes next. */
    boolean take(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (Character.toLowerCase(peek(i)) != word.charAt(i)) {
                return false;
            }
        }
        at += word.length();
        return true;
    }

    /** Whether all that is left is this lower-case word, in any letter case. */
    boolean takeRest(String word) {
        return end - at == word.length() && take(word);
    }

    void skipSpaces() {
        while (at < end && isSpace(chars[at])) {
            at++;
        }
    }

    /** Passes over a run of digits, and says how long it was. */
    int skipDigits() {
        int next = at;
        while (next < end && isDigit(chars[next])) {
            next++;
        }
        int length = next - at;
        at = next;
        return length;
    }

    /** Reads a number of at most so many digits; -1 if none comes next. */
    int takeNumber(int maxDigits) {
        int from = at;
        int limit = Math.min(end, from + maxDigits);
        int value = 0;
        while (at < limit && isDigit(chars[at])) {
            value = value * 10 + chars[at++] - '0';
        }
        return at == from ? -1 : value;
    }

    /** The whole cell. */
    String text() {
        return new String(chars, start, end - start);
    }
}
