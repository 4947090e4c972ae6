package calcitesuggest.join.time;

import calcitesuggest.text.Words;
import com.google.common.collect.ImmutableSet;
import java.util.List;

/** What the words of a name say of a table's time. */
public enum TimeWords {
    MONTH_COLUMN("month mth mon mo monat mois mes mese maand"),
    PERIOD_END(
            "end ends ending to until till thru through expiry expires expiration finish enddate validto todate bis ende fin hasta"),
    IN_FORCE("effective eff valid validfrom asof since from changed gultig ab depuis desde"),
    SERIES_VALUE(
            "rate fx close closing nav yield index cpi tariff quote bid ask status state tier salary kurs taux tasa");

    private final ImmutableSet<String> words;

    TimeWords(String words) {
        this.words = ImmutableSet.copyOf(words.split(" ", -1));
    }

    public boolean isAmong(List<String> name) {
        return name.stream().anyMatch(this::hasStemOf);
    }

    boolean has(String word) {
        return words.contains(word);
    }

    boolean hasStemOf(String word) {
        return has(word) || has(Words.singular(word));
    }
}
