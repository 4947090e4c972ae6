package calcitesuggest.driver.files.workbook;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A cell's text with its superscript footnote marks set apart. */
record MarkedText(String text, String mark) {
    private static final Pattern ORDINAL = Pattern.compile("st|nd|rd|th|er|ème");
    private static final Pattern LENGTH_UNIT = Pattern.compile("(?<!\\p{L})(?:[kcdm]?m|ft|mi|yd)$");
    private static final Pattern TIMES_TEN = Pattern.compile("[x×*·] ?10$");
    private static final Map<String, String> POWERS = Map.of("2", "²", "3", "³");
    private static final int LOOK_BACK = 5;

    /** A stretch of text in one font. */
    record Run(String text, boolean superscript) {}

    /** Superscripts stay in the text where they change its meaning (1st, km², 3×10^6), or are all that there is. */
    static MarkedText of(List<Run> runs) {
        if (runs.size() == 1) {
            return new MarkedText(runs.get(0).text(), "");
        }
        boolean allRaised =
                runs.stream().allMatch(run -> run.superscript() || run.text().isBlank());
        StringBuilder text = new StringBuilder();
        StringBuilder mark = new StringBuilder();
        for (Run run : runs) {
            String raised = run.text().strip();
            String before = text.substring(Math.max(0, text.length() - LOOK_BACK));
            if (allRaised || !run.superscript() || raised.isEmpty() || isOrdinal(before, raised)) {
                text.append(run.text());
            } else if (POWERS.containsKey(raised) && LENGTH_UNIT.matcher(before).find()) {
                text.append(run.text().replace(raised, POWERS.get(raised)));
            } else if (TIMES_TEN.matcher(before).find()) {
                text.append('^').append(run.text());
            } else {
                mark.append(mark.isEmpty() ? "" : " ").append(raised);
                text.append(run.text().endsWith(" ") ? " " : "");
            }
        }
        return new MarkedText(text.toString(), mark.toString());
    }

    private static boolean isOrdinal(String before, String raised) {
        return !before.isEmpty()
                && Character.isDigit(before.charAt(before.length() - 1))
                && ORDINAL.matcher(raised).matches();
    }
}
