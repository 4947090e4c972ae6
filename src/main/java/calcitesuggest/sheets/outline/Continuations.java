package calcitesuggest.sheets.outline;

import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import com.google.common.collect.ImmutableListMultimap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rows in which the text of a booking goes on. They have no date and no amount, and words only in columns where
 * their booking has words too. Taken for headings, they would give their text to the booking below.
 *
 * @param byRecord the further rows of each booking
 */
public record Continuations(Sheet sheet, ImmutableListMultimap<Integer, Integer> byRecord) {
    /** Fewer such rows are records that lack most of their fields. */
    private static final int MAX_RECORDS_TO_A_CONTINUATION = 10;

    /** Takes the rows of a table of records. There are none if it starts with such a row, which is then a heading. */
    static Continuations among(List<Integer> body, RowContents contents, int dateColumn) {
        Sheet sheet = contents.sheet();
        ImmutableListMultimap.Builder<Integer, Integer> found = ImmutableListMultimap.builder();
        int booking = -1;
        int previous = -1;
        for (int row : body) {
            int above = booking;
            boolean goesOn = above >= 0
                    && row == previous + 1
                    && sheet.isBlank(row, dateColumn)
                    && contents.filled(row).stream()
                            .allMatch(column -> column > dateColumn
                                    && !contents.values().contains(column)
                                    && sheet.kind(above, column) == Kind.TEXT);
            if (goesOn) {
                found.put(booking, row);
            } else {
                booking = sheet.kind(row, dateColumn) == Kind.DATE ? row : -1;
            }
            previous = row;
        }
        ImmutableListMultimap<Integer, Integer> byRecord = found.build();
        return byRecord.size() > 1
                        && MAX_RECORDS_TO_A_CONTINUATION * byRecord.size() >= body.size()
                        && contents.content(body.get(0)) == RowContents.Content.VALUES
                ? new Continuations(sheet, byRecord)
                : new Continuations(sheet, ImmutableListMultimap.of());
    }

    public boolean continues(int row) {
        return byRecord.containsKey(row);
    }

    /** A text of a booking, with what its further rows have in that column. */
    public String complete(String text, int row, int column) {
        return continues(row)
                ? Stream.concat(Stream.of(text), byRecord.get(row).stream().map(next -> sheet.text(next, column)))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" "))
                : text;
    }
}
