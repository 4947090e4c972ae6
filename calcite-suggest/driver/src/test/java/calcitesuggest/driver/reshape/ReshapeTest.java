package calcitesuggest.driver.reshape;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReshapeTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private static String query(String steps) {
        return "SELECT * FROM RESHAPE(t, '" + steps + "')";
    }

    private List<String> reshape(String rows, String steps) {
        sql.csv("t", rows);
        return sql.lines(query(steps));
    }

    @Test
    void transposesAndTypesTheNewColumns() {
        sql.csv("t", "model,A,B / colour,red,blue / price,10,25");

        assertThat(sql.lines("SELECT model, colour, price + 1 FROM RESHAPE(t, 'transpose')"))
                .containsExactly("A,red,11", "B,blue,26");
    }

    @Test
    void transposesMoreColumnsThanASpreadsheetHas() {
        sql.csv("t", "id" + ",x".repeat(20_000) + " / n" + ",2".repeat(20_000));

        assertThat(sql.lines("SELECT SUM(n) FROM RESHAPE(t, 'transpose')")).containsExactly("40000");
    }

    @Test
    void doesNotFillALabelIntoTheNextGroup() {
        assertThat(reshape("land,city,n / NO,Oslo,1 / ,,2 / IT,,3 / ,Rome,4", "fill_down(land, city)"))
                .containsExactly("NO,Oslo,1", "NO,Oslo,2", "IT,,3", "IT,Rome,4");
    }

    @Test
    void keepsASubtitleThatHeadsNothing() {
        assertThat(reshape("item,n / Fruit, / fig,1 / Nuts, / Herbs, / dill,2", "lift_subtitles(item) as(kind)"))
                .containsExactly("Fruit,fig,1", "Nuts,,", "Herbs,dill,2");
    }

    @Test
    void replacesOnlyAColumnOfNothingButSubtitles() {
        String steps = "lift_subtitles(kind) as(kind)";
        assertThat(reshape("kind,item,n / Fruit,, / ,fig,1 / ,pear,2", steps))
                .containsExactly("Fruit,fig,1", "Fruit,pear,2");

        sql.csv("t", "kind,item,n / Fruit,, / dried,fig,1");
        assertThat(sql.error(query(steps))).hasMessageContaining("more than subtitles");
    }

    @Test
    void foldsRecordsThatLackAField() {
        assertThat(reshape("name,Ann / age,31 / city,Oslo / name,Bo / city,Rome", "fold_rows headerless"))
                .containsExactly("Ann,31,Oslo", "Bo,,Rome");
    }

    @Test
    void foldsASingleColumn() {
        sql.csv("t", "id: 1 / at: 10:30 / id: 2 / at: 11:45");

        assertThat(sql.lines(query("fold_rows at(\":\") headerless"))).containsExactly("1,10:30:00", "2,11:45:00");
        assertThat(sql.lines(query("fold_rows every(2) headerless")))
                .containsExactly("id: 1,at: 10:30", "id: 2,at: 11:45");
    }

    @Test
    void splitsPrintedLists() {
        assertThat(reshape("film,tags / A,\"['x', 'y']\" / B,[] / C,", "split_cells(tags) at(\",\") bracketed"))
                .containsExactly("A,x", "A,y", "B,", "C,");
    }

    @Test
    void collapsesGroupsByTheLongestPattern() {
        assertThat(reshape(
                        "film,actor_1,actor_2,actor_age_1 / A,Ann,Bo,31",
                        "collapse_groups(\"actor_{key}\", \"actor_age_{key}\") keep(film)"))
                .containsExactly("A,1,Ann,31", "A,2,Bo,");
    }

    @Test
    void numbersRecordsWhereNoColumnIsKept() {
        assertThat(reshape("item,n,item,n / fig,1,nut,2 / tea,3,jam,4", "collapse_groups(\"item_{key}\", \"n_{key}\")"))
                .containsExactly("0,1,fig,1", "0,2,nut,2", "1,1,tea,3", "1,2,jam,4");
    }

    @Test
    void keepsUnitsThatDiffer() {
        assertThat(reshape("shop,a,b / X,$5,14% / Y,$6,15%", "unpivot keep(shop)"))
                .containsExactly("X,a,$5", "X,b,14%", "Y,a,$6", "Y,b,15%");
    }

    @Test
    void readsNumbersAsTheFileIsRead() {
        assertThat(reshape("shop,a,b / X,\"1,200\",\"3,400\"", "unpivot keep(shop)"))
                .containsExactly("X,a,1200", "X,b,3400");
    }

    @Test
    void findsTheEndOfALongerTable() {
        assertThat(reshape(
                        "Sales,, / shop,2023,2024 / X,1,2 / Y,3,4 / Total,4,6 / ,, / Source: ledger 7,,",
                        "table(A2) until(\"Source\"); drop_totals rows(Total) in(shop); unpivot keep(shop) like(YEAR)"))
                .containsExactly("X,2023,1", "X,2024,2", "Y,2023,3", "Y,2024,4");
    }

    @Test
    void marksRepeatedAmountsSoThatNoSuggestionSumsThem() {
        sql.csv("t", "genre,tags,revenue / a,x|y,10.5 / b,x,20.25 / a,y|z,31.5 / b,z,7.75");
        String sums = "SELECT sql_text FROM SUGGEST_GROUPBY(%s)";

        assertThat(sql.lines(sums.formatted("t"))).anyMatch(text -> text.contains("SUM("));
        assertThat(sql.lines(sums.formatted("(" + query("split_cells(tags) at(\"|\")") + ")")))
                .noneMatch(text -> text.contains("SUM("));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`` | There are no steps",
                "transpse | Did you mean transpose",
                "fill_down(shop | Cannot read the steps",
                "fill_down(shp) | no column 'shp'",
                "transpose fill_down(shop) | has no part 'fill_down'",
                "split_cells(shop) | needs at(...)",
                "drop_totals(Y) | takes no list",
                "transpose; table(A1) | can only come first",
                "table(A9) | no table at A9",
                "table(A1) until(Source) | should end at 'Source'",
                "fold_rows | needs 2 columns",
                "fold_rows every(0) | from 1 up",
                "unpivot keep(shop) like(YEAR) | The column 'note'",
                "unpivot(2023) keep(shop) | The column 'note'",
                "collapse_groups(\"20{key}\") keep(shop) | 'note' fits no pattern",
                "drop_totals rows(Total) in(shop) | no row 'Total'",
                "report keep(shop) total_columns(Total) | no column 'Total'"
            })
    void refusesWhatDoesNotFit(String steps, String message) {
        sql.csv("t", "shop,2023,note / X,1,late / Y,3,ok");

        assertThat(sql.error(query(steps))).hasMessageContaining(message);
    }
}
