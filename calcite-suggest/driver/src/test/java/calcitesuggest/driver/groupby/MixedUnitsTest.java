package calcitesuggest.driver.groupby;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No suggested figure spans two indicators or two units. */
class MixedUnitsTest {
    @RegisterExtension
    final Playground sql = new Playground();

    /** Each of two places has 1.5 and 2.5 of the first kind, and 1000.5 and 2000.5 of the second. */
    private void table(String header, String first, String second) {
        String rows = " / P,F,1.5 / P,F,2.5 / P,S,1000.5 / P,S,2000.5"
                .replace(",F,", "," + first + ",")
                .replace(",S,", "," + second + ",");
        sql.csv("t", header + rows.replace("/ P,", "/ Oslo,") + rows.replace("/ P,", "/ Rome,"));
    }

    private Map<String, Object> groupBy(String column) {
        return sql.first("SELECT * FROM SUGGEST_GROUPBY(t) WHERE column_name = '" + column + "'");
    }

    private List<String> result(Map<String, Object> suggestion) {
        List<String> lines = sql.lines((String) suggestion.get("sql_text"));
        assertThat(suggestion).containsEntry("result_rows", (long) lines.size());
        return lines;
    }

    @ParameterizedTest
    @CsvSource({
        "'country,indicator,value', a, b",
        "'country,Series Name,2020', a, b",
        "'item,unit,amount', box, crate",
        "'shop,currency_code,revenue', ARS, CLP",
        "'shop,weight_unit,weight', a, b",
        "'Ort,Einheit,Menge', a, b",
        "'c1,c2,c3', g, kg",
        "'c1,c2,c3', Population, Total exports",
        "'c1,c2,c3', million USD, thousand EUR",
        "'site,kind,value', a, b"
    })
    void keepsThemApart(String header, String first, String second) {
        table(header, first, second);
        List<String> names = List.of(header.split(",", -1));

        assertThat(result(groupBy(names.get(0)))).hasSize(4).contains("Oslo," + first + ",2,4.0");
        assertThat((String) groupBy(names.get(0)).get("reason")).contains("kept apart by " + names.get(1));
        assertThat(result(groupBy(names.get(1)))).containsExactlyInAnyOrder(first + ",4,8.0", second + ",4,6002.0");
        assertThat(result(groupBy(names.get(2))))
                .allMatch(line -> line.contains(first + ",") || line.contains(second + ","));
        assertThat(result(sql.first("SELECT * FROM SUGGEST_PIVOT(t, '" + names.get(0) + "')")))
                .containsExactlyInAnyOrder(first + ",4.0,4.0,", second + ",3001.0,3001.0,");
    }

    @ParameterizedTest
    @CsvSource({
        "'city,business_unit,amount', a, b",
        "'city,size,amount', M, L",
        "'city,band,amount', Low income, High income",
        "'city,variable,value', Jan, Feb",
        "'city,currency,amount_usd', EUR, GBP",
        "'city,series,goals', a, b",
        "'city,product,value', screw, car"
    })
    void addsUpAcrossOtherLabels(String header, String first, String second) {
        table(header, first, second);
        assertThat(result(groupBy("city"))).containsExactly("Oslo,4,3005.0", "Rome,4,3005.0");
    }

    @Test
    void aPivotOfNamedDimensionsKeepsAPossibleIndicatorApart() {
        sql.csv(
                "t",
                "country,year,topic,value"
                        + IntStream.range(0, 12)
                                .mapToObj(i -> " / k" + i / 4 + "," + (2020 + i / 2 % 2) + ","
                                        + (i % 2 == 0 ? "soil,1.5" : "rain,20.5"))
                                .collect(Collectors.joining()));
        List<String> pivots = sql.lines("SELECT reason FROM SUGGEST_PIVOT(t, 'country, year')");
        assertThat(pivots).isNotEmpty().allMatch(reason -> reason.contains("kept apart by topic"));
        assertThat(sql.lines("SELECT score FROM SUGGEST_PIVOT(t, 'country, year') WHERE score > 0.5"))
                .isEmpty();
        assertThat(result(sql.first("SELECT * FROM SUGGEST_PIVOT(t, 'country, year')")))
                .allMatch(line -> line.contains("soil,1.5,1.5") || line.contains("rain,20.5,20.5"));
    }

    @Test
    void autoPivotDoesNotAddUpTheIndicatorsBeyondItsWidth() {
        sql.csv("t", "indicator,value / area,1.5 / births,20.5 / deaths,300.5");
        assertThat(sql.error("SELECT * FROM AUTO_PIVOT(t, 'indicator', width => 1)"))
                .hasMessageContaining("2 more header values, which are different measures or units");
        assertThat(sql.lines("SELECT * FROM AUTO_PIVOT(t, 'indicator', width => 2)"))
                .containsExactly("1.5,20.5,300.5,1");
    }

    @Test
    void aSavedPivotShowsOneNewIndicatorAndOnlyCountsSeveral() {
        String rows = "indicator,value / area,1.5 / births,20.5";
        sql.csv("t", rows);
        String pivot = (String)
                sql.first("SELECT sql_text FROM SUGGEST_PIVOT(t, 'indicator')").get("sql_text");

        sql.csv("t", rows + " / deaths,300.5 / deaths,1.0");
        assertThat(sql.lines(pivot)).containsExactly("1.5,20.5,301.5,2");
        sql.csv("t", rows + " / deaths,300.5 / exports,4000.5");
        assertThat(sql.lines(pivot)).containsExactly("1.5,20.5,,2");
        sql.csv("t", rows + " / deaths,300.5 / ,7.5");
        assertThat(sql.lines(pivot)).containsExactly("1.5,20.5,,2");
    }

    @Test
    void showsAUnitThatTheGroupingSettlesOnlyToday() {
        sql.csv("t", "item,unit,amount / rice,kg,1 / rice,kg,2 / milk,l,4 / milk,l,8");
        assertThat(result(groupBy("item"))).containsExactly("milk,l,2,12", "rice,kg,2,3");
    }

    @Test
    void keepsApartAUnitThatTheSampleMayMiss() {
        sql.csv(
                "t",
                "shop,currency,amount"
                        + IntStream.range(0, 60_000)
                                .mapToObj(i -> " / s" + i % 2 + (i == 77 ? ",JPY,1" : ",EUR,1"))
                                .collect(Collectors.joining()));
        assertThat(sql.lines((String) groupBy("shop").get("sql_text")))
                .containsExactly("s0,EUR,30000,30000", "s1,EUR,29999,29999", "s1,JPY,1,1");
    }

    @Test
    void everyPivotOfALongTableHasItsIndicatorAndIsListedOnce() {
        sql.csv(
                "t",
                "country,year,indicator,value"
                        + IntStream.range(0, 24)
                                .mapToObj(
                                        i -> " / k" + i / 6 + "," + (2020 + i / 2 % 3) + ",i" + i % 2 + "," + (i + 0.5))
                                .collect(Collectors.joining()));
        assertThat(sql.lines("SELECT index_columns || ' by ' || header_columns FROM SUGGEST_PIVOT(t, top => 20)"))
                .hasSizeGreaterThan(5)
                .doesNotHaveDuplicates()
                .allMatch(layout -> layout.contains("indicator"));
    }
}
