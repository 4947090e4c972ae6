package calcitesuggest.driver.reshape;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved steps on next month's file, which has a total that they do not name. */
class NewTotalsTest {
    private static final String THIS_MONTH =
            "shop,2023,2024 / a,11,20 / b,23,41 / East total,34,61 / c,47,19 / d,52,28 / West total,99,47";

    @RegisterExtension
    final Playground sql = new Playground();

    @ParameterizedTest
    @ValueSource(strings = {"report", "drop_totals"})
    void aNewSubtotalFailsByNameAndNewDataIsIncluded(String verb) {
        sql.csv("t", THIS_MONTH);
        String saved = sql.lines("SELECT sql_text FROM SUGGEST_TIDY(t) WHERE steps LIKE '" + verb + "%unpivot%'")
                .get(0);
        String sum = "SELECT SUM(\"value\") FROM (" + saved + ")";
        assertThat(sql.lines(sum)).containsExactly("241");

        sql.csv("t", THIS_MONTH + " / Total Wine Ltd,5,8 / f,6,3");
        assertThat(sql.lines(sum)).containsExactly("263");

        sql.csv("t", THIS_MONTH + " / e,5,8 / f,6,3 / North total,11,11");
        assertThat(sql.error(sum)).hasMessageContainingAll("'North total'", "count twice", "data_rows");
    }

    @Test
    void theStepsCanSayWhatALineIs() {
        sql.csv("t", "shop,2023,2024,Total / a,11,20,31 / b,23,41,64 / Both,34,61,95");
        String count = "SELECT COUNT(*) FROM RESHAPE(t, 'report keep(shop) unpivot %s')";

        assertThat(sql.error(count.formatted("total_rows(Both)"))).hasMessageContainingAll("'Total'", "total_columns");
        assertThat(sql.lines(count.formatted("total_rows(Both) total_columns(Total)")))
                .containsExactly("4");
        assertThat(sql.lines(count.formatted("data_rows(Both) data_columns(Total)")))
                .containsExactly("9");
    }
}
