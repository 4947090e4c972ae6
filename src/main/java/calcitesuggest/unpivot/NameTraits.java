package calcitesuggest.unpivot;

import calcitesuggest.text.Names;
import calcitesuggest.text.Periods;
import calcitesuggest.text.Periods.Kind;
import calcitesuggest.text.Periods.Period;
import calcitesuggest.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a column's name says about it.
 *
 * @param family the name without its period or numbers, which "Y_1970" shares with "Y_1971" and "Jan" with "Feb"
 * @param style the name's capitals, small letters, digits and signs, which "Oslo" shares with "Rome"
 */
record NameTraits(String text, List<String> words, Optional<Period> period, String family, String style) {
    private static final Pattern DIGITS = Pattern.compile("\\d+(?:\\.\\d+)?");

    private static final Set<Kind> SPELLED_OUT = Set.of(Kind.MONTH, Kind.WEEKDAY, Kind.DATE);

    private static final Set<String> IDENTIFYING = words("id ids key code no nr num number index idx row unnamed rank "
            + "iso fips zip postcode sku lat latitude lon lng long longitude codigo cod");
    private static final Set<String> DESCRIBING = words("name title type category class group status gender sex age "
            + "country state region city county province continent location area unit units description label "
            + "comment comments note notes remarks source indicator series nombre nom");
    private static final Set<String> TIMING = words("year yr years month day date time week quarter period hour hr "
            + "season weekday timestamp datetime jahr monat datum ano anio mes fecha annee mois");
    private static final Set<String> MEASURING = words("qty quantity price amount amt cost count sales revenue profit "
            + "discount tax fee salary income balance budget weight height width length size duration distance "
            + "score rating rate value volume points total");
    private static final Set<String> TOTALLING =
            words("total totals subtotal sum overall all ytd gesamt summe totale totaal totales suma");
    private static final Set<String> AVERAGING = words("average avg mean annual mittel moyenne promedio");
    private static final Set<String> COMPARING = words("change growth diff difference target pct percent ratio %");

    static NameTraits of(String name) {
        Optional<Period> period = Periods.find(name);
        // Other periods are masked as any numbers are, since 1500 may follow 750, and Q5 may follow Q4.
        String family = period.filter(found -> SPELLED_OUT.contains(found.kind()))
                .map(found -> found.before() + '\0' + found.kind() + found.after())
                .orElse(name);
        return new NameTraits(
                name, Words.of(name), period, DIGITS.matcher(Names.fold(family)).replaceAll("\0"), styleOf(name));
    }

    /** Each run of capitals as A, of other letters as a and of digits as 9. */
    static String styleOf(String text) {
        StringBuilder style = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            char kind = Character.isDigit(c) ? '9' : Character.isUpperCase(c) ? 'A' : Character.isLetter(c) ? 'a' : c;
            if (style.isEmpty() || style.charAt(style.length() - 1) != kind) {
                style.append(kind);
            }
        }
        return style.toString();
    }

    String firstWord() {
        return words.isEmpty() ? text : words.get(0);
    }

    String lastWord() {
        return words.isEmpty() ? text : words.get(words.size() - 1);
    }

    boolean isNumber() {
        return style.equals("9") || style.equals("9.9");
    }

    /** The share of its words that name a key or a position. */
    double identifying() {
        return share(IDENTIFYING);
    }

    /** The share of its words that name a category or a remark. */
    double describing() {
        return share(DESCRIBING);
    }

    /** The share of its words that name a unit of time. */
    double timing() {
        return share(TIMING);
    }

    /** The share of its words that name a dimension of any of these sorts. */
    double dimensional() {
        return identifying() + describing() + timing();
    }

    /** Its words that name a common quantity, such as a price. */
    Stream<String> measures() {
        return words.stream().filter(MEASURING::contains);
    }

    boolean saysTotal() {
        return !Collections.disjoint(TOTALLING, words);
    }

    boolean saysMean() {
        return !Collections.disjoint(AVERAGING, words);
    }

    boolean saysSummary() {
        return saysTotal() || saysMean() || !Collections.disjoint(COMPARING, words);
    }

    private double share(Set<String> vocabulary) {
        int known = 0;
        for (String word : words) {
            known += vocabulary.contains(word) ? 1 : 0;
        }
        return known / (double) Math.max(1, words.size());
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }
}
