package calcitesuggest.driver.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Brackets hold a standard error in one report, and a negative number in another. */
class StandardErrorsTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @Test
    void anUnlabelledRowGoesBesideItsEstimates() {
        sql.csv("t", "term,2023,2024 / Schooling,0.52***,0.48 / ,(0.03),(0.04) / Age,-0.11,0.02 / ,(-1.57),[2.10]");

        assertThat(sql.lines("SELECT term, \"value\", bracketed, mark FROM TIDY(t)"))
                .containsExactly(
                        "Schooling,0.52,0.03,***", "Schooling,0.48,0.04,", "Age,-0.11,-1.57,", "Age,0.02,2.10,");
    }

    @Test
    void everySuggestionKeepsThemPositive() {
        sql.csv(
                "t",
                "term,OLS,IV / Schooling,0.52,0.48 / ,(0.03),(0.04) / Age,0.11,0.02 / ,(0.07),(0.01) / N,1200,1180");

        assertThat(sql.lines("SELECT sql_text FROM SUGGEST_TIDY(t) UNION ALL VALUES 'SELECT * FROM TIDY(t)'"))
                .hasSizeGreaterThan(1)
                .allSatisfy(query -> assertThat(String.join(" ", sql.lines(query)))
                        .contains("0.07")
                        .doesNotContain("-"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "group,2023,2024 / Mean wage,41.5,43.0 / Standard error,(1.5),(2.0) | 88",
                "group,2023,2023 (SE) / Town,41.5,(1.5) / Country,38.0,(2.5) | 83.5",
                // Accounts: a labelled loss, a balance, brackets elsewhere, and entries under a label written once.
                "item,2023,2024 / Sales,100,120 / Refunds,(7),(9) | 204",
                "item,2023,2024 / Sales,100,120 / Costs,150,130 / ,(50),(10) | 440",
                "item,2023,2024 / Fees,(3),4 / Sales,100,120 / ,(7),(9) | 205",
                "item,2023,2024 / Sales,100,120 / ,(7),(9) / Fees,11,13 / ,21,37 | 286"
            })
    void theLabelsAndTheOtherNumbersTellWhichItIs(String rows, double sum) {
        sql.csv("t", rows);

        assertThat(sql.query("SELECT * FROM TIDY(t, totals => TRUE)").stream()
                        .flatMap(row -> row.entrySet().stream())
                        .filter(cell -> !cell.getKey().equals("year") && cell.getValue() instanceof Number)
                        .mapToDouble(cell -> ((Number) cell.getValue()).doubleValue())
                        .sum())
                .isEqualTo(sum);
    }

    @Test
    void anUnlabelledColumnGoesBesideItsEstimates() {
        sql.file("t.csv", """
                Table 2. Scores (standard errors in brackets)
                region,2023,,2024,
                North,512,(3.1),518,(2.9)
                South,497,(4.0),499,(3.8)
                """);

        assertThat(sql.lines("SELECT region, \"year\", \"value\", bracketed FROM TIDY(t)"))
                .containsExactly(
                        "North,2023,512,3.1", "North,2024,518,2.9", "South,2023,497,4.0", "South,2024,499,3.8");
    }
}
